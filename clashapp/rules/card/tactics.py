"""How Card Clash's skilled computer players choose a card. They see only what the screen shows."""

from clashapp.rules.card import enemies
from clashapp.rules.card.cards import Card
from clashapp.rules.card.game import Game
from clashapp.rules.card.statuses import STATUSES
from clashapp.rules.rng import Rng

USUAL_TURNS = 4
KILL = 10**18


class Appraisal:
    """Puts each effect of a card in terms of damage, as the battle stands."""

    def __init__(self, game: Game) -> None:
        run, self._stats = game.run, game.stats()
        self._game, self._run, self._move, self._plan = game, run, run.move, game.intent
        most, self._usual = enemies.enemy_hp(run.round), enemies.enemy_damage(run.round)
        self._ticking = sum(STATUSES[key].damage * n for key, n in run.enemy.statuses.items())
        self._block = run.block + self._stats.start_block
        self._incoming = self._through(self._plan.attack, self._block)
        # A turn's damage shortens the battle by one attack, which gives the price of HP.
        self._turn = max(most / USUAL_TURNS, self._ticking)
        self._turns_left = min(USUAL_TURNS + 1, run.enemy.hp / self._turn)
        wounds = 1 - (run.hp - self._incoming) / self._stats.max_hp
        self._hp = self._turn / self._usual * (5 if wounds >= 1 else 0.8 + 1.5 * wounds)
        self._hp *= 1 + (self._move.drain > 0) / 2 + (self._move.curse > 0) / 4

    @property
    def is_won(self) -> bool:
        """Whether the statuses will finish the enemy before it attacks."""
        return self._ticking >= self._run.enemy.hp

    def worth(self, card: Card) -> float:
        run, damage, heal = self._run, card.damage, card.heal
        stacks = dict(card.inflicts)
        if payoff := card.payoff:
            gain = self._game.worth_of(payoff)
            damage, heal = (
                (damage, heal + gain) if payoff.gives == "heal" else (damage + gain, heal)
            )
            if payoff.consumes:
                stacks[payoff.source] = -self._game.stacks(payoff.source)
        ticking = sum(STATUSES[status].damage * n for status, n in stacks.items())
        weakening = sum(STATUSES[status].weakening * n for status, n in stacks.items())
        healed = min(heal, self._stats.max_hp - run.hp)
        landed = damage if card.breaks_shield else max(0, damage - run.enemy_block)
        if self.is_won:
            return healed + card.gold if not (card.is_attack and card.cost > 1) else 0
        if landed + self._ticking + ticking >= run.enemy.hp:
            return KILL

        attack = self._attack_after(card, damage, weakening)
        spared = self._incoming - self._through(attack, self._block + card.block)
        lasting = ticking * max(1, self._turns_left)
        lasting += weakening * self._hp * max(0, self._turns_left - 1) * 0.7
        harm = landed + (damage - landed) / 3 + lasting
        extras = card.gold / 4 + card.energy * self._turn / self._stats.energy
        return (harm + self._hp * (spared + 0.8 * healed) + extras) / card.cost

    def _attack_after(self, card: Card, damage: int, weakening: int) -> float:
        attack: float = self._plan.attack + card.is_attack * self._move.riposte * self._usual / 100
        if needed := self._run.damage_to_stagger:
            is_in_reach = damage * self._run.energy >= needed * card.cost
            attack -= is_in_reach * attack / 2 * min(1, damage / needed)
        return max(0, attack - weakening)

    def _through(self, attack: float, block: int) -> float:
        return max(attack - block, attack * self._move.piercing / 100)


def best_card(game: Game, playable: list[int], _rng: Rng) -> int | None:
    """None ends the turn, when each card would do more harm than good."""
    appraisal, hand = Appraisal(game), game.run.hand
    worths = {card: appraisal.worth(game.card(card)) for card in dict.fromkeys(hand)}
    best = max(playable, key=lambda place: worths[hand[place]])
    return best if worths[hand[best]] >= 0 else None
