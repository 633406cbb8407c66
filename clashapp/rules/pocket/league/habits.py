"""How the trainers choose. A habit reads only what both sides can see, and never the dice."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from clashapp.rules.catalogue import table
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.battle import ENEMY, Move
from clashapp.rules.pocket.league.battle import BIG_MOVES, LeagueBattle
from clashapp.rules.pocket.league.damage import WEAK, edge_of
from clashapp.rules.pocket.league.lookahead import Odds, best_move

# How often a trainer keeps to the habit, where it applies.
FAITHFUL_PERCENT = 85
TIDE = ("strike", "guard", "burst")


@dataclass(frozen=True, slots=True)
class Habit:
    id: str
    name: str
    text: str
    # The moves that it calls for, the favourite first. The first that is legal is taken.
    choices: Callable[[LeagueBattle], tuple[Move, ...]]

    def odds(self, battle: LeagueBattle) -> Odds:
        legal = battle.enemy.moves()
        defaults = {move: odds for move, odds in _defaults(battle).items() if move in legal}
        choice = next((move for move in self.choices(battle) if move in legal), None)
        if choice is None:
            return defaults
        odds = Counter({move: odds * (100 - FAITHFUL_PERCENT) for move, odds in defaults.items()})
        odds[choice] += FAITHFUL_PERCENT * sum(defaults.values())
        return odds


def _defaults(battle: LeagueBattle) -> dict[Move, int]:
    """The odds of a trainer's moves when its habit does not apply."""
    defaults: dict[Move, int] = {"strike": 4, "burst": 4, "signature": 3}
    return defaults | {"heal": 3} if battle.enemy.front.is_low else defaults


def _eager(_battle: LeagueBattle) -> tuple[Move, ...]:
    return "burst", "strike"


def _tidal(battle: LeagueBattle) -> tuple[Move, ...]:
    return (TIDE[(battle.round - 1) % len(TIDE)],)


def _hot_headed(battle: LeagueBattle) -> tuple[Move, ...]:
    return BIG_MOVES if battle.player.last_move in BIG_MOVES else ("strike",)


def _doting(battle: LeagueBattle) -> tuple[Move, ...]:
    front = battle.enemy.front
    return ("heal",) if front.hp < front.wounds else ()


def _copycat(battle: LeagueBattle) -> tuple[Move, ...]:
    last = battle.player.last_move
    return tuple(battle.enemy.bench()) if last == "switch" else (last,)


def _wary(battle: LeagueBattle) -> tuple[Move, ...]:
    is_threatened = not battle.player.front.recharge and battle.enemy.last_move != "guard"
    return ("guard",) if is_threatened else ()


def _shifty(battle: LeagueBattle) -> tuple[Move, ...]:
    squad, threat = battle.enemy, battle.player.front
    edges = {slot: edge_of(squad.team[slot], threat) for slot in squad.bench()}
    refuges = sorted((slot for slot in edges if edges[slot] != WEAK), key=lambda s: -edges[s])
    flees = edge_of(squad.front, threat) == WEAK and squad.last_move != "switch"
    return tuple(refuges) if flees else ()


def _showy(_battle: LeagueBattle) -> tuple[Move, ...]:
    return "signature", "burst"


def _reading(battle: LeagueBattle) -> tuple[Move, ...]:
    legal = battle.player.moves()
    biggest = next(move for move in (*BIG_MOVES, "strike") if move in legal)
    return (best_move(battle, ENEMY, {biggest: 1}),)


# fmt: off
HABITS = table(
    Habit("eager", phrase("Eager"),
          phrase("Bursts the moment that Burst is charged."), _eager),
    Habit("tidal", phrase("Like the tide"),
          phrase("Goes Strike, Guard, Burst, and round again."), _tidal),
    Habit("hot_headed", phrase("Hot-headed"),
          phrase("Strikes, but repays a big move with one in the next round."), _hot_headed),
    Habit("doting", phrase("Doting"),
          phrase("Heals as soon as a creature is under half HP."), _doting),
    Habit("copycat", phrase("Copycat"),
          phrase("Does whatever you did in the last round."), _copycat),
    Habit("wary", phrase("Wary"),
          phrase("Guards while your Burst is charged, but never twice in a row."), _wary),
    Habit("shifty", phrase("Shifty"),
          phrase("Flees a type that beats his, but never twice in a row."), _shifty),
    Habit("showy", phrase("Showy"),
          phrase("Opens with each signature move, then Bursts when she can."), _showy),
    Habit("reading", phrase("Mind reader"),
          phrase("Expects your Burst, or else your signature move, and answers it."), _reading),
)
# fmt: on
