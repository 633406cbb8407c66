"""Five combos for each fighter to learn, from the easiest to the hardest."""

from dataclasses import dataclass
from functools import cache

from clashapp.rules.fight.events import Struck
from clashapp.rules.rng import Rng
from clashapp.rules.street.duel import SHOT_OFFSET
from clashapp.rules.street.tournament.catalogue import CATALOGUES
from clashapp.rules.street.tournament.content import TournamentCatalogue
from clashapp.rules.street.training.duel import HABITS, TrainingDuel, advantage
from clashapp.rules.street.training.performer import Chain, Performer

CLOSE, LEAP = 70, 250
LONGEST_DEMONSTRATION = 420


@dataclass(frozen=True, slots=True)
class Trial:
    fighter: str
    moves: tuple[str, ...]
    # The distance at which it starts, and what the dummy does.
    gap: int
    habit: str

    @property
    def id(self) -> str:
        return f"{self.fighter}: {' '.join(self.moves)}"

    def set_up(self, duel: TrainingDuel) -> TrainingDuel:
        player, dummy = duel.fighters
        player.x, dummy.x = -self.gap // 2, self.gap // 2
        return duel

    def steps_done(self, chain: Chain) -> int:
        """How many of its moves the combo so far ends with."""
        counts = range(len(self.moves), 0, -1)
        return next((n for n in counts if tuple(chain.moves[-n:]) == self.moves[:n]), 0)


def _trials(fighter: str, *combos: str) -> list[Trial]:
    moves = CATALOGUES.newest.fighters[fighter].moves

    def trial(combo: str) -> Trial:
        opener = moves[combo.split()[0]]
        gap = (
            LEAP if opener.aerial else CLOSE if not opener.shot else SHOT_OFFSET + opener.shot.lead
        )
        habit = "kick" if opener.parries else "after_hit"
        return Trial(fighter, tuple(combo.split()), max(CLOSE, gap), habit)

    return [*map(trial, combos)]


# fmt: off
TRIALS = {trials[0].fighter: trials for trials in (
    _trials("blaze", "kick special", "punch special2", "air_kick kick special2",
            "kick special super", "air_kick kick special super"),
    _trials("volt", "kick special", "punch super", "special2 punch special",
            "air_kick kick special", "air_kick kick super"),
    _trials("glacier", "kick special", "special kick", "special2 kick special",
            "kick special kick super", "air_kick kick special kick super"),
    _trials("onyx", "kick special", "special2 kick", "kick special2 kick special",
            "special2 kick super", "air_kick kick special2 kick super"),
    _trials("granite", "punch special", "kick special2", "kick super",
            "air_kick kick special", "air_kick kick super"),
    _trials("thistle", "kick special", "special2 kick", "special2 punch special",
            "kick special super", "air_kick kick special super"),
    _trials("gale", "punch special", "kick special2", "air_kick kick special2",
            "kick special super", "air_kick punch special super"),
)}
# fmt: on


@cache
def demonstrated(trial: Trial, dummy: str = "glacier") -> int:
    """The damage of its demonstration, or 0 if that does not pass it."""
    duel = trial.set_up(TrainingDuel.start(CATALOGUES.newest, trial.fighter, dummy))
    performer, habit, chain = (
        Performer(trial.moves),
        HABITS[trial.habit].make_dummy(Rng(0)),
        Chain(),
    )
    damage = 0
    for _ in range(LONGEST_DEMONSTRATION):
        for event in duel.tick((performer(duel), habit(duel))):
            chain.note(event, duel)
        if trial.steps_done(chain) == len(trial.moves):
            if not duel.fighters[1].combo:
                break
            damage = duel.fighters[1].combo_damage
    return damage


@cache
def advantage_on_block(catalogue: TournamentCatalogue, fighter: str, move: str) -> int | None:
    """From up close, or from a jump. There is none for a move that is not blocked there."""
    row = catalogue.fighters[fighter].moves[move]
    trial = Trial(fighter, (move,), LEAP if row.aerial else CLOSE, "block")
    duel = trial.set_up(TrainingDuel.start(catalogue, fighter, fighter))
    performer, habit = Performer(trial.moves), HABITS[trial.habit].make_dummy(Rng(0))
    for _ in range(LONGEST_DEMONSTRATION // 4):
        events = duel.tick((performer(duel), habit(duel)))
        if any(isinstance(event, Struck) and event.guarded for event in events):
            return advantage(duel)
    return None
