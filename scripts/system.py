"""What the app needs of the machine. A lack is named here, before pip or Qt fails on it."""

from __future__ import annotations

import ctypes
import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from typing import NamedTuple

# These are the limits of Qt's wheels, apart from the oldest Python.
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 15)
# By `sys.platform`: what has a version there, the oldest that works, and what people call that.
OLDEST_SYSTEMS = {
    "linux": ("glibc", (2, 34), "glibc 2.34, as in Debian 12 or Ubuntu 22.04"),
    "darwin": ("macOS", (14, 4), "macOS 14.4"),
    "win32": ("Windows", (10, 0, 17763), "Windows 10, version 1809"),
}
# By their Debian packages.
LIBRARIES = {
    "libbrotli1": "libbrotlidec.so.1",
    "libdbus-1-3": "libdbus-1.so.3",
    "libegl1": "libEGL.so.1",
    "libfontconfig1": "libfontconfig.so.1",
    "libgl1": "libGL.so.1",
    "libglib2.0-0": "libglib-2.0.so.0",
    "libgssapi-krb5-2": "libgssapi_krb5.so.2",
    "libx11-xcb1": "libX11-xcb.so.1",
    "libxcb-cursor0": "libxcb-cursor.so.0",
    "libxcb-icccm4": "libxcb-icccm.so.4",
    "libxcb-image0": "libxcb-image.so.0",
    "libxcb-keysyms1": "libxcb-keysyms.so.1",
    "libxcb-randr0": "libxcb-randr.so.0",
    "libxcb-render-util0": "libxcb-render-util.so.0",
    "libxcb-shape0": "libxcb-shape.so.0",
    "libxcb-xkb1": "libxcb-xkb.so.1",
    "libxkbcommon-x11-0": "libxkbcommon-x11.so.0",
    # Without these, the games run silently.
    "libpulse0": "libpulse.so.0",
    "libva-drm2": "libva-drm.so.2",
    "libva2": "libva.so.2",
    "libxrandr2": "libXrandr.so.2",
}
PLAY_PACKAGES = ("python3-venv", "fonts-inter", "fonts-noto-color-emoji", "libgl1-mesa-dri")
BUILD_PACKAGES = ("binutils", "patchelf", "libpython3-dev", "libwayland-cursor0", "libwayland-egl1")
TEST_PACKAGES = (
    *("nsis", "openbox", "postgresql", "xvfb", "x11-xkb-utils", "xkb-data", "xdotool"),
    *("pulseaudio", "pulseaudio-utils", "dbus", "libxss1"),
    *("openjdk-17-jdk-headless", "binutils", "zlib1g-dev", "git", "appstream"),
    *("fonts-dejavu-core", "fonts-wqy-microhei", "fontconfig", "locales"),
    *("mesa-vulkan-drivers", "libgles2", "weston", "libwayland-cursor0", "libwayland-egl1"),
    *("coturn", "miniupnpd-nftables", "nftables", "iproute2", "procps", "util-linux"),
)


class Machine(NamedTuple):
    system: str
    # It is empty where it is unknown, as on a Linux without glibc.
    version: tuple[int, ...]
    python: tuple[int, ...]
    is_64_bit: bool = True


def this_machine() -> Machine:
    if sys.platform == "win32":
        version = ".".join(map(str, sys.getwindowsversion()[:3]))
    else:
        version = platform.mac_ver()[0] or platform.libc_ver()[1]
    numbers = tuple(map(int, re.findall(r"\d+", version)))
    return Machine(sys.platform, numbers, sys.version_info[:2], sys.maxsize > 2**32)


def unsupported(machine: Machine) -> str:
    """Why the app cannot run there, if it cannot."""
    if not OLDEST_PYTHON <= machine.python <= NEWEST_PYTHON:
        age = "old" if machine.python < OLDEST_PYTHON else "new"
        return (
            f"Python {_dotted(machine.python)} is too {age}: Clash Arcade needs "
            f"{_dotted(OLDEST_PYTHON)} to {_dotted(NEWEST_PYTHON)}. Install one of those, "
            "and name its program in the environment variable PYTHON."
        )
    if not machine.is_64_bit:
        return "This Python has 32 bits, and Clash Arcade needs one with 64."
    if machine.system not in OLDEST_SYSTEMS:
        return f"Clash Arcade runs on Linux, Windows and macOS, and this is {machine.system}."
    part, oldest, name = OLDEST_SYSTEMS[machine.system]
    if machine.version < oldest:
        found = f"{part} {_dotted(machine.version)}" if machine.version else f"no {part}"
        return f"Clash Arcade needs at least {name}. This system has {found}."
    return ""


def provide(*packages: str) -> None:
    """Installs the libraries and these packages with apt. Without apt, it names what is missing."""
    if sys.platform != "linux":
        return
    if shutil.which("apt-get"):
        install([*LIBRARIES, *PLAY_PACKAGES, *packages])
    elif missing_libraries():
        say(f"These libraries are missing: {', '.join(missing_libraries())}.")
        say("Install the packages that have them, or the window may not open or may stay silent.")


def missing_libraries() -> list[str]:
    return [name for name in LIBRARIES.values() if not _loads(name)]


def install(packages: Iterable[str]) -> None:
    # Newer releases rename some libraries, and list the old name under Provides.
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package} ${Provides}\n"]
    lines = subprocess.check_output(query, text=True).replace(",", " ").splitlines()
    present = {word for line in lines if line.startswith("installed") for word in line.split()}
    missing = [package for package in packages if package not in present]
    if missing:
        say(f"Installing these system packages: {' '.join(missing)}")
        root = [] if os.geteuid() == 0 else ["sudo"]
        apt = [*root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        if "coturn" in missing:  # Its service would start, and listen to the whole network.
            run_step(*root, "mkdir", "-p", "/etc/systemd/system")
            run_step(*root, "ln", "-sf", "/dev/null", "/etc/systemd/system/coturn.service")
        run_step(*apt, "update")
        run_step(*apt, "install", "-y", "--no-install-recommends", *missing)


def say(text: str) -> None:
    """Standard output is the app's own."""
    print(text, file=sys.stderr, flush=True)


def run_step(*command: object) -> None:
    words = list(map(str, command))
    if subprocess.call(words, stdout=sys.stderr):
        sys.exit(f"The set-up stopped, as this failed: {' '.join(words)}")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
