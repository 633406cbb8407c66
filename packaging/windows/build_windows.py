"""Builds the installer. It needs NSIS."""

import shutil
from pathlib import Path

from bundle import DIST, WORK, build_bundle, run

from clashapp import __version__


def compile_installer(app: Path, icon: Path, installer: Path) -> None:
    makensis = shutil.which("makensis") or r"C:\Program Files (x86)\NSIS\makensis.exe"
    values = {"VERSION": __version__, "APP": app, "ICON": icon, "INSTALLER": installer}
    defines = (f"-D{name}={value}" for name, value in values.items())
    run(makensis, "-V2", "-WX", *defines, Path(__file__).with_name("installer.nsi"))


if __name__ == "__main__":
    installer = DIST / f"clash-arcade-{__version__}-setup.exe"
    compile_installer(build_bundle() / "clash-arcade", WORK / "icon.ico", installer)
