"""The bracket, as `verify` and the career know it. A replay is one of its matches."""

from collections.abc import Mapping
from dataclasses import replace

from clashapp.rules.career.journal import Chronicle, Stop, Tally
from clashapp.rules.phrases import phrase
from clashapp.rules.replay import Verdict
from clashapp.rules.street.bracket.run import Bracket, Fought
from clashapp.rules.street.tournament import rulebook as tournament
from clashapp.rules.street.tournament.catalogue import CATALOGUES


def _judge(bracket: Bracket, _options: Mapping[str, str]) -> Verdict:
    champion = bracket.champion.person if bracket.champion else 0
    people = [each for each in bracket.entrants if each.person]
    return Verdict(
        "player" if champion else "enemy",
        bracket.score,
        {"people": bracket.people, "champion": champion},
        parts={"fights": bracket.score},
        kit={f"street/fighter/{each.fighter}": 1 for each in people},
    )


_WHOLE = Chronicle[Bracket](
    _judge,
    lambda bracket: Stop(max(1, len(bracket.results)), bracket.people_left, bracket.score),
    tallies=[
        Tally("wins", Fought, lambda match, _: match.is_won, label=phrase("Fights won")),
        Tally("rounds_won", Fought, lambda match, _: match.wins, label=phrase("Rounds won")),
        Tally("rounds_lost", Fought, lambda match, _: match.losses, label=phrase("Rounds lost")),
    ],
)
# There was no bracket under the first rules.
_MATCHES = tournament.RULEBOOK.replays and replace(
    tournament.RULEBOOK.replays, versions={v: CATALOGUES[v] for v in CATALOGUES if v > 1}
)
RULEBOOK = replace(tournament.RULEBOOK, replays=_MATCHES, unrecorded=_WHOLE)
