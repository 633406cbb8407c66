"""The achievements of any fight under tournament rules: alone, in Arcade or online."""

from clashapp.rules.career.achievement import Achievement, in_a_win, tallied
from clashapp.rules.career.journal import Scene, Tally
from clashapp.rules.career.tallies import peak
from clashapp.rules.fight.duel import Duel
from clashapp.rules.fight.events import Began, Ended, Struck
from clashapp.rules.fight.tallies import DAMAGE, HITS, beat_the_expert, knocks_out, lands
from clashapp.rules.phrases import phrase

# The tally `moves` has a bit for each, by its place here.
MOVES = ("punch", "kick", "uppercut", "air_kick", "throw", "special", "super")


def _new_move(blow: Struck, scene: Scene[Duel]) -> int:
    bit = 1 << MOVES.index(blow.move) if lands(blow) and blow.move in MOVES else 0
    return bit & ~scene.running.get("moves", 0)


def _is_anti_air(blow: Struck, scene: Scene[Duel]) -> bool:
    return lands(blow) and blow.move == "uppercut" and scene.state.fighters[1].y > 0


# fmt: off
TALLIES: list[Tally[Duel]] = [
    DAMAGE, HITS,
    peak("combo", Struck, lambda blow, _: blow.combo * lands(blow), phrase("Best combo")),
    Tally("counters", Struck, lambda blow, _: lands(blow) and blow.counter,
          label=phrase("Counter-hits")),
    Tally("throws", Struck, lambda blow, _: lands(blow) and blow.move == "throw"),
    Tally("breaks", Began, lambda move, _: not move.seat and move.what == "break"),
    Tally("anti_airs", Struck, _is_anti_air),
    Tally("moves", Struck, _new_move),
    Tally("super_finishes", Struck,
          lambda blow, scene: blow.move == "super" and knocks_out(blow, scene)),
    Tally("comebacks", Ended,
          lambda end, scene: end.winner == "player" and scene.state.results[0] == "enemy"),
]

ANY_FIGHT = (
    Achievement("tournament_throws", phrase("Frequent Flyer"),
                phrase("Throw your rival {goal} times, and win the match."),
                in_a_win(tallied("throws")), 4),
    Achievement("tournament_super", phrase("The Grand Finale"),
                phrase("Knock a rival out with your super."), tallied("super_finishes")),
    Achievement("tournament_comeback", phrase("Down but Not Out"),
                phrase("Lose the first round, and win the match."), tallied("comebacks")),
    Achievement("tournament_anti_air", phrase("No-Fly Zone"),
                phrase("Uppercut a rival out of the air {goal} times in one match."),
                tallied("anti_airs"), 3),
    Achievement("tournament_breaks", phrase("Hands Off"),
                phrase("Break {goal} throws, and win the match."), in_a_win(tallied("breaks")), 2),
    Achievement("tournament_combo", phrase("Combo Platter"),
                phrase("Land a combo of {goal} hits."), tallied("combo"), 5),
    Achievement("tournament_moves", phrase("The Whole Repertoire"),
                phrase("Land {goal} different kinds of attack, and win the match."),
                in_a_win(lambda match: match.tally("moves").bit_count()), len(MOVES)),
)
ACHIEVEMENTS = (
    *ANY_FIGHT,
    Achievement("tournament_expert", phrase("Black Belt"),
                phrase("Knock out the Expert CPU under tournament rules."), beat_the_expert),
)
# fmt: on
