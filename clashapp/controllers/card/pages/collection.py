"""All that there is to find, and the enemies that have been met."""

from clashapp.controllers.card import compendium, faces, wording
from clashapp.controllers.card.guide import explain_card
from clashapp.controllers.career.subjects import subject_of
from clashapp.controllers.shelves.face import face_of, silhouette_of
from clashapp.controllers.shelves.page import (
    NO_DETAIL,
    Caption,
    Choices,
    Detail,
    Entry,
    Page,
    Shelf,
)
from clashapp.rules.card.cards import CARDS
from clashapp.rules.card.game import Game
from clashapp.rules.card.items import ITEMS
from clashapp.text import tr


def _prize(game: Game, prize: str) -> Entry:
    """Unlike the compendium, it shows what is missing, and the player's own figures."""
    hero, face = game.hero, faces.of_prize(game, prize)
    if prize in hero.items or hero.copies(prize):
        return Entry(prize, face, tr("Found"))
    if prize in ITEMS:
        return Entry(prize, face, compendium.item_source(ITEMS[prize]), owned=False)
    return Entry(prize, face, compendium.card_source(CARDS[prize], hero.wins), owned=False)


def _enemy(enemy_id: str, is_met: bool) -> Entry:
    enemy = subject_of(f"card/enemy/{enemy_id}")
    if is_met:
        return Entry(enemy_id, face_of(enemy), enemy["tag"], more={"moves": enemy["notes"]})
    unknown = silhouette_of(enemy, tr("Not met yet")) | {"description": enemy["hint"]}
    return Entry(enemy_id, unknown, owned=False, more={"moves": []})


def _shelves(game: Game, choices: Choices) -> list[Shelf]:
    if choices.filter == "enemies":
        met = compendium.enemies_met_by(game.hero)
        entries = [_enemy(enemy, enemy in met) for enemy in compendium.ENEMY_TABLE.rows()]
        title = tr("Met {count} of {all}", count=len(met), all=len(entries))
        return [
            Shelf(title, tr("Each enemy repeats its moves in this order."), entries, "EnemyTile", 1)
        ]
    prizes = compendium.CARD_TABLE.rows() if choices.filter == "cards" else ITEMS
    entries = [_prize(game, prize) for prize in prizes]
    found = sum(entry.owned for entry in entries)
    return [Shelf(tr("Found {count} of {all}", count=found, all=len(entries)), "", entries)]


def _detail(game: Game, prize: str) -> Detail:
    if prize in CARDS:
        note = explain_card(game.card(prize), game.hero.card_level(prize))
    elif prize in ITEMS:
        note = wording.item_perk(prize)
    else:
        return NO_DETAIL
    entry = _prize(game, prize)
    shown = Caption(face=entry.face, caption=entry.tag)
    return Detail(faces=[shown], notes=[note], warning="", actions=[])


PAGE = Page(_shelves, _detail, first_choices=Choices("cards"))
