"""A fighter's move list, built from the tables that the rules play with."""

from dataclasses import dataclass

from clashapp.controllers.street.tournament.guide import notes_on
from clashapp.rules.phrases import phrase
from clashapp.rules.street.tournament.blows import SCALING
from clashapp.rules.street.tournament.content import Attack
from clashapp.text import tr

# By a move's id: the action that makes it, and when.
COMMANDS = {
    "uppercut": ("punch", phrase("Punch, at an opponent in the air")),
    "air_kick": ("kick", phrase("Kick, in the air")),
    "punch": ("punch", phrase("Punch")),
    "kick": ("kick", phrase("Kick")),
    "throw": ("throw", phrase("Throw, up close")),
    "special": ("special", phrase("Special")),
    "dive": ("special", phrase("Special, in the air")),
    "super": ("super", phrase("Super, with a full meter")),
}


@dataclass(frozen=True, slots=True)
class MoveRow:
    name: str
    action: str
    command: str
    figures: str
    notes: str


def move_row(move: Attack) -> MoveRow:
    action, command = COMMANDS[move.id]
    figures = tr(
        "Damage {damage} · start-up {startup} · active {active} · recovery {recovery}",
        damage=sum(move.damage * percent // 100 for percent in SCALING[: move.hits]),
        startup=move.startup,
        active=move.active,
        recovery=move.recovery - move.active,
    )
    return MoveRow(tr(move.name), action, tr(command), figures, notes_on(move))
