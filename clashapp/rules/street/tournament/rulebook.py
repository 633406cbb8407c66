"""Street Clash under tournament rules, as `verify` and the career know it."""

from collections.abc import Mapping
from dataclasses import replace

from clashapp.rules.fight.chronicle import chronicle_of, judge
from clashapp.rules.fight.duel import Duel
from clashapp.rules.fight.replay import CPU_LEVELS
from clashapp.rules.replay import Verdict
from clashapp.rules.street.tournament.achievements import ACHIEVEMENTS, TALLIES
from clashapp.rules.street.tournament.players import TOURNAMENT


def _judge(duel: Duel, options: Mapping[str, str]) -> Verdict:
    """A win over a stronger CPU ranks above a win with more health left."""
    verdict, opponent = judge("street", duel, options), options.get("opponent")
    is_beaten = verdict.winner == "player" and opponent in CPU_LEVELS
    is_won, health = verdict.rank
    return replace(verdict, rank=(is_won, CPU_LEVELS.index(opponent) if is_beaten else 0, health))


RULEBOOK = TOURNAMENT.rulebook(chronicle_of("street", TALLIES, _judge), ACHIEVEMENTS)
