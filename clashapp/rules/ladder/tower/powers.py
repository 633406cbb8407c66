"""What a power card leaves behind for the rest of a fight. Some relics do the same."""

from clashapp.rules.deckplay.events import Event
from clashapp.rules.deckplay.moments import BlowLands, CardIsPlayed, TurnBegins, TurnEnds
from clashapp.rules.ladder.fight import STRENGTH
from clashapp.rules.ladder.tower.fight import Fight
from clashapp.rules.ladder.tower.rows import POISON, Power
from clashapp.rules.phrases import phrase


def hurt_enemy(fight: Fight, amount: int, _moment: object) -> list[Event]:
    return fight.damage_enemy(amount)


def gain_block(fight: Fight, amount: int, _moment: object) -> list[Event]:
    return fight.gain_block(amount)


def gain_strength(fight: Fight, amount: int, _moment: object) -> list[Event]:
    return fight.gain(STRENGTH, amount)


def add_poison(fight: Fight, amount: int, _moment: object) -> list[Event]:
    return fight.inflict(POISON, amount) if fight.enemy.hp else []


# fmt: off
RALLY = Power("rally", phrase("Rally"), "🚩", phrase("Gain {amount} attack each turn."),
              {TurnBegins: gain_strength}, adds=8)
MIASMA = Power("miasma", phrase("Miasma"), "☣️", phrase("Inflict {amount} poison each turn."),
               {TurnEnds: add_poison}, adds=2.6)
AEGIS = Power("aegis", phrase("Aegis"), "🏰", phrase("Gain {amount} block each turn."),
              {TurnEnds: gain_block}, stops=1)
BRIAR = Power("briar", phrase("Briar"), "🌹",
              phrase("Deal {amount} damage to whoever strikes you."),
              {BlowLands: hurt_enemy}, adds=1.3)
STORM = Power("storm", phrase("Storm"), "🌩️", phrase("Each card also deals {amount} damage."),
              {CardIsPlayed: hurt_enemy}, adds=3.4)
# fmt: on
