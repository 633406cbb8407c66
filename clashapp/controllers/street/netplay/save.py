"""The save file of online versus: the wins, and how the player last set it up."""

from dataclasses import dataclass, replace
from typing import Self

from clashapp.controllers.fight.record import Record
from clashapp.rules.checks import require, require_range
from clashapp.rules.joining import preferred
from clashapp.rules.netplay.address import parse_address
from clashapp.rules.netplay.rollback import LONGEST_DELAY
from clashapp.services.storage.formats import SaveFormat

AUTO_DELAY = -1


@dataclass(slots=True)
class Progress(Record):
    relay: str = ""
    delay: int = AUTO_DELAY

    def __post_init__(self) -> None:
        Record.__post_init__(self)
        require(not self.relay or bool(parse_address(self.relay)), "the relay is not an address")
        require_range("delay", self.delay, AUTO_DELAY, LONGEST_DELAY)

    def joined(self, other: Self) -> Self:
        return replace(
            Record.joined(self, other),
            relay=preferred(self.relay, other.relay, ""),
            delay=preferred(self.delay, other.delay, AUTO_DELAY),
        )


FORMAT = SaveFormat("netplay", "Street Online", version=1, kind=Progress)
