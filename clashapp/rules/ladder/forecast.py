"""What a card or the enemy would do now. Each is found by playing it on a copy."""

from typing import NamedTuple

from clashapp.rules.deckplay.events import BlockGained, EnemyBlocked, EnemyDamaged
from clashapp.rules.deckplay.fight import blows_in
from clashapp.rules.ladder.run import Run


class CardForecast(NamedTuple):
    # It includes what the enemy's block takes.
    damage: int
    block: int


def of_card(run: Run, card_id: str) -> CardForecast:
    """What the card would do now. One that costs too much is given the energy it needs."""
    trial = _in_battle(run)
    trial.hand, trial.energy = [card_id], max(trial.energy, run.card(card_id).cost, 1)
    events = trial.play(0)
    return CardForecast(
        sum(e.amount for e in events if isinstance(e, EnemyDamaged | EnemyBlocked)),
        sum(e.amount for e in events if isinstance(e, BlockGained)),
    )


def of_offer(run: Run, index: int) -> CardForecast:
    """What an offered card would do as the next battle begins."""
    trial, card = run.clone(), run.offered[index].card
    trial.choose_upgrade(index)
    return of_card(trial, card.id) if card else CardForecast(0, 0)


def of_attack(run: Run) -> int:
    trial = _in_battle(run)
    trial.energy = 0
    return sum(blows_in(trial.end_turn()))


def _in_battle(run: Run) -> Run:
    """A copy in which both sides stand, as the screen may still show a battle that is over."""
    trial = run.clone()
    trial.hp, trial.enemy.hp, trial.offers = max(1, run.hp), max(1, run.enemy.hp), []
    return trial
