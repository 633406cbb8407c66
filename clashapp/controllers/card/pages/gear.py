"""The items of one slot, and a piece beside the one that is worn."""

from clashapp.controllers.card import faces, wording
from clashapp.controllers.card.pages.shop import buy_label
from clashapp.controllers.card.preview import Action, Preview
from clashapp.controllers.shelves.page import Caption, Choices, Detail, Entry, Page, Shelf
from clashapp.rules.card import shop
from clashapp.rules.card.game import Game
from clashapp.rules.card.items import GEAR_PRICES, ITEMS, SLOTS, SPARES_A_MERGE, Item
from clashapp.text import tr


def _entry(game: Game, item: Item) -> Entry:
    hero = game.hero
    level = hero.items.get(item.id, 0)
    tag = tr("Power {power}", power=item.power(level or 1))
    can_merge = hero.spares.get(item.id, 0) >= SPARES_A_MERGE and level < item.highest_level
    face = faces.of_item(game, item.id)
    return Entry(
        item.id, face, tr("Equipped") if item.id in hero.equipped else tag, level > 0, can_merge
    )


def _shelves(game: Game, choices: Choices) -> list[Shelf]:
    entries = [_entry(game, item) for item in ITEMS.values() if item.slot == choices.filter]
    return [Shelf(wording.slot_name(choices.filter), "", entries)]


def _actions(game: Game, item: Item) -> list[Action]:
    hero, preview = game.hero, Preview(game)
    if not (level := hero.items.get(item.id)):
        is_sold = not (item.is_pet or item.exclusive)
        label = buy_label(GEAR_PRICES[item.rarity]) if is_sold else tr("Not found yet")
        return [
            preview.action(shop.buy_gear, item.id, label) | {"changes": preview.wearing(item.id)}
        ]
    if level == item.highest_level:
        label = tr("Maxed")
    elif item.is_pet:
        label = tr("Upgrade · {price}g", price=shop.pet_price(item, level))
    else:
        label = tr("Merge · {count} spare", count=hero.spares.get(item.id, 0))
    improve = preview.action(shop.improve, item.id, label)
    if item.id in hero.equipped:
        return [preview.action(shop.unequip, item.id, tr("Unequip")), improve]
    return [preview.action(shop.equip, item.id, tr("Equip")), improve]


def _detail(game: Game, item_id: str) -> Detail:
    item = ITEMS[item_id]
    worn, face = game.hero.in_slot(item.slot), faces.of_item(game, item_id)
    if worn == item_id:
        shown = [Caption(face=face, caption=tr("Equipped"))]
        if game.hero.items[worn] < item.highest_level:
            shown.append(Caption(face=faces.of_item(game, worn, 1), caption=tr("Next level")))
    else:
        shown = [Caption(face=faces.of_item(game, worn), caption=tr("Equipped"))] if worn else []
        shown.append(Caption(face=face, caption=wording.rarity_name(item.rarity)))
    lost = wording.item_perk(worn) if worn != item_id else ""
    return Detail(
        faces=shown,
        notes=[wording.item_perk(item_id)],
        warning=tr("You would lose {perk}", perk=lost) if lost else "",
        actions=_actions(game, item),
    )


def _totals(game: Game) -> list[list[str]]:
    amounts = game.stats()._asdict().items()
    return [[wording.stat_name(key), wording.stat_figure(key, n)] for key, n in amounts if n]


PAGE = Page(_shelves, _detail, _totals, Choices(SLOTS[0]), lambda game: game.hero.equipped)
