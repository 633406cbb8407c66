"""The moments that only the Tower has. Its effects also hook to those of any card fight."""

from dataclasses import dataclass


@dataclass(slots=True)
class PoisonBites:
    """The enemy has taken its poison's damage, and the poison changes by this much."""

    change: int = -1


@dataclass(slots=True)
class RelicIsFound:
    """A relic has been found. Only that relic's hook runs."""
