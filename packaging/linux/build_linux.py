"""Builds the .deb and the portable archive, on Debian or a relative."""

import gzip
import hashlib
import os
import shutil
import subprocess
from email.utils import formatdate
from pathlib import Path

import elf
from bundle import APP_ID, DIST, ICON, WORK, build_bundle, empty_folder, run, write_icon
from metainfo import metainfo

from clashapp import __version__

HERE = Path(__file__).parent
# Debian's format demands an address. The project has none, so this is in a reserved domain.
MAINTAINER = "Clash Arcade <clash-arcade@example.org>"
# Each program that the build runs, and its package.
TOOLS = {"dpkg-deb": "dpkg", "readelf": "binutils", "strip": "binutils", "patchelf": "patchelf"}
# What is loaded by name while the app runs, which no file's header tells.
ALSO_NEEDED = {"ca-certificates", "fonts-inter", "fonts-noto-color-emoji", "libgl1-mesa-dri"}


def _output(*command: object) -> str:
    return subprocess.run(list(map(str, command)), capture_output=True, text=True).stdout


def dependencies(app: Path) -> set[str]:
    needed = elf.needed_by([app / "clash-arcade", *elf.libraries(app)])
    packages = set(ALSO_NEEDED)
    for library in needed - {file.name for file in app.rglob("*.so*")}:
        if not (owner := _output("dpkg-query", "--search", f"*-linux-gnu/{library}")):
            raise SystemExit(f"The bundle needs {library}. Install the package that has it.")
        packages.add(owner.partition(":")[0])
    libc = _output("dpkg-query", "--show", "--showformat=${Version}", "libc6").partition("-")[0]
    return packages - {"libc6"} | {f"libc6 (>= {libc})"}


def _changelog() -> bytes:
    entry = (
        f"clash-arcade ({__version__}) unstable; urgency=medium\n\n"
        f"  * Version {__version__}. The source's commits list the changes.\n\n"
        f" -- {MAINTAINER}  {formatdate(localtime=True)}\n"
    )
    return gzip.compress(entry.encode(), mtime=0)


def _stage(app: Path, root: Path) -> None:
    shutil.copytree(app, root / "usr/lib/clash-arcade", symlinks=True)
    contents = {
        f"applications/{APP_ID}.desktop": (HERE / f"{APP_ID}.desktop").read_bytes(),
        f"metainfo/{APP_ID}.metainfo.xml": metainfo(),
        f"icons/hicolor/scalable/apps/{APP_ID}.svg": ICON.read_bytes(),
        f"icons/hicolor/256x256/apps/{APP_ID}.png": write_icon(WORK / "icon.png", 256).read_bytes(),
        "doc/clash-arcade/copyright": (HERE / "copyright").read_bytes(),
        "doc/clash-arcade/changelog.gz": _changelog(),
        "lintian/overrides/clash-arcade": (HERE / "lintian-overrides").read_bytes(),
    }
    for place, content in contents.items():
        (root / "usr/share" / place).parent.mkdir(parents=True, exist_ok=True)
        (root / "usr/share" / place).write_bytes(content)
    # Debian's place for a game is not on every PATH.
    for folder in ("usr/games", "usr/bin"):
        link = empty_folder(root / folder) / "clash-arcade"
        link.symlink_to("../lib/clash-arcade/clash-arcade")


def _checksums(root: Path) -> str:
    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    return "".join(
        f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(root)}\n"
        for file in files
    )


def build_deb(app: Path, architecture: str) -> Path:
    root = empty_folder(WORK / "deb")
    _stage(app, root)
    control = (HERE / "control").read_text("utf-8")
    fields = {
        "version": __version__,
        "architecture": architecture,
        "maintainer": MAINTAINER,
        "kilobytes": _output("du", "-sk", root).split()[0],
        "depends": ", ".join(sorted(dependencies(app))),
    }
    checksums, debian = _checksums(root), empty_folder(root / "DEBIAN")
    (debian / "md5sums").write_text(checksums, "utf-8")
    (debian / "control").write_text(control.format_map(fields), "utf-8")
    deb = DIST / f"clash-arcade_{__version__}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb)
    return deb


if __name__ == "__main__":
    if missing := sorted({package for tool, package in TOOLS.items() if not shutil.which(tool)}):
        raise SystemExit(f"The build needs these packages: {' '.join(missing)}")
    os.umask(0o022)  # The packages keep the modes that their files get here.
    app = build_bundle() / "clash-arcade"
    for library in elf.libraries(app):
        elf.tidy(library)
    architecture = _output("dpkg", "--print-architecture").strip()
    build_deb(app, architecture)
    archive = DIST / f"clash-arcade-{__version__}-linux-{architecture}.tar.gz"
    run("tar", "-czf", archive, "-C", app.parent, app.name)
