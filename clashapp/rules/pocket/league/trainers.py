"""The eight trainers and the Champion, and the order in which a run meets them."""

from dataclasses import dataclass
from functools import lru_cache

from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.battle import Move
from clashapp.rules.pocket.league import habits
from clashapp.rules.pocket.league.battle import LeagueBattle
from clashapp.rules.pocket.league.habits import Habit
from clashapp.rules.pocket.league.party import Entrant, Party
from clashapp.rules.rng import Rng


@dataclass(frozen=True, slots=True)
class Leader:
    """The id also names the trainer's portrait and arena."""

    id: str
    name: str
    arena: str
    greeting: str
    habit: Habit
    squad: tuple[str, ...]
    # Trainers of one tier come in any order.
    tier: int

    def party(self, stage: int) -> Party:
        return Party([Entrant.fresh(species, LEVELS[stage]) for species in self.squad])

    def move(self, battle: LeagueBattle, rng: Rng) -> Move:
        odds = self.habit.odds(battle)
        return list(odds)[rng.weighted(list(odds.values()))]


# fmt: off
LEADERS = {leader.id: leader for leader in (
    Leader("pip", "Pip", phrase("Pumpkin Patch"),
           phrase("I only know one trick, but it is a big one!"),
           habits.EAGER, ("puffcap", "emberwing"), tier=0),
    Leader("marina", "Marina", phrase("Coral Cove"),
           phrase("In, out and crash. The sea never tires of it."),
           habits.TIDAL, ("drizzlefin", "umbracoil"), tier=1),
    Leader("bram", "Bram", phrase("Cinder Forge"),
           phrase("Go on, hit me. See what happens."),
           habits.HOT_HEADED, ("cindershell", "mosshorn", "emberwing"), tier=2),
    Leader("fern", "Fern", phrase("Toadstool Glade"),
           phrase("Not one scratch on my darlings, please."),
           habits.DOTING, ("mosshorn", "drizzlefin", "puffcap"), tier=2),
    Leader("echo", "Echo", phrase("Crystal Hollow"),
           phrase("After you. After you. After you."),
           habits.COPYCAT, ("glimmerboo", "puffcap", "umbracoil"), tier=2),
    Leader("isolde", "Isolde", phrase("Frostgate"),
           phrase("I see that Burst of yours. Try it."),
           habits.WARY, ("glimmerboo", "cindershell", "drizzlefin"), tier=3),
    Leader("zahir", "Zahir", phrase("Mirage Dunes"),
           phrase("Aim where I will be, and not where I am."),
           habits.SHIFTY, ("umbracoil", "emberwing", "drizzlefin"), tier=3),
    Leader("vesper", "Vesper", phrase("Moonlit Yard"),
           phrase("Why save the best for last?"),
           habits.SHOWY, ("duskimp", "puffcap", "cindershell"), tier=3),
    Leader("aurelia", "Aurelia", phrase("Sky Temple"),
           phrase("Everyone reaches for their best move. Will you?"),
           habits.READING, ("cindershell", "glimmerboo", "duskimp"), tier=4),
)}
# fmt: on
# The level of the trainer's creatures, by stage.
LEVELS = (1, 2, 2, 5, 9, 14, 18, 22, 25)
LAST_STAGE = len(LEADERS) - 1


@lru_cache(maxsize=4)
def road(seed: int) -> tuple[Leader, ...]:
    shuffled = Rng.seeded(seed, "road").shuffled(list(LEADERS.values()))
    return tuple(sorted(shuffled, key=lambda leader: leader.tier))
