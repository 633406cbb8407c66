"""Builds the sounds, meshes and translations, and compiles them into clashapp/resources.rcc."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from xml.etree import ElementTree

import PySide6

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
PYSIDE = Path(PySide6.__file__).parent

Files = Iterator[tuple[str, bytes]]


def sounds() -> Files:
    from clashapp.assets.sounds import effects, mastering

    listed = {}
    for name, (_, treatment) in effects.EFFECTS.items():
        takes = list(effects.takes(name))
        listed[name] = {
            "takes": len(takes),
            "ducks": treatment.ducks,
            "peaks": mastering.peaks(takes),
        }
        for number, take in enumerate(takes):
            yield f"{name}-{number}.wav", mastering.to_wav(take)
    yield "effects.json", json.dumps(listed).encode()


def music() -> Files:
    from clashapp.assets.sounds.mastering import to_ogg
    from clashapp.assets.sounds.music import PIECES
    from clashapp.assets.sounds.render import render

    # NumPy and the encoder both let other threads run.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        files = pool.map(lambda piece: to_ogg(render(piece)), PIECES.values())
        yield from zip((f"{name}.ogg" for name in PIECES), files, strict=True)


def meshes() -> Files:
    from clashapp.assets.meshes.mesh import joined
    from clashapp.assets.meshes.qt_format import to_qt_mesh
    from clashapp.assets.meshes.shadows import shadows
    from clashapp.games import main_games

    for game in main_games():
        if find_spec(module := f"clashapp.assets.meshes.{game}"):
            for name, recipe in import_module(module).FIGURES.items():
                figure = recipe()
                hinges = {joint: mesh.pivot for joint, mesh in figure.items()}
                yield f"{game}/{name}/hinges.json", json.dumps(hinges).encode()
                if figure.keys() & {"head", "eyes"}:
                    frames, picture = shadows(joined(figure.values()))
                    yield f"{game}/{name}/shadows.json", json.dumps(frames).encode()
                    yield f"{game}/{name}/shadows.pgm", picture
                for joint, mesh in figure.items():
                    yield f"{game}/{name}/{joint}.mesh", to_qt_mesh(mesh)


def build(files: Callable[[], Files], recipes: str) -> None:
    """Fills the build folder named after `files`, unless it is newer than its recipes."""
    folder, stamp = BUILD / files.__name__, BUILD / f"{files.__name__}.stamp"
    edited = max(path.stat().st_mtime for path in (ROOT / recipes).rglob("*.py"))
    if stamp.exists() and stamp.stat().st_mtime > edited:
        return
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in files():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    stamp.touch()


def translations() -> None:
    folder = BUILD / "translations"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for source in (ROOT / "clashapp/translations").glob("*.ts"):
        compile_translation(Path(shutil.copy(source, folder)))
        (folder / source.name).unlink()


def compile_translation(source: Path) -> None:
    """On Windows, Qt's tools garble a non-ASCII argument, so they get bare names in a folder."""
    subprocess.run([PYSIDE / "lrelease", "-silent", source.name], cwd=source.parent, check=True)


def expand_qrc() -> Path:
    """Lists each file of the folders that resources.qrc names, as rcc would flatten them."""
    listing = ElementTree.Element("RCC")
    group = ElementTree.SubElement(listing, "qresource")
    for entry in ElementTree.parse(ROOT / "resources.qrc").iter("file"):
        folder = ROOT / str(entry.text)
        for file in sorted(filter(Path.is_file, folder.rglob("*"))):
            alias = f"{entry.get('alias')}/{file.relative_to(folder).as_posix()}"
            ElementTree.SubElement(group, "file", alias=alias).text = file.as_posix()
    ElementTree.ElementTree(listing).write(BUILD / "resources.qrc")
    return BUILD / "resources.qrc"


def compile_qrc(qrc: Path, compiled: Path) -> None:
    rcc = PYSIDE / ("rcc.exe" if sys.platform == "win32" else "Qt/libexec/rcc")
    draft = qrc.with_suffix(".draft")
    # Not every build of Qt can read rcc's default, zstd.
    options = ["--binary", "--compress-algo", "zlib", "--output", draft.name]
    subprocess.run([rcc, *options, qrc.name], cwd=qrc.parent, check=True)
    # A running app has the old file mapped, so it is replaced and not rewritten.
    draft.replace(compiled)


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT))
    build(sounds, "clashapp/assets/sounds")
    build(music, "clashapp/assets/sounds")
    build(meshes, "clashapp/assets/meshes")
    translations()
    compile_qrc(expand_qrc(), ROOT / "clashapp/resources.rcc")
