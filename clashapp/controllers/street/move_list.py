"""A fighter's move list, built from the tables that the rules play with."""

from typing import TYPE_CHECKING, TypedDict

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

from clashapp.controllers.street.tournament.guide import notes_on
from clashapp.rules.fight.content import Move
from clashapp.rules.phrases import phrase
from clashapp.rules.street import catalogue as classic
from clashapp.rules.street.tournament.blows import SCALING
from clashapp.rules.street.tournament.catalogue import CATALOGUES
from clashapp.rules.street.tournament.content import Attack
from clashapp.text import Text, reworded, sentences, tr

if TYPE_CHECKING:
    from clashapp.rules.street.training.trials import Trial

QML_IMPORT_NAME = "Clash.Fight"
QML_IMPORT_MAJOR_VERSION = 1

# By a move's id: the actions that make it, and when.
COMMANDS = {
    "uppercut": ("punch", phrase("Punch, at an opponent in the air")),
    "air_kick": ("kick", phrase("Kick, in the air")),
    "punch": ("punch", phrase("Punch")),
    "kick": ("kick", phrase("Kick")),
    "throw": ("throw", phrase("Throw, up close")),
    "special": ("special", phrase("Special")),
    "special2": ("down special", phrase("Down + Special")),
    "dive": ("special", phrase("Special, in the air")),
    "super": ("super", phrase("Super, with a full meter")),
}


class MoveRow(TypedDict):
    name: str
    actions: list[str]
    command: str
    figures: str
    notes: str


def move_row(move: Move, on_block: int | None = None) -> MoveRow:
    actions, command = COMMANDS[move.id]
    hits = move.hits if isinstance(move, Attack) else 1
    figures = tr(
        "Damage {damage} · start-up {startup} · active {active} · recovery {recovery}",
        damage=sum(move.damage * percent // 100 for percent in SCALING[:hits]),
        startup=move.startup,
        active=move.active,
        recovery=move.length - move.startup - move.active,
    )
    notes = notes_on(move) if isinstance(move, Attack) else ""
    if on_block is not None:
        sign = "+" if on_block > 0 else "−" if on_block else "±"
        notes = sentences(tr("On block: {sign}{frames}.", sign=sign, frames=abs(on_block)), notes)
    return MoveRow(
        name=tr(move.name),
        actions=actions.split(),
        command=tr(command),
        figures=figures,
        notes=notes,
    )


def combo_of(trial: "Trial") -> str:
    moves = CATALOGUES.newest.fighters[trial.fighter].moves
    return _in_a_row([tr(moves[key].name) for key in trial.moves])


def inputs_of(trial: "Trial") -> str:
    return _in_a_row([tr(COMMANDS[key][1]) for key in trial.moves])


def _in_a_row(steps: list[str]) -> str:
    return Text.of(" → ".join(steps), lambda: _in_a_row(reworded(steps)))


@QmlElement
@QmlSingleton
class MoveLists(QObject):
    """`rules` is the version of the tournament's rules, or 0 for the classic game."""

    @Slot(str, int, result=list)
    def movesOf(self, fighter: str, rules: int) -> list[MoveRow]:
        if not rules:
            return [*map(move_row, reversed([*classic.V2.fighters[fighter].moves.values()]))]
        from clashapp.rules.street.training.trials import advantage_on_block

        catalogue = CATALOGUES[rules]
        moves = catalogue.fighters[fighter].moves.values()
        return [move_row(move, advantage_on_block(catalogue, fighter, move.id)) for move in moves]

    @Slot(str, int, result=list)
    def combosOf(self, fighter: str, rules: int) -> list[list[str]]:
        """Each with its damage."""
        from clashapp.rules.street.training.trials import TRIALS, demonstrated

        known = TRIALS.get(fighter, []) if rules == CATALOGUES.newest.version else []
        return [[combo_of(each), tr("{n} damage", "", demonstrated(each))] for each in known]
