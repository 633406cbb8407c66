"""Who waits in each round of Card Clash, and what beating them pays."""

from dataclasses import dataclass
from functools import lru_cache

from clashapp.rules.card import patterns as moves
from clashapp.rules.card.patterns import Move
from clashapp.rules.phrases import phrase

LAST_ROUND = 10_000
BOSS_EVERY = 10
BOSS_HP_PERCENT, BOSS_DAMAGE_PERCENT = 215, 125
BOSS_GOLD = range(500, 1001)
THREAT_PERCENT_A_WIN = 3
ENRAGE_TURN, ENRAGE_PERCENT_A_TURN = 8, 25
VICTORY_HEAL_PERCENT = 20
# A new run may skip all rounds up to one that was won within this many turns.
OUTGROWN_TURNS = 1


@dataclass(frozen=True, slots=True)
class EnemyType:
    id: str
    name: str
    # Its moves, in a cycle. A boss has a second cycle, from the turn after it falls to half HP.
    phases: tuple[tuple[Move, ...], ...]
    # How to meet it, for the collection.
    advice: str


# fmt: off
TYPES = (
    EnemyType("dummy", phrase("Training Dummy"), ((moves.SWING,),),
              phrase("It has no tricks. Use the round to heal.")),
    EnemyType("goblin", phrase("Goblin Duelist"), ((moves.FLURRY, moves.RIPOSTE),),
              phrase("Meet his Riposte with one big card, or with cards that do not attack.")),
    EnemyType("witch", phrase("Crystal Witch"), ((moves.WARD, moves.HEX),),
              phrase("Burn and Doom ignore her shield, and Chill weakens her Hex.")),
    EnemyType("captain", phrase("Iron Captain"), ((moves.WIND_UP, moves.CRUSH),),
              phrase("Hold your best cards while he winds up, then stagger him or block.")),
    EnemyType("banker", phrase("Dragon Banker"), ((moves.LEVY, moves.COLLECT),),
              phrase("Let nothing through, and finish before the interest grows.")),
)
BOSSES = (
    EnemyType("tyrant", phrase("Hoard Tyrant"),
              ((moves.FLURRY, moves.HOARD), (moves.AVALANCHE, moves.WIND_UP)),
              phrase("Have your heaviest cards in hand when he falls to half HP.")),
    EnemyType("lich", phrase("Lich Regent"),
              ((moves.DRAIN, moves.HEX), (moves.RITE, moves.WARD)),
              phrase("Cash in your statuses before Grave Rite removes them.")),
    EnemyType("eclipse", phrase("Eclipse Sovereign"),
              ((moves.RIPOSTE, moves.GLOOM), (moves.WIND_UP, moves.TOTALITY)),
              phrase("Attack during the wind-up, and defend on the next turn.")),
)
# fmt: on


def is_boss(round_number: int) -> bool:
    return round_number % BOSS_EVERY == 0


def enemy_type(round_number: int) -> EnemyType:
    if is_boss(round_number):
        return BOSSES[(round_number // BOSS_EVERY - 1) % len(BOSSES)]
    return TYPES[(round_number - 1) % len(TYPES)]


def first_round_of(enemy: EnemyType) -> int:
    return (BOSSES.index(enemy) + 1) * BOSS_EVERY if enemy in BOSSES else TYPES.index(enemy) + 1


def threat_percent(round_number: int) -> int:
    """How much stronger enemies are, for the rounds won in this run."""
    return THREAT_PERCENT_A_WIN * (round_number - 1)


def _scaled(hundredths: int, round_number: int, boss_percent: int) -> int:
    usual = hundredths * (100 + threat_percent(round_number)) // 10_000
    return usual * boss_percent // 100 if is_boss(round_number) else usual


@lru_cache
def enemy_hp(number: int) -> int:
    return _scaled(1850 + 420 * number + 37 * number * number, number, BOSS_HP_PERCENT)


@lru_cache
def enemy_damage(number: int) -> int:
    return _scaled(630 + 84 * number + 3 * number * number // 2, number, BOSS_DAMAGE_PERCENT)


def victory_gold(round_number: int) -> int:
    return 40 + 6 * round_number + round_number * round_number // 6


def victory_xp(round_number: int) -> int:
    return 22 + 3 * round_number
