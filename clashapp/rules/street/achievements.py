"""The achievements of Street Clash's classic rules, and what is counted for them."""

from clashapp.rules.career.achievement import Achievement, in_a_win, tallied
from clashapp.rules.career.journal import Scene, Tally
from clashapp.rules.fight.duel import Duel
from clashapp.rules.fight.events import Began, Struck
from clashapp.rules.fight.tallies import (
    DAMAGE,
    HITS,
    STREAK,
    beat_the_expert,
    knocks_out,
    won_by_knockout,
)
from clashapp.rules.phrases import phrase
from clashapp.rules.street.catalogue import CATALOGUES


def _is_perfect(blow: Struck, scene: Scene[Duel]) -> bool:
    mine = scene.state.fighters[0]
    return knocks_out(blow, scene) and mine.health == mine.character.health


def _is_plain_hit(blow: Struck) -> bool:
    return blow.seat == 1 and blow.move != "special"


# fmt: off
TALLIES: list[Tally[Duel]] = [
    DAMAGE, HITS, STREAK,
    Tally("specials", Began, lambda move, _: not move.seat and move.what == "special",
          label=phrase("Special moves")),
    Tally("air_hits", Struck,
          lambda blow, scene: _is_plain_hit(blow) and scene.state.fighters[0].y > 0),
    Tally("frozen_hits", Struck,
          lambda blow, scene: _is_plain_hit(blow) and scene.state.fighters[1].frozen > 0),
    Tally("perfects", Struck, _is_perfect),
]

ACHIEVEMENTS = (
    Achievement("street_air", phrase("Air Mail"),
                phrase("Land {goal} punches or kicks from the air, and win the match."),
                in_a_win(tallied("air_hits")), 5),
    Achievement("street_frozen", phrase("Icebreaker"),
                phrase("Punch or kick a frozen rival {goal} times, and win the match."),
                in_a_win(tallied("frozen_hits")), 3),
    Achievement("street_fists", phrase("Bare Knuckles"),
                phrase("Win by a knockout without using your special move."),
                lambda match: won_by_knockout(match) and not match.tally("specials")),
    Achievement("street_roster", phrase("Triple Threat"),
                phrase("Win by a knockout with each of the {goal} fighters."),
                lambda match: match.cast if won_by_knockout(match) else [],
                len(CATALOGUES.newest.fighters)),
    Achievement("street_perfect", phrase("Picture Perfect"),
                phrase("Knock a rival out without taking a hit in that round."),
                tallied("perfects")),
    Achievement("street_expert", phrase("Street Smart"),
                phrase("Knock out the Expert CPU under the classic rules."), beat_the_expert),
)
# fmt: on
