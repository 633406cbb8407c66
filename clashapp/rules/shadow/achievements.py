"""Shadow Clash's achievements, and what is counted for them. The game itself shows none."""

from clashapp.rules.career.achievement import Achievement, in_a_win, tallied
from clashapp.rules.career.journal import Tally
from clashapp.rules.career.tallies import peak
from clashapp.rules.fight.duel import Duel
from clashapp.rules.fight.events import Struck
from clashapp.rules.fight.tallies import DAMAGE, HITS, STREAK, lands
from clashapp.rules.phrases import phrase
from clashapp.rules.shadow.duel import GUARDED


def _is_guarded(blow: Struck, _scene: object) -> bool:
    return not blow.seat and blow.guarded


# fmt: off
TALLIES: list[Tally[Duel]] = [
    DAMAGE, HITS, STREAK,
    Tally("guards", Struck, _is_guarded, label=phrase("Blows guarded")),
    # It comes first, and so sees the blow before this one.
    Tally("ripostes", Struck, lambda blow, scene: lands(blow) and "has_guarded" in scene.running),
    peak("has_guarded", Struck, _is_guarded),
]

ACHIEVEMENTS = (
    Achievement("shadow_riposte", phrase("Tit for Tat"),
                phrase("Guard and hit back {goal} times, and win the duel."),
                in_a_win(tallied("ripostes")), 3),
    Achievement("shadow_streak", phrase("Shadow Boxing"),
                phrase("Land {goal} hits without being struck in between."), tallied("streak"), 5),
    Achievement("shadow_close", phrase("Last Light"),
                phrase("Beat Vexa with {health} health or less."),
                in_a_win(lambda duel: duel.score <= GUARDED.damage),
                limits={"health": GUARDED.damage}),
    Achievement("shadow_healthy", phrase("Lights Out"),
                phrase("Beat Vexa with {goal} health or more."),
                in_a_win(lambda duel: duel.score), 75),
)
# fmt: on
