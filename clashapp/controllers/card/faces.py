"""Cards, items and boons as the menus draw them: all on a card's face."""

from clashapp.controllers.card import wording
from clashapp.controllers.career.subjects import NO_COST
from clashapp.controllers.shelves.face import Face as Face
from clashapp.rules.card.cards import CARDS, empowered
from clashapp.rules.card.game import Game
from clashapp.rules.card.items import ITEMS
from clashapp.rules.card.perks import GEAR_PERKS
from clashapp.text import tr


def plain(name: str, emoji: str, description: str, kind: str = "", rarity: str = "") -> Face:
    return Face(
        folder="card",
        name=name,
        emoji=emoji,
        description=description,
        kind=kind,
        cost=NO_COST,
        rarity=rarity,
        level=1,
    )


def of_card(game: Game, card_id: str, more_levels: int = 0) -> Face:
    level = game.hero.card_level(card_id) + more_levels
    card = empowered(card_id, level, game.stats())
    name, text = tr(card.name), "\n".join(wording.effects(card))
    return plain(name, card.icon, text, card.element, card.rarity.word) | {
        "cost": card.cost,
        "level": level,
    }


def of_item(game: Game, item_id: str, more_levels: int = 0) -> Face:
    item, level = ITEMS[item_id], game.hero.items.get(item_id, 1) + more_levels
    text = tr("{bonuses}.", bonuses=wording.bonuses(item.stats.at_level(level)))
    if item.slot == "weapon":
        text = "\n".join([text, tr(GEAR_PERKS[item_id].gist)])
    return plain(tr(item.name), item.icon, text, rarity=item.rarity.word) | {"level": level}


def of_prize(game: Game, prize: str) -> Face:
    return (of_card if prize in CARDS else of_item)(game, prize)
