"""Rules that weapons, the best gear and the boons add to a battle, and the gear's table."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from clashapp.rules.card import moments
from clashapp.rules.card.stats import Stats
from clashapp.rules.deckplay.effects import Effect
from clashapp.rules.deckplay.events import Event
from clashapp.rules.deckplay.fight import CardFight, Sides
from clashapp.rules.deckplay.moments import (
    BlockFades,
    TurnBegins,
    TurnEnds,
)
from clashapp.rules.phrases import phrase

COSTLY = 3


class Turn(Sides, Protocol):
    turn: int
    cards_played: int
    attacks_played: int


class PerkFight(CardFight):
    """What a perk may read, beyond the steps of any card fight."""

    __slots__ = ()

    @property
    def sides(self) -> Turn:
        raise NotImplementedError

    def enemy_health(self) -> tuple[int, int]:
        """The enemy's HP, and its maximum HP."""
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Perk(Effect):
    # It fills `{amount}` in the text, and is passed to the hooks.
    amount: int = 0
    # It picks the colour of a boon's card.
    element: str = "strike"
    # A few words for the face of a weapon.
    gist: str = ""
    # A perk with these has no text of its own.
    stats: Stats = field(default_factory=Stats)


def keep_block(_fight: PerkFight, percent: int, moment: BlockFades) -> None:
    moment.kept = min(moment.left, moment.kept + moment.left * percent // 100)


def open_with_energy(fight: PerkFight, amount: int, moment: TurnBegins) -> None:
    moment.energy += amount * (fight.sides.turn == 1)


def refund_costly_card(fight: PerkFight, amount: int, moment: moments.CardIsPaid) -> list[Event]:
    """A costly card gives energy back. At most 2 of its 3 return, so a turn still ends."""
    return fight.gain_energy(amount) if moment.card.cost >= COSTLY else []


def block_from(status: str) -> Callable[[PerkFight, int, object], list[Event]]:
    return lambda fight, percent, _: fight.gain_block(fight.stacks(status) * percent // 100)


def _prick_with_defence(fight: PerkFight, amount: int, moment: moments.CardIsPaid) -> list[Event]:
    return fight.harm_enemy("oak_wand", amount) if moment.card.block or moment.card.heal else []


def _burn_with_cheap_attack(
    fight: PerkFight, stacks: int, moment: moments.CardIsPaid
) -> list[Event]:
    return fight.inflict("burn", stacks) if moment.card.is_attack and moment.card.cost == 1 else []


def _shock_with_first_attack(
    fight: PerkFight, percent: int, moment: moments.CardIsPaid
) -> list[Event]:
    shock = moment.card.damage * percent // 100
    return fight.harm_enemy("storm_trident", shock) if fight.sides.attacks_played == 1 else []


def _burn_with_costly_card(
    fight: PerkFight, percent: int, moment: moments.CardIsPaid
) -> list[Event]:
    card = moment.card
    return fight.inflict("burn", card.damage * percent // 100) if card.cost > 1 else []


def _cast_again(fight: PerkFight, place: int, moment: moments.CardIsPaid) -> None:
    moment.casts += fight.sides.cards_played == place and not moment.card.energy


def _block_from_energy(fight: PerkFight, percent: int, _moment: object) -> list[Event]:
    return fight.gain_block(fight.sides.energy * fight.most_hp * percent // 100)


def _carry_energy(fight: PerkFight, most: int, moment: TurnBegins) -> None:
    moment.energy += min(most, fight.sides.energy)


def _keep_stacks(_fight: PerkFight, percent: int, moment: moments.StacksAreConsumed) -> None:
    moment.kept = moment.stacks * percent // 100


# A perk has the id of the item that gives it.
# fmt: off
GEAR_PERKS = {perk.id: perk for perk in (
    Perk("oak_wand", phrase("Bramble"), "🌿",
         phrase("Cards that block or heal also deal {amount} damage."),
         {moments.CardIsPaid: _prick_with_defence}, 1, gist=phrase("Defending deals damage.")),
    Perk("ember_blade", phrase("Hot Edge"), "🗡️",
         phrase("Attacks that cost 1 also add {amount} Burn."),
         {moments.CardIsPaid: _burn_with_cheap_attack}, 1, gist=phrase("Cheap attacks burn.")),
    Perk("storm_trident", phrase("Lightning"), "🔱",
         phrase("Each turn’s first attack deals {amount}% more, past any shield."),
         {moments.CardIsPaid: _shock_with_first_attack}, 30, gist=phrase("Opens with lightning.")),
    Perk("dragonbone_wand", phrase("Dragonfire"), "🔥",
         phrase("A card that costs 2 or more adds {amount}% of its damage as Burn."),
         {moments.CardIsPaid: _burn_with_costly_card}, 15, gist=phrase("Costly cards burn.")),
    Perk("starfall_scepter", phrase("Twin Star"), "🌠",
         phrase("Each turn, card number {amount} is cast twice."),
         {moments.CardIsPaid: _cast_again}, 3, gist=phrase("Casts a card twice.")),
    Perk("sun_mantle", phrase("Noon Rest"), "🌞",
         phrase("At End Turn, each unspent energy gives block worth {amount}% of your max HP."),
         {TurnEnds: _block_from_energy}, 15),
    Perk("astral_aegis", phrase("Starwall"), "🌌",
         phrase("Keep {amount}% of your unused block."),
         {BlockFades: keep_block}, 60),
    Perk("shadow_dice", phrase("High Roller"), "🎲",
         phrase("A card that costs 3 or more gives {amount} energy back."),
         {moments.CardIsPaid: refund_costly_card}, 1),
    Perk("eon_glass", phrase("Stored Hours"), "⏳",
         phrase("Up to {amount} unspent energy carries into the next turn."),
         {TurnBegins: _carry_energy}, 4),
    Perk("mana_owl", phrase("First Light"), "🦉",
         phrase("Each battle starts with {amount} extra energy."),
         {TurnBegins: open_with_energy}, 1),
    Perk("void_dragon", phrase("Lingering"), "🐉",
         phrase("A card that uses up a status leaves {amount}% of it."),
         {moments.StacksAreConsumed: _keep_stacks}, 30),
)}
# fmt: on
