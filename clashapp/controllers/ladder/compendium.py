"""Arcane Ladder's cards and enemies, for the compendium."""

from clashapp.controllers.career.subjects import Description, Table, note
from clashapp.controllers.ladder import wording
from clashapp.controllers.ladder.guide import explain_card
from clashapp.rules.catalogue import table
from clashapp.rules.ladder.catalogue import CATALOGUES
from clashapp.rules.ladder.rows import Card, EnemyType
from clashapp.rules.phrases import phrase
from clashapp.text import tr


def _card(card: Card) -> Description:
    text = wording.card_text(card, card.damage + card.strength, card.block)
    face = tr(card.name), text, card.icon, card.cost, card.kind.value
    return Description(*face, details=explain_card(card))


def _enemy(enemy: EnemyType) -> Description:
    catalogue = CATALOGUES.newest
    battle = catalogue.enemies.index(enemy) + 1
    twists = [
        note(
            twist.icon,
            tr("Ladder {level}: {twist}", level=level, twist=tr(twist.name)),
            wording.twist_text(twist),
        )
        for level, twist in enumerate(catalogue.twists.values(), 1)
        if enemy.id in twist.enemies
    ]
    return Description(
        tr(enemy.name),
        tr("{hp} HP. It attacks for {attack}.", hp=enemy.hp, attack=enemy.attack),
        element="enemy",
        notes=twists,
        hint=tr("Reach battle {battle} to meet it.", battle=battle),
    )


TABLES = (
    Table("card", phrase("Cards"), lambda: CATALOGUES.newest.cards, _card),
    Table("enemy", phrase("Enemies"), lambda: table(*CATALOGUES.newest.enemies), _enemy),
)
