"""The X display on which Wine's windows appear: its pixels, its mouse and its keyboard."""

import subprocess
import time
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage

T = TypeVar("T")
LAST_SIGHT = "build/wine/screen.png"


def wait_for(what: str, find: Callable[[], T | None], seconds: int = 45) -> T:
    deadline = time.monotonic() + seconds
    while not (found := find()):
        if time.monotonic() > deadline:
            picture_of("0").save(LAST_SIGHT)
            raise SystemExit(f"Never saw {what}. {LAST_SIGHT} shows the screen.")
        time.sleep(0.3)
    return found


def xdotool(*words: object) -> str:
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


def find_window(title: str) -> str:
    """The title is a regular expression."""
    return xdotool("search", "--onlyvisible", "--name", title).partition("\n")[0]


def active_window() -> str:
    return xdotool("getactivewindow")


def is_under_a_page(window: str) -> bool:
    """Wine raises a window but leaves X's focus where it is, so this goes by a white pixel."""
    xdotool("mousemove", "--window", window, 60, 60)
    x, y = (int(part[2:]) for part in xdotool("getmouselocation").split()[:2])
    return picture_of("0").pixelColor(x, y).name() == "#ffffff"


def click(window: str, x: int, y: int) -> None:
    xdotool("mousemove", "--window", window, x, y, "sleep", 0.1, "click", 1)


def picture_of(window: str) -> QImage:
    return QGuiApplication.primaryScreen().grabWindow(int(window)).toImage()


def difference(first: QImage, second: QImage) -> float:
    """The share of 40-pixel squares whose mean colours differ, so that particles hardly count."""
    smooth = Qt.TransformationMode.SmoothTransformation
    a, b = (picture.scaled(32, 18, mode=smooth) for picture in (first, second))
    pairs = [(a.pixelColor(x, y), b.pixelColor(x, y)) for x in range(32) for y in range(18)]
    gaps = (
        max(abs(p.red() - q.red()), abs(p.green() - q.green()), abs(p.blue() - q.blue()))
        for p, q in pairs
    )
    return sum(gap > 24 for gap in gaps) / len(pairs)
