"""How the good player fights. It tries each way to spend a turn on a copy with no draw pile."""

from collections.abc import Callable
from functools import cache

from clashapp.rules.deckplay.moments import TurnEnds
from clashapp.rules.ladder.rows import HEX
from clashapp.rules.ladder.tower.commands import Command, Verb
from clashapp.rules.ladder.tower.fight import Fight
from clashapp.rules.ladder.tower.rows import (
    CHILL,
    CHILL_PERCENT,
    EXPOSED,
    MIGHT,
    POISON,
    Card,
    EnemyType,
    Rank,
    School,
)
from clashapp.rules.ladder.tower.state import Enemy

# Each card with the enemy that it is aimed at.
Line = list[tuple[str, int]]

# The damage of a turn spent on attacks, in each act, and what a point of strength adds to it.
PACE, PACE_OF_STRENGTH = (22, 34, 50), 4
# In HP: a point of energy next turn, a card drawn while there is energy to play it, and a win.
ENERGY, DRAW, VICTORY = 2.5, 2.2, 3.0
# What a potion must gain, in HP, to be drunk.
POTION_WORTH = {Rank.COMMON: 12, Rank.ELITE: 7, Rank.BOSS: 3}


class Judge:
    """Estimates the HP that will be left when a fight is won, if the turn ends as it stands."""

    def __init__(self, fight: Fight) -> None:
        trial, self._blows = fight.clone_without_piles(), dict[int, tuple[int, int]]()
        for place in fight.standing:
            trial.aim(place)
            trial.enemy.statuses.pop(CHILL, None)
            self._blows[place] = trial.intent.attack, trial.enemy_move.blows
        kin = sum(fight.card(card).school is School.HEX for card in fight.deck)
        self._hex_cost = 0.4 - 0.05 * min(kin, 6)
        self._pace = PACE[fight.act]

    def __call__(self, fight: Fight) -> float:
        if not fight.hp:
            return -1000
        hp = fight.hp - 20 * fight.has_risen
        if not fight.is_opposed:
            return hp + VICTORY
        strike = fight.wisp_strike() if fight.wisps else None
        wisps = fight.wisps * strike.damage * strike.strikes if strike else 0
        pace, stops = float(self._pace + PACE_OF_STRENGTH * fight.strength + wisps), 0.0
        block = float(fight.block)
        for card in map(fight.card, fight.powers):
            if power := card.power:
                stopped = power.stops * card.amount * (fight.wisps if power.is_per_wisp else 1)
                pace, stops = pace + power.adds * card.amount, stops + stopped
                block += stopped * (TurnEnds in power.on)
        incoming, turns, cost = 0, 0.0, 0.0
        for place in kill_order(fight):
            enemy, kind = fight.enemies[place], fight.catalogue.enemies[fight.enemies[place].id]
            poison, chill = enemy.statuses.get(POISON, 0), enemy.statuses.get(CHILL, 0)
            left: float = enemy.hp + enemy.block - wisps - poison - fight.bomb * (fight.fuse == 1)
            left += 0 if enemy.risen else kind.twists.get("regrowth", 0)
            wisps = 0
            if left <= 0:
                continue
            attack, blows = self._blows.get(place, (0, 0))
            incoming += (attack - attack * CHILL_PERCENT // 100 * (chill > 0)) * blows
            left -= 0.9 * fight.bomb * (fight.fuse > 1)
            left -= 0.25 * pace * min(enemy.statuses.get(EXPOSED, 1) - 1, 2)
            bites = max(0, min(poison - 1, turns + left / (pace + poison)))
            turns += max(0.05, (left - bites * (poison - (bites + 1) / 2)) / pace)
            threat = _threat(kind, enemy)
            cost += threat * (turns + 0.2 - 0.2 * min(max(0, chill - 1), turns))
        cost = max(0.25 * cost, cost - stops * turns)
        cost += self._hex_cost * min(turns, 5) * (fight.hand + fight.discard_pile).count(HEX)
        loss = max(0, incoming - block) + fight.collapse
        spare = 0.1 * max(0, fight.block - incoming)
        danger = 200 * (loss >= fight.hp)
        return hp - loss - cost - danger + spare + ENERGY * (fight.stored_energy + 1.5 * fight.echo)


def kill_order(fight: Fight) -> list[int]:
    """The most harm for the least HP comes first."""

    def ease(place: int) -> float:
        enemy = fight.enemies[place]
        left = enemy.hp + enemy.block - enemy.statuses.get(POISON, 0)
        return left / _threat(fight.catalogue.enemies[enemy.id], enemy) if left > 0 else 99

    standing = fight.standing
    return sorted(standing, key=ease) if len(standing) > 1 else standing


def best_line(fight: Fight, judge: Callable[[Fight], float]) -> tuple[float, Line]:
    """The cards to play, in order, before ending the turn."""
    cards = sorted(fight.hand, key=lambda card: _order(fight.card(card)))
    return _search(fight, cards, judge)


def best_potion(fight: Fight, rank: Rank, without: float) -> Command | None:
    """`without` is what the turn is worth if none is drunk."""
    is_full = len(fight.potions) >= fight.limits.potion_slots
    needed = POTION_WORTH[rank] * (0.6 if is_full else 1)
    if fight.enemy_turns > 1 and without > -100 and rank is Rank.COMMON:
        return None
    judge, target = Judge(fight), kill_order(fight)[0]
    for slot, key in enumerate(fight.potions):
        trial, potion = fight.clone_without_piles(), fight.catalogue.potions[key]
        trial.aim(target)
        trial.drink(slot)
        if without < -100 or potion.energy:
            gain = best_line(trial, judge)[0] - without
        else:
            gain = judge(trial) - judge(fight)
        if gain + DRAW * potion.draw >= max(needed, potion.heal):
            return Command(Verb.DRINK, slot, target)
    return None


def _search(fight: Fight, cards: list[str], judge: Callable[[Fight], float]) -> tuple[float, Line]:
    best: tuple[float, Line] = judge(fight), []
    if not fight.goes_on or fight.has_played_enough:
        return best
    target = kill_order(fight)[0]
    for place, name in enumerate(cards):
        card = fight.card(name)
        if card.cost > fight.energy or name in cards[:place]:
            continue
        after = fight.clone_without_piles()
        after.aim(target)
        after.play_card(after.hand.index(name))
        # An echo may fall on any card. Otherwise one order of each set of cards is enough.
        rest = cards[:place] * (fight.echo > 0) + cards[place + 1 :]
        value, line = _search(after, rest, judge)
        value += DRAW * card.draw * (1 if after.energy else 0.2)
        if value > best[0]:
            best = value, [(name, target), *line]
        if value >= fight.hp + VICTORY:  # Only a win that costs no HP is worth so much.
            break
    return best


@cache
def _order(card: Card) -> tuple[object, ...]:
    """A key that sorts cards that prepare, such as Sunder, before those that gain from them."""
    has_factor = card.poison_factor * card.block_factor > 1
    cashes_in = bool(card.bonus or card.block_bonus or card.action or has_factor)
    sets_up = card.power is not None or card.strength > 0 or card.expose > 0
    draws = (card.draw or card.energy) and not cashes_in
    return not draws, not sets_up, cashes_in, card.attacks, not card.echo, card.id


def _threat(kind: EnemyType, enemy: Enemy) -> float:
    damage, blows = _average_move(kind)
    return damage + blows * enemy.statuses.get(MIGHT, 0)


@cache
def _average_move(kind: EnemyType) -> tuple[float, float]:
    """Its damage and its blows. A long fight costs more than its damage."""
    moves = kind.pattern
    damage = sum(m.attack * m.blows + (2 + 3 * m.for_all) * m.might + m.heal / 2 for m in moves)
    return damage / len(moves), sum(move.blows for move in moves if move.attack) / len(moves)
