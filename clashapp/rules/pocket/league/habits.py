"""How the trainers choose. A habit reads only what both sides can see, and never the dice."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from clashapp.rules.catalogue import table
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.battle import ENEMY, Move
from clashapp.rules.pocket.league.battle import LeagueBattle
from clashapp.rules.pocket.league.creature import LEARNED
from clashapp.rules.pocket.league.damage import STRONG, WEAK, edge_of
from clashapp.rules.pocket.league.lookahead import Odds, best_move
from clashapp.rules.pocket.league.round import BIG_MOVES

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
    defaults |= dict.fromkeys(LEARNED, 4)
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


def _stubborn(battle: LeagueBattle) -> tuple[Move, ...]:
    return BIG_MOVES if battle.round % 4 == 0 else ("strike",)


def _patient(battle: LeagueBattle) -> tuple[Move, ...]:
    return ("guard",) if battle.round % 2 else (*BIG_MOVES, "strike")


def _restless(battle: LeagueBattle) -> tuple[Move, ...]:
    return () if battle.round % 3 else tuple(battle.enemy.bench())


def _studious(_battle: LeagueBattle) -> tuple[Move, ...]:
    return *LEARNED, "burst", "strike"


def _finisher(battle: LeagueBattle) -> tuple[Move, ...]:
    prey = battle.player.front
    return BIG_MOVES if prey.hp < prey.wounds else ("strike",)


def _pouncing(battle: LeagueBattle) -> tuple[Move, ...]:
    has_paused = battle.player.last_move in ("guard", "heal", "switch")
    return BIG_MOVES if has_paused else (*LEARNED, "strike")


def _hunting(battle: LeagueBattle) -> tuple[Move, ...]:
    squad, prey = battle.enemy, battle.player.front
    hunters = [slot for slot in squad.bench() if edge_of(squad.team[slot], prey) == STRONG]
    stays = edge_of(squad.front, prey) == STRONG or squad.last_move == "switch"
    return () if stays else tuple(hunters)


def _diving(battle: LeagueBattle) -> tuple[Move, ...]:
    return ("guard",) if battle.enemy.last_move in BIG_MOVES else (*BIG_MOVES, *LEARNED)


def _learning(battle: LeagueBattle) -> tuple[Move, ...]:
    last = battle.player.last_move
    return (best_move(battle, ENEMY, {last if last in battle.player.moves() else "strike": 1}),)


# fmt: off
WILD = Habit("wild", phrase("Wild"),
             phrase("Get it down to {hp} HP by round {round} to recruit it. "
                    "It runs off if anyone faints."), lambda _battle: ())
HABITS = table(
    Habit("eager", phrase("Eager"),
          phrase("Uses Burst as soon as it is ready."), _eager),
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
    Habit("stubborn", phrase("Busy as a bee"),
          phrase("Strikes three times, and makes a big move in every fourth round."), _stubborn),
    Habit("patient", phrase("Patient"),
          phrase("Guards in odd rounds, and hits as hard as he can in even ones."), _patient),
    Habit("restless", phrase("Restless"), phrase("Switches in every third round."), _restless),
    Habit("studious", phrase("By the book"),
          phrase("Uses each learned move that is ready, then Burst, then Strike."), _studious),
    Habit("finisher", phrase("Slow cooker"),
          phrase("Strikes, and saves the big moves until you are under half HP."), _finisher),
    Habit("pouncing", phrase("Storm chaser"),
          phrase("Makes a big move only after you Guard, Heal or switch."), _pouncing),
    Habit("hunting", phrase("Stargazer"),
          phrase("Switches to a type that beats yours, but never twice in a row."), _hunting),
    Habit("diving", phrase("Deep diver"),
          phrase("Makes a big move when she can, and Guards after each."), _diving),
    Habit("learning", phrase("Quick study"),
          phrase("Expects your last move again, or else a Strike, and answers it."), _learning),
)
# fmt: on
