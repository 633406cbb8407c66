"""What one start of the app was asked for."""

from dataclasses import dataclass
from pathlib import Path

from clashapp.rules.netplay.address import Address

APP_ID = "org.clasharcade.app"
# The text size, in percent.
SMALLEST_TEXT, LARGEST_TEXT = 100, 200


class CannotRun(Exception):
    """The text names the cause and the cure."""


@dataclass(frozen=True, slots=True)
class Options:
    game: str | None = None
    seed: int | None = None
    profile: Path | None = None
    size: tuple[int, int] | None = None
    quality: str | None = None
    mute: bool = False
    screenshot: Path | None = None
    server: str | None = None
    language: str | None = None
    text_scale: int | None = None
    graphics: str | None = None
    host: int | None = None
    relay: Address | None = None
