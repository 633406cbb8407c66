# The PyInstaller recipe of all three desktops. bundle.py runs it.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules
from sdl2dll import get_dllpath

from clashapp import __version__
from clashapp.languages import LANGUAGES, QT_CATALOGUES

HERE = Path(SPECPATH)
WORK = HERE.parent / "build/package"
# Parts of file names: plugins that the app never loads, and the libraries that only they need.
UNUSED = (
    "virtualkeyboard", "qpdf", "qt6pdf", "eglfs", "egldeviceintegrations", "qvnc", "qlinuxfb",
    "qminimal", "qvkkhr", "plugins/generic", "qgtk3", "qt6widgets", "qtwidgets",
    "multimediawidgets", "networkinformation",
)

# dnspython, which aioice imports, would bring in whichever of these are installed.
OPTIONAL_FOR_DNS = ("aioquic", "anyio", "cryptography", "httpcore", "httpx", "httpcore2", "httpx2", "trio", "wmi")

# SDL itself, without the libraries for pictures, fonts and sound that come with it.
SDL_NAME = {"win32": "SDL2.dll", "darwin": "SDL2.framework"}.get(sys.platform, "libSDL2-2.0.so")
SDL = Path(get_dllpath(), SDL_NAME)

analysis = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(HERE.parent)],
    datas=[(str(HERE.parent / "clashapp/resources.rcc"), "clashapp"), (str(WORK / "NOTICES.txt"), "."), (str(SDL), "sdl2dll/dll" + f"/{SDL_NAME}" * SDL.is_dir())],
    # Games and SDL are imported by name, and zeroconf's modules by compiled code.
    hiddenimports=["sdl2", *collect_submodules("zeroconf"), *collect_submodules("clashapp", lambda name: "server" not in name and "assets" not in name)],
    hookspath=[str(HERE / "hooks")],
    # Loose bytecode needs no unpacking at each start.
    noarchive=True,
    excludes=["clashapp.server", "PIL", "numpy", "yaml", "tkinter", "setuptools", "pip", "readline", "PySide6.QtWidgets", *OPTIONAL_FOR_DNS],
)
if sys.platform == "linux":
    # The graphics driver comes from the system, and needs the system's own libraries.
    analysis.exclude_system_libraries(list_of_exceptions=["libpython*"])


def is_used(path):
    if path.suffix == ".qm":
        return path.stem in (f"{name}_{code}" for name in QT_CATALOGUES for code in LANGUAGES)
    return not any(part in path.as_posix().lower() for part in UNUSED)


def used(files):
    return [file for file in files if is_used(Path(file[0]))]


code = PYZ(analysis.pure)
# A Windows program either has a console or cannot print, so there are two.
names = {"clash-arcade": False} | ({"clash-arcade-cli": True} if sys.platform == "win32" else {})
icon = {"win32": str(WORK / "icon.ico"), "darwin": str(WORK / "icon.icns")}.get(sys.platform)
programs = [
    EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in names.items()
]
folder = COLLECT(*programs, used(analysis.binaries), used(analysis.datas), name="clash-arcade")

if sys.platform == "darwin":
    sys.path.insert(0, str(HERE / "macos"))
    from info_plist import info_plist

    BUNDLE(
        folder,
        name="Clash Arcade.app",
        icon=icon,
        version=__version__,
        bundle_identifier="org.clasharcade.app",
        info_plist=info_plist(),
    )
