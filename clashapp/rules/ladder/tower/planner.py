"""How the good player fights. It tries each way to spend a turn on a copy with no draw pile."""

from collections.abc import Callable
from functools import cache

from clashapp.rules.ladder.tower.cards import CARDS, HEX
from clashapp.rules.ladder.tower.enemies import ENEMIES
from clashapp.rules.ladder.tower.fight import Fight

# Judges a copy on which the turn has been played out.
Judge = Callable[[Fight], float]

# The damage of a turn spent on attacks, in each act, and what a point of strength adds to it.
PACE, PACE_OF_STRENGTH = (19, 26, 33), 3.5
# For each point of a power: the damage that it adds to a turn, and the damage that it stops.
POWERS = {
    "rally": (8, 0),
    "miasma": (2.6, 0),
    "storm": (3.4, 0),
    "briar": (1.3, 0),
    "aegis": (0, 1),
}
# In HP: a point of energy next turn, a card drawn while there is energy to play it, a Hex less.
ENERGY, DRAW, LIFTED_HEX, VICTORY = 1.5, 1.6, 1.0, 3.0


def best_line(fight: Fight, judge: Judge) -> list[str]:
    """The cards to play, in order, before ending the turn."""
    return _search(fight, sorted(fight.hand, key=_order), judge)[1]


def worth(fight: Fight) -> float:
    """The HP that the player can expect to have when this fight is won."""
    enemy, kind = fight.enemy, fight.enemy_type
    if not fight.hp:
        return -1000 - enemy.hp
    hp = fight.hp - 30 * fight.has_risen
    if not enemy.hp:
        return hp + VICTORY
    attack, blows = _threat(enemy.id)
    pace, threat = PACE[kind.act] + PACE_OF_STRENGTH * fight.strength, attack + blows * enemy.might
    for card in map(CARDS.__getitem__, fight.powers):
        adds, stops = POWERS[card.base_id]
        pace, threat = pace + adds * card.amount, threat - stops * card.amount
    left: float = enemy.hp + fight.enemy_block
    left += 0 if fight.enemy_risen else kind.twists.get("regrowth", 0)
    left -= 0.25 * pace * min(enemy.exposed, 2)
    bites = min(enemy.poison, 1 + left / pace)
    turns = max(0, left - bites * (enemy.poison - (bites - 1) / 2)) / pace
    relief = 0.2 * threat * min(enemy.chill, turns) + 0.7 * fight.block
    return hp - max(threat, 3) * turns + relief + ENERGY * (fight.stored_energy + fight.echo)


def _search(fight: Fight, cards: list[str], judge: Judge) -> tuple[float, list[str]]:
    ended = _blind_copy(fight)
    if fight.both_stand:
        ended.end_turn()
    best: tuple[float, list[str]] = judge(ended), []
    for place, name in enumerate(cards if fight.both_stand else ()):
        card = CARDS[name]
        if card.cost > fight.energy or name in cards[:place]:
            continue
        after = _blind_copy(fight)
        after.play_card(after.hand.index(name))
        # An echo may fall on any card. Otherwise one order of each set of cards is enough.
        rest = cards[:place] * (fight.echo > 0) + cards[place + 1 :]
        value, line = _search(after, rest, judge)
        value += DRAW * card.draw * (after.energy > 0) + LIFTED_HEX * (card is HEX)
        if value > best[0]:
            best = value, [name, *line]
    return best


def _blind_copy(fight: Fight) -> Fight:
    """Its piles are empty, so it draws nothing that the player could not know."""
    blind = fight.twin()
    blind.draw_pile, blind.discard_pile, blind.played_pile = [], [], []
    return blind


@cache
def _order(name: str) -> tuple[object, ...]:
    """What sets up comes before what gains from it."""
    card = CARDS[name]
    cashes_in = card.bonus is not None or card.poison_factor * card.block_factor > 1
    sets_up = card.power is not None or card.strength > 0 or card.expose > 0
    return not (card.draw or card.energy), not sets_up, cashes_in, card.attacks, name


@cache
def _threat(enemy: str) -> tuple[float, float]:
    """The damage and the blows of an average turn. A long fight costs more than its damage."""
    pattern = ENEMIES[enemy].pattern
    damage = sum(move.attack * move.blows + 2 * move.might for move in pattern)
    return damage / len(pattern), sum(move.blows for move in pattern if move.attack) / len(pattern)
