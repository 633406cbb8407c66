"""What the career counts in every fight. A `Struck` names the seat that is hit."""

from clashapp.rules.career.journal import Scene, Tally
from clashapp.rules.career.record import Record
from clashapp.rules.career.tallies import streak
from clashapp.rules.fight.duel import Duel
from clashapp.rules.fight.events import Struck
from clashapp.rules.fight.replay import CPU_LEVELS
from clashapp.rules.phrases import phrase


def lands(blow: Struck, _scene: Scene[Duel] | None = None) -> bool:
    """Whether it is the player's, and is not blocked."""
    return blow.seat == 1 and not blow.guarded


def knocks_out(blow: Struck, scene: Scene[Duel]) -> bool:
    return blow.seat == 1 and not scene.state.fighters[1].health


def won_by_knockout(match: Record) -> bool:
    """A win on the clock may come from running away."""
    return match.won and any(not stop.rival_hp for stop in match.journal.stops[-1:])


def beat_the_expert(match: Record) -> bool:
    return won_by_knockout(match) and match.setup.options.get("opponent") == CPU_LEVELS[-1]


DAMAGE: Tally[Duel] = Tally(
    "damage", Struck, lambda blow, _: blow.damage * blow.seat, label=phrase("Damage dealt")
)
HITS: Tally[Duel] = Tally("hits", Struck, lands, label=phrase("Hits landed"))
STREAK: Tally[Duel] = streak(
    "streak", Struck, lands, lambda blow, _: not blow.seat, phrase("Hits in a row")
)
