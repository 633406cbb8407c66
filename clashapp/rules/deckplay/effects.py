"""Statuses, enemy traits and relics are rows, each with its code hooked to named moments."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from clashapp.rules.deckplay.events import Event

# It takes the fight, the effect's amount and the moment. None means that it has not acted.
Hook = Callable[[Any, int, Any], Sequence[Event] | None]


@dataclass(frozen=True, eq=False)
class Effect:
    id: str
    name: str
    icon: str
    text: str
    # By the class of a moment.
    on: Mapping[type, Hook]


def trigger(moment: object, fight: object, active: Iterable[tuple[Effect, int]]) -> list[Event]:
    """Runs the hooks of the active effects, each with its amount, in the order given."""
    events: list[Event] = []
    for effect, amount in active:
        if hook := effect.on.get(type(moment)):
            events += hook(fight, amount, moment) or ()
    return events
