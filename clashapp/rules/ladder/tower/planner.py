"""How the good player fights. It tries each way to spend a turn on a copy with no draw pile."""

from collections.abc import Callable
from functools import cache

from clashapp.rules.ladder.rows import HEX
from clashapp.rules.ladder.tower.fight import Fight
from clashapp.rules.ladder.tower.rows import CHILL, EXPOSED, MIGHT, POISON, Card, EnemyType

# Judges a copy on which the turn has been played out.
Judge = Callable[[Fight], float]

# The damage of a turn spent on attacks, in each act, and what a point of strength adds to it.
PACE, PACE_OF_STRENGTH = (19, 26, 33), 3.5
# In HP: a point of energy next turn, a card drawn while there is energy to play it, a Hex less.
ENERGY, DRAW, LIFTED_HEX, VICTORY = 1.5, 1.6, 1.0, 3.0


def best_line(fight: Fight, judge: Judge) -> list[str]:
    """The cards to play, in order, before ending the turn."""
    return _search(fight, sorted(fight.hand, key=lambda card: _order(fight.card(card))), judge)[1]


def worth(fight: Fight) -> float:
    """The HP that the player can expect to have when this fight is won."""
    enemy, kind = fight.enemy, fight.enemy_type
    if not fight.hp:
        return -1000 - enemy.hp
    hp = fight.hp - 30 * fight.has_risen
    if not enemy.hp:
        return hp + VICTORY
    attack, blows = _threat(kind)
    might, poison, exposed, chill = map(fight.stacks, (MIGHT, POISON, EXPOSED, CHILL))
    pace, threat = PACE[kind.act] + PACE_OF_STRENGTH * fight.strength, attack + blows * might
    for card in map(fight.card, fight.powers):
        if power := card.power:
            pace, threat = pace + power.adds * card.amount, threat - power.stops * card.amount
    left: float = enemy.hp + fight.enemy_block
    left += 0 if fight.enemy_risen else kind.twists.get("regrowth", 0)
    left -= 0.25 * pace * min(exposed, 2)
    bites = min(poison, 1 + left / pace)
    turns = max(0, left - bites * (poison - (bites - 1) / 2)) / pace
    relief = 0.2 * threat * min(chill, turns) + 0.7 * fight.block
    return hp - max(threat, 3) * turns + relief + ENERGY * (fight.stored_energy + fight.echo)


def _search(fight: Fight, cards: list[str], judge: Judge) -> tuple[float, list[str]]:
    ended = fight.clone_without_piles()
    if fight.both_stand:
        ended.end_turn()
    best: tuple[float, list[str]] = judge(ended), []
    for place, name in enumerate(cards if fight.both_stand else ()):
        card = fight.card(name)
        if card.cost > fight.energy or name in cards[:place]:
            continue
        after = fight.clone_without_piles()
        after.play_card(after.hand.index(name))
        # An echo may fall on any card. Otherwise one order of each set of cards is enough.
        rest = cards[:place] * (fight.echo > 0) + cards[place + 1 :]
        value, line = _search(after, rest, judge)
        value += DRAW * card.draw * (after.energy > 0) + LIFTED_HEX * (name == HEX)
        if value > best[0]:
            best = value, [name, *line]
    return best


@cache
def _order(card: Card) -> tuple[object, ...]:
    """A key that sorts cards that prepare, such as Sunder, before those that gain from them."""
    cashes_in = card.bonus is not None or card.poison_factor * card.block_factor > 1
    sets_up = card.power is not None or card.strength > 0 or card.expose > 0
    return not (card.draw or card.energy), not sets_up, cashes_in, card.attacks, card.id


@cache
def _threat(enemy: EnemyType) -> tuple[float, float]:
    """The damage and the blows of an average turn. A long fight costs more than its damage."""
    pattern = enemy.pattern
    damage = sum(move.attack * move.blows + 2 * move.might for move in pattern)
    return damage / len(pattern), sum(move.blows for move in pattern if move.attack) / len(pattern)
