"""The ways by which a device can be reached, and what stands between two devices."""

from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple, Self

from clashapp.rules.netplay.address import Address, parse_address

MOST_WAYS = 8


class Nat(StrEnum):
    """What a device's router does with its IPv4 port."""

    # It has opened the port to anyone.
    MAPPED = "mapped"
    # It shows everyone the same port, so two such routers can punch a hole.
    STEADY = "steady"
    # It has changed the port, and may do so for each new address.
    STRICT = "strict"
    # No STUN server has answered.
    UNKNOWN = "unknown"


class Obstacle(Enum):
    OTHER_IP_VERSION = auto()
    OWN_STRICT = auto()
    OWN_UNKNOWN = auto()
    THEIRS_STRICT = auto()
    THEIRS_UNKNOWN = auto()


class Reach(NamedTuple):
    # The likeliest to work comes first.
    ways: tuple[Address, ...]
    # None for a device that has not looked beyond its own network.
    nat: Nat | None = None

    @classmethod
    def of_fields(cls, fields: dict[Any, Any], *first: Address) -> Self:
        """They are optional in a link, so what cannot be used is left out."""
        texts = fields["ways"] if isinstance(fields.get("ways"), list) else []
        read = (parse_address(text) for text in texts if isinstance(text, str))
        ways = (*first, *(way for way in read if way and way.version))
        return cls(ways[:MOST_WAYS], next((n for n in Nat if n == fields.get("nat")), None))

    def fields(self) -> dict[str, Any]:
        both = {"ways": list(map(str, self.ways)), "nat": self.nat}
        return {name: value for name, value in both.items() if value}

    def has(self, version: int) -> bool:
        return any(way.version == version for way in self.ways)

    def obstacle_to(self, other: "Reach") -> Obstacle | None:
        """Why the two are unlikely to meet, even if both call at once."""
        if self.has(6) and other.has(6):
            return None
        if not (self.has(4) and other.has(4)):
            return Obstacle.OTHER_IP_VERSION
        if Nat.MAPPED in (self.nat, other.nat):
            return None
        own = {Nat.STRICT: Obstacle.OWN_STRICT, Nat.UNKNOWN: Obstacle.OWN_UNKNOWN}
        theirs = {Nat.STRICT: Obstacle.THEIRS_STRICT, Nat.UNKNOWN: Obstacle.THEIRS_UNKNOWN}
        return own.get(self.nat or Nat.UNKNOWN) or theirs.get(other.nat or Nat.UNKNOWN)
