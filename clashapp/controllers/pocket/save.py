"""Pocket Clash's save file and replays, and the lines that the launcher shows of them."""

from clashapp.controllers.frontend import Indivisible
from clashapp.controllers.pocket import wording
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.battle import PLAYER
from clashapp.rules.pocket.catalogue import CATALOGUES
from clashapp.rules.pocket.encounter import Encounter
from clashapp.rules.pocket.progress import Progress, repair
from clashapp.rules.pocket.trainer import Trainer, name_or_default
from clashapp.rules.replay import Replay, Verdict
from clashapp.services.storage.formats import Data, SaveFormat
from clashapp.text import isolated, tr


def _name_a_blank_trainer(stored: Data) -> Data:
    match stored:
        case {"trainer": {"name": str(name)} as trainer}:
            return stored | {"trainer": {**trainer, "name": name_or_default(name)}}
    return stored


FORMAT = SaveFormat(
    "pocket", "Pocket Clash", 4, Progress, repair, migrations={2: _name_a_blank_trainer}
)


def _describe_trainer(progress: Progress) -> list[str]:
    squad = ", ".join(CATALOGUES.newest.species[key].name for key in progress.trainer.team)
    return [isolated(progress.trainer.name), squad]


TRAINER: Indivisible[Progress] = Indivisible(
    phrase("Trainer"),
    lambda progress: None if progress.trainer == Trainer() else progress.trainer,
    _describe_trainer,
)


def summary(progress: Progress) -> str:
    name, squad = _describe_trainer(progress)
    parts = [name, tr("{n} wins", "", progress.wins), squad]
    return "" if progress == Progress() else " · ".join(parts)


def standing(encounter: Encounter) -> str:
    return tr("A battle in round {round}", round=encounter.battle.round)


def best_result(progress: Progress) -> str:
    if progress.champion_wins:
        return tr("Beat the Champion")
    return tr("Won in {n} rounds", "", progress.fewest_rounds) if progress.wins else ""


def describe_replay(_replay: Replay, verdict: Verdict) -> str:
    rival = wording.trainer_name(verdict.rival)
    rounds = verdict.figures["rounds"]
    if verdict.winner == PLAYER:
        return tr("Beat {rival} in {n} rounds", "", rounds, rival=rival)
    return tr("Lost to {rival} in {n} rounds", "", rounds, rival=rival)
