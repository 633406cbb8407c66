"""The names of a game's stages, and of whoever has sent a run."""

from clashapp.games import GAMES
from clashapp.rules.career.record import Record
from clashapp.rules.phrases import phrase
from clashapp.text import tr

STAGES = {
    "round": phrase("Round {round}"),
    "battle": phrase("Battle {battle}"),
    "floor": phrase("Floor {floor}"),
    "fight": phrase("Fight {fight}"),
}


def unit_of(record: Record) -> str:
    return "round" if record.is_part else GAMES[record.game].stage


def stage_name(unit: str, stage: int) -> str:
    return tr(STAGES[unit], **{unit: stage})


def sender_name(name: str) -> str:
    return name or tr("A friend")
