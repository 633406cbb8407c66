"""The ten ascensions. Each adds its rule to those below it."""

from clashapp.rules.deckplay.effects import Hook
from clashapp.rules.deckplay.events import Event
from clashapp.rules.deckplay.moments import FightBegins, FightIsWon, TurnBegins
from clashapp.rules.ladder.rows import HEX
from clashapp.rules.ladder.tower import moments as tower
from clashapp.rules.ladder.tower.fight import Fight
from clashapp.rules.ladder.tower.rows import MIGHT, Ascension, Rank
from clashapp.rules.ladder.tower.second.relics import changing
from clashapp.rules.phrases import phrase


def _toughen(rank: Rank) -> Hook:
    def hook(_fight: Fight, amount: int, appears: tower.EnemyAppears) -> None:
        appears.hp_percent += amount * (appears.rank is rank)

    return hook


def _curse(fight: Fight, amount: int, _begins: tower.RunBegins) -> None:
    fight.deck += [HEX] * amount


def _heal_less(_fight: Fight, amount: int, won: FightIsWon) -> None:
    won.heal_percent = min(won.heal_percent, amount)


def _enrage(fight: Fight, amount: int, _turn: TurnBegins) -> list[Event]:
    is_due = fight.enemy_turns and not fight.enemy_turns % amount
    return fight.inflict_all(MIGHT, 1) if is_due else []


def _arm_bosses(fight: Fight, amount: int, _begins: FightBegins) -> list[Event]:
    return fight.inflict(MIGHT, amount) if fight.enemy_type.rank is Rank.BOSS else []


_LIMITS = tower.LimitsAreRead

# fmt: off
ASCENSIONS = (
    Ascension("elites", "", "👹", phrase("Elites have {amount}% more HP."),
              {tower.EnemyAppears: _toughen(Rank.ELITE)}, 20),
    Ascension("sleep", "", "💤", phrase("Sleep heals {amount}% less."),
              {_LIMITS: changing("sleep_percent", -30)}, 30),
    Ascension("prices", "", "💰", phrase("Traders charge {amount}% more."),
              {_LIMITS: changing("price_percent")}, 25),
    Ascension("hex", "", "🕯️", phrase("You start with a Hex in your deck."),
              {tower.RunBegins: _curse}, 1),
    Ascension("commons", "", "🐀", phrase("Common enemies have {amount}% more HP."),
              {tower.EnemyAppears: _toughen(Rank.COMMON)}, 12),
    Ascension("victory", "", "💔", phrase("Beating a boss heals only {amount}% of your HP."),
              {FightIsWon: _heal_less}, 35),
    Ascension("potions", "", "🧪", phrase("You can carry one potion fewer."),
              {_LIMITS: changing("potion_slots", -1)}, 1),
    Ascension("bosses", "", "👑", phrase("Bosses have {amount}% more HP."),
              {tower.EnemyAppears: _toughen(Rank.BOSS)}, 10),
    Ascension("patience", "", "⏳", phrase("Enemies gain 1 might after every {amount} turns."),
              {TurnBegins: _enrage}, 4),
    Ascension("wrath", "", "💢", phrase("Bosses start with {amount} might."),
              {FightBegins: _arm_bosses}, 2),
)
# fmt: on
