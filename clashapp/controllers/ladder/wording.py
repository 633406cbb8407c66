"""Arcane Ladder's content and refusals in words, made from the numbers that they play with."""

from enum import Enum

from clashapp.rules.checks import Refused
from clashapp.rules.ladder.catalogue import CATALOGUES
from clashapp.rules.ladder.fight import Twist
from clashapp.rules.ladder.rows import Card, Upgrade
from clashapp.rules.ladder.run import Refusal
from clashapp.rules.ladder.state import Phase
from clashapp.rules.phrases import phrase
from clashapp.text import listed, tr

PROMPTS = {
    Phase.PLAYER_TURN: phrase("Pick a card. Defeat enemies to climb the ladder."),
    Phase.ENEMY_TURN: phrase("Your turn is over."),
    Phase.UPGRADE: phrase("Victory! Choose an upgrade to climb on."),
    Phase.WON: phrase("The crown is yours."),
    Phase.LOST: phrase("Your climb ends here."),
}
REFUSALS: dict[Enum, str] = {
    Refusal.NO_SUCH_CARD: phrase("There is no such card in your hand."),
    Refusal.NO_SUCH_OFFER: phrase("That upgrade is not on offer."),
    Refusal.TOO_LITTLE_ENERGY: phrase("Not enough energy for that card."),
    Refusal.OUT_OF_TURN: PROMPTS[Phase.ENEMY_TURN],
}


def prompt(phase: Phase) -> str:
    return tr(PROMPTS[phase])


def refusal(refused: Refused) -> str:
    return tr(REFUSALS[refused.reason])


def card_text(card: Card, damage: int, block: int) -> str:
    """`damage` and `block` include the run's bonuses."""
    return tr(
        card.text,
        damage=damage,
        block=block,
        heal=card.heal,
        strength=card.strength,
        weaken=card.weaken,
        stored_energy=card.stored_energy,
    )


def _fill(text: str, upgrade: Upgrade) -> str:
    card = tr(upgrade.card.name) if upgrade.card else ""
    return tr(text, damage=upgrade.damage, block=upgrade.block, max_hp=upgrade.max_hp, card=card)


def upgrade_name(upgrade: Upgrade) -> str:
    return _fill(upgrade.name, upgrade)


def boon_text(upgrade: Upgrade) -> str:
    return _fill(upgrade.text, upgrade)


def twist_text(twist: Twist) -> str:
    return tr(twist.text, amount=twist.amount)


def named_twist(twist: Twist) -> str:
    return tr("{twist}: {effect}", twist=tr(twist.name), effect=twist_text(twist))


def twist_with_bearers(twist: Twist) -> str:
    enemies = CATALOGUES.newest.enemies
    bearers = listed([tr(enemy.name) for enemy in enemies if enemy.id in twist.enemies])
    return tr("{enemies}. {effect}", enemies=bearers, effect=twist_text(twist))
