"""The lessons. Each gives the dummy a habit, and counts one thing that the player does."""

from collections.abc import Callable
from dataclasses import dataclass

from clashapp.rules.catalogue import table
from clashapp.rules.fight.events import Began, Event, Struck
from clashapp.rules.phrases import phrase
from clashapp.rules.street.tournament.duel import TournamentDuel


@dataclass(frozen=True, slots=True)
class Lesson:
    id: str
    title: str
    text: str
    habit: str
    times: int
    counts: Callable[[Event, TournamentDuel], bool]


def _blocked(event: Event, _duel: TournamentDuel) -> bool:
    return isinstance(event, Struck) and event.seat == 0 and event.guarded


def _broke_free(event: Event, _duel: TournamentDuel) -> bool:
    return event == Began(0, "break")


def _landed(move: str, in_a_combo: bool = False) -> Callable[[Event, TournamentDuel], bool]:
    def counts(event: Event, duel: TournamentDuel) -> bool:
        if not isinstance(event, Struck) or (event.seat, event.move) != (1, move):
            return False
        own_hits = duel.fighters[0].character.moves[move].hits
        return not event.guarded and event.combo > own_hits * in_a_combo

    return counts


# fmt: off
LESSONS = table(
    Lesson("block", phrase("Block"),
           phrase("Hold the direction away from the dummy as it kicks."), "kick", 3, _blocked),
    Lesson("throw", phrase("Throw"),
           phrase("The dummy blocks everything. Walk right up to it, and press Throw."),
           "block", 2, _landed("throw")),
    Lesson("break", phrase("Break a throw"),
           phrase("Let the dummy grab you, and press Throw at once."), "throw", 2, _broke_free),
    Lesson("uppercut", phrase("Anti-air"),
           phrase("Press Punch as the dummy comes down on you."), "leap", 2, _landed("uppercut")),
    Lesson("cancel", phrase("Cancel"),
           phrase("Land a Kick from close up, and press Special just as it hits."),
           "stand", 2, _landed("special", in_a_combo=True)),
    Lesson("super", phrase("Super"),
           phrase("Land a Kick, and press Super just as it hits."),
           "stand", 1, _landed("super", in_a_combo=True)),
)
# fmt: on
