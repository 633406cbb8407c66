"""What all platforms' builds share: the icon, the licence notices and the PyInstaller bundle."""

import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

ROOT = Path(__file__).resolve().parent.parent
WORK, DIST = ROOT / "build/package", ROOT / "dist"
APP_ID = "org.clasharcade.app"
ICON = ROOT / "clashapp/qml/launcher/icon.svg"
BUNDLED = (
    *("PySide6", "shiboken6", "attrs", "cattrs", "typing_extensions"),
    *("graphemeu", "qrcode", "wakepy", "zxing-cpp"),
    *("aioice", "dnspython", "ifaddr", "zeroconf"),
    *["jeepney"] * (sys.platform == "linux"),
)


def run(*command: object, cwd: Path = ROOT) -> None:
    subprocess.run(list(map(str, command)), cwd=cwd, check=True)


def empty_folder(path: Path) -> Path:
    shutil.rmtree(path, ignore_errors=True)
    path.mkdir(parents=True)
    return path


def write_icon(path: Path, side: int) -> Path:
    """In the format that the suffix names: .png, .ico or .icns."""
    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(side, side))
    path.parent.mkdir(parents=True, exist_ok=True)
    if not reader.read().save(str(path)):
        raise SystemExit(f"{path} could not be written")
    return path


def write_notices(path: Path) -> Path:
    parts = [
        (ROOT / "packaging/notices.txt").read_text("utf-8"),
        (ROOT / "LICENSE").read_text("utf-8"),
    ]
    for package in map(metadata.distribution, BUNDLED):
        terms = package.metadata.get_all("License-Expression") or package.metadata.get_all(
            "License"
        )
        parts.append(f"{package.name} {package.version}: {' '.join(terms or ())}")
        parts += (
            f.read_text("utf-8")
            for f in package.files or ()
            if f.name.upper().startswith(("LICEN", "COPYING"))
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n\n".join(parts), "utf-8")
    return path


def build_bundle() -> Path:
    """Gives the folder that holds PyInstaller's output."""
    DIST.mkdir(exist_ok=True)
    write_icon(WORK / "icon.ico", 256)
    write_icon(WORK / "icon.icns", 512)
    write_notices(WORK / "NOTICES.txt")
    folders = ("--distpath", WORK / "bundle", "--workpath", WORK / "pyinstaller")
    options = ("--noconfirm", "--log-level=WARN", *folders)
    run(sys.executable, "-m", "PyInstaller", *options, ROOT / "packaging/clash-arcade.spec")
    return WORK / "bundle"
