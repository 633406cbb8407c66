"""Where the window was. It is specific to this machine, and so is not a setting or exported."""

from dataclasses import dataclass

from clashapp.rules.checks import require_range
from clashapp.rules.phrases import phrase
from clashapp.services.storage.formats import SaveFormat

FARTHEST = 1_000_000


@dataclass(frozen=True, slots=True)
class Placement:
    """The place and size are those from before the window was maximised."""

    # The top left corner of the frame, title bar included, or None where the desktop chooses.
    x: int | None = None
    y: int | None = None
    width: int = 1280
    height: int = 720
    maximised: bool = False

    def __post_init__(self) -> None:
        for side in (self.width, self.height):
            require_range("a side", side, 1, FARTHEST)
        for distance in (self.x, self.y):
            require_range("a corner", distance or 0, -FARTHEST, FARTHEST)


FORMAT = SaveFormat("window", phrase("window"), 1, Placement)
