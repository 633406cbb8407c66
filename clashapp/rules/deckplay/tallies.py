"""What the career counts in every card game."""

from typing import Any

from clashapp.rules.career.journal import Tally
from clashapp.rules.career.tallies import peak
from clashapp.rules.deckplay import events
from clashapp.rules.phrases import phrase

_DAMAGE = events.EnemyDamaged, events.EnemyHarmed


def card_tallies(fight_starts: type) -> list[Tally[Any]]:
    turn = fight_starts, events.TurnStarted
    return [
        Tally("damage", _DAMAGE, lambda hit, _: hit.amount, label=phrase("Damage dealt")),
        Tally("turn_damage", _DAMAGE, lambda hit, _: hit.amount, turn, phrase("Best turn")),
        Tally(
            "blocked",
            events.BlowTaken,
            lambda blow, _: blow.blocked,
            label=phrase("Damage blocked"),
        ),
        Tally("cards", events.CardPlayed, label=phrase("Cards played")),
        Tally("turn_cards", events.CardPlayed, resets_on=turn),
        Tally("fight_wounds", events.BlowTaken, lambda blow, _: blow.damage, (fight_starts,)),
        peak("block", events.BlockGained, lambda gain, _: gain.block),
    ]


def stacks_of(status: str) -> Tally[Any]:
    """The most that any enemy has had. Its id is the status's."""
    return peak(status, events.StatusChanged, lambda now, _: now.total * (now.status == status))
