"""The replays of matches under tournament rules. Their commands are those of the classic game."""

from collections.abc import Iterable
from dataclasses import replace

from clashapp.rules.checks import require, require_known, require_range
from clashapp.rules.replay import Replay, ReplayRules, Verdict
from clashapp.rules.street import replay as classic
from clashapp.rules.street.match import MATCH_LENGTHS
from clashapp.rules.street.players import CPUS
from clashapp.rules.street.tournament.duel import NARROWEST, WIDEST, TournamentDuel
from clashapp.rules.street.tournament.stages import STAGES

RULES = 1


def record(
    game: str, duel: TournamentDuel, opponent: str, stage: str, ticks: Iterable[tuple[int, int]]
) -> Replay:
    """`game` is the id of the mode that the match was played in."""
    replay = classic.record(duel, opponent, ticks)
    return replace(replay, game=game, rules=RULES, options=replay.options | {"stage": stage})


def begin(replay: Replay) -> TournamentDuel:
    options = replay.options
    width, rounds = int(options["width"]), int(options.get("rounds", 1))
    require_range("the stage's width", width, NARROWEST, WIDEST)
    require(rounds in MATCH_LENGTHS, "a match has one round or three")
    require_known("stage", [options["stage"]], STAGES)
    return TournamentDuel.start(options["player"], options["enemy"], width, rounds)


def _play(duel: TournamentDuel, replay: Replay) -> Verdict:
    verdict, opponent = classic.play(duel, replay), replay.options.get("opponent")
    is_beaten = verdict.winner == "player" and opponent in CPUS
    is_won, health = verdict.rank
    level = list(CPUS).index(str(opponent)) if is_beaten else 0
    return replace(verdict, rank=(is_won, level, health))


REPLAYS = ReplayRules([RULES], begin, _play)
