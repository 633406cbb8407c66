"""Card Clash's save file, and the lines that the launcher shows of it."""

from clashapp.controllers.frontend import Indivisible
from clashapp.rules.card.enemies import BOSS_EVERY
from clashapp.rules.card.progress import Progress, list_a_living_run, note_best_round, repair
from clashapp.rules.card.run import Run
from clashapp.rules.career.record import Record
from clashapp.rules.phrases import phrase
from clashapp.rules.replay import Replay, Verdict
from clashapp.services.storage.formats import SaveFormat
from clashapp.text import tr

FORMAT = SaveFormat(
    "card", "Card Clash", 4, Progress, repair, migrations={1: note_best_round, 2: list_a_living_run}
)


def summary(progress: Progress) -> str:
    if not progress.game:
        return ""
    hero = progress.game.hero
    return " · ".join(
        [
            tr("Level {level}", level=hero.level),
            tr("{n} wins", "", hero.wins),
            tr("{gold} gold", gold=hero.gold),
            tr("{n} items", "", len(hero.items)),
        ]
    )


def _describe_collection(progress: Progress) -> list[str]:
    assert progress.game, "only a collection that was played with is in question"
    hero = progress.game.hero
    cards = tr("{n} cards", "", len(hero.deck) + sum(hero.storage.values()))
    return [summary(progress), " · ".join([cards, tr("Power {power}", power=hero.power())])]


COLLECTION = Indivisible(
    phrase("Collection"), Progress.collection, _describe_collection, owns_runs=True
)


def standing(run: Run) -> str:
    return tr("A run in round {round}", round=run.round)


def best_result(progress: Progress) -> str:
    if not progress.game or not progress.game.hero.wins:
        return ""
    hero = progress.game.hero
    best_round = max([hero.best_round, *(run.state.round for run in progress.runs)])
    return tr("Round {round} · Power {power}", round=best_round, power=hero.power())


def describe(_setup: Replay, verdict: Verdict) -> str:
    return tr("Round {round} · Power {power}", round=verdict.score, power=verdict.figures["power"])


def listed_games(progress: Progress) -> list[Record]:
    return [
        Record(
            Replay(FORMAT.name, 0),
            Verdict(
                "player" if each.round > BOSS_EVERY else "enemy",
                each.round,
                {"power": each.power, "level": each.level},
            ),
        )
        for each in (progress.game.hero.records if progress.game else [])
    ]
