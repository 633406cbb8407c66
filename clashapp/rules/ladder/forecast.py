"""What a card or the enemy would do now. Each is found by playing it on a copy."""

from copy import deepcopy
from typing import NamedTuple

from clashapp.rules.deckplay.events import BlockGained, EnemyAttacked, EnemyDamaged
from clashapp.rules.ladder.content import CARDS, UPGRADES
from clashapp.rules.ladder.events import EnemyBlocked
from clashapp.rules.ladder.run import Run


class CardForecast(NamedTuple):
    # With what the enemy's block takes.
    damage: int
    block: int


def of_card(run: Run, card_id: str) -> CardForecast:
    """One that is too dear for now is played with just enough energy."""
    trial = _in_battle(run)
    trial.hand, trial.energy = [card_id], max(trial.energy, CARDS[card_id].cost, 1)
    events = trial.play(0)
    return CardForecast(
        sum(e.amount for e in events if isinstance(e, EnemyDamaged | EnemyBlocked)),
        sum(e.amount for e in events if isinstance(e, BlockGained)),
    )


def of_offer(run: Run, index: int) -> CardForecast:
    """What an offered card would do as the next battle begins."""
    trial, card = deepcopy(run), UPGRADES[run.offers[index]].card
    trial.choose_upgrade(index)
    return of_card(trial, card.id) if card else CardForecast(0, 0)


def of_attack(run: Run) -> int:
    trial = _in_battle(run)
    trial.energy = 0
    return sum(e.blocked + e.damage for e in trial.end_turn() if isinstance(e, EnemyAttacked))


def _in_battle(run: Run) -> Run:
    """The screen still shows a battle that the rules have ended."""
    trial = deepcopy(run)
    trial.hp, trial.enemy.hp, trial.offers = max(1, run.hp), max(1, run.enemy.hp), []
    return trial
