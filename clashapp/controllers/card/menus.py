"""What stands on the shelves of Card Clash's shop, gear, deck and skill menus."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from clashapp.controllers.card.guide import explain_card
from clashapp.controllers.card.preview import Action, Preview
from clashapp.controllers.card.views import levelled_name
from clashapp.rules.card import shop
from clashapp.rules.card.cards import CARDS, SMALLEST_DECK
from clashapp.rules.card.game import Game
from clashapp.rules.card.hero import Hero
from clashapp.rules.card.items import GEAR_PRICES, ITEMS, SLOTS, Item
from clashapp.rules.card.packs import PACKS, Pack
from clashapp.rules.card.training import GOLD_SPENT_AN_XP, SKILLS, UPGRADES, Training

PACK_ELEMENTS = {"card": "oracle", "gear": "guard", "pet": "heal"}


@dataclass(frozen=True, slots=True)
class Entry:
    entry_id: str
    name: str
    emoji: str
    tag: str
    description: str
    actions: list[Action]
    rarity: str = ""
    warning: str = ""
    owned: bool = True
    odds: list[dict[str, str | float]] = field(default_factory=list)
    # It colours the icon, as it does a card. Without one, the rarity does.
    element: str = ""
    level: int = 0
    highest_level: int = 0
    explanation: str = ""


@dataclass(frozen=True, slots=True)
class Shelf:
    title: str
    note: str
    entries: list[Entry]


def _pack(hero: Hero, preview: Preview, pack: Pack) -> Entry:
    count = len(pack.floors)
    contents = {"card": f"{count} cards", "gear": f"{count} pieces", "pet": "1 pet"}[pack.holds]
    floors = sorted(set(filter(None, pack.floors)), reverse=True)
    promise = " and ".join(f"{pack.floors.count(floor)} {floor.word}+" for floor in floors)
    odds: list[dict[str, str | float]] = []
    for rarity, share in pack.odds().items():
        pet = ITEMS[shop.pool(hero, "pet", rarity)[0]]
        name = pet.name if pack.holds == "pet" else rarity.word.title()
        text = f"{name} {float(round(share * 100, 1)):g}%"
        odds.append({"rarity": rarity.word, "share": float(share), "text": text})
    verb = "Hatch" if pack.holds == "pet" else "Buy"
    action = preview.action(shop.buy_pack, pack.id, f"{verb} · {pack.price:,}g")
    text = f"{promise} guaranteed." if promise else ""
    element = PACK_ELEMENTS[pack.holds]
    return Entry(
        pack.id, pack.name, pack.icon, contents, text, [action], odds=odds, element=element
    )


def _training(training: Training, level: int, action: Action) -> Entry:
    tag, text = f"Level {level} of {training.highest_level}", training.stats.describe()
    entry = Entry(training.id, training.name, training.icon, tag, f"{text} a level.", [action])
    return replace(entry, element="gold", level=level, highest_level=training.highest_level)


def shop_shelves(game: Game) -> list[Shelf]:
    hero, preview = game.hero, Preview(game)

    def packs(holds: str) -> list[Entry]:
        return [_pack(hero, preview, pack) for pack in PACKS.values() if pack.holds == holds]

    def upgrade(training: Training) -> Entry:
        level = hero.upgrades.get(training.id, 0)
        label = f"Buy · {training.price(level):,}g" if level < training.highest_level else "Maxed"
        return _training(training, level, preview.action(shop.buy_upgrade, training.id, label))

    odds = "Odds are for each {}, guarantees included."
    xp = f"Every {GOLD_SPENT_AN_XP} gold that you spend earns 1 XP."
    return [
        Shelf("Card packs", odds.format("card"), packs("card")),
        Shelf("Permanent upgrades", xp, list(map(upgrade, UPGRADES.values()))),
        Shelf("Gear packs", odds.format("piece") + " Duplicates become spares.", packs("gear")),
        Shelf("Pet eggs", "A pet that you already have turns into gold.", packs("pet")),
    ]


def _item(hero: Hero, preview: Preview, item: Item) -> Entry:
    level = hero.items.get(item.id, 0)
    tags = [item.rarity.word.title(), f"Power {item.power(level or 1)}"]
    if not level:
        sold = not (item.is_pet or item.exclusive)
        label = f"Buy · {GEAR_PRICES[item.rarity]:,}g" if sold else "Not found yet"
        actions = [preview.action(shop.buy_gear, item.id, label)]
    else:
        worn = item.id in hero.equipped
        tags += [f"Level {level}", *(["Equipped"] if worn else [])]
        if level == item.highest_level:
            label = "Maxed"
        elif item.is_pet:
            label = f"Upgrade · {shop.pet_price(item, level):,}g"
        else:
            label = f"Merge · {hero.spares.get(item.id, 0):,} spare"
        improve = preview.action(shop.improve, item.id, label)
        if improve["allowed"] and not worn:
            improve["hint"] += f": {item.stats.at_level(level + 1).describe()}"
        swap = (shop.unequip, item.id, "Unequip") if worn else (shop.equip, item.id, "Equip")
        actions = [preview.action(*swap), improve]
    text = item.stats.at_level(level or 1).describe() + "."
    tag = " · ".join(tags)
    return Entry(
        item.id, item.name, item.icon, tag, text, actions, item.rarity.word, owned=level > 0
    )


def gear_shelves(game: Game) -> list[Shelf]:
    preview = Preview(game)
    entries = [(item.slot, _item(game.hero, preview, item)) for item in ITEMS.values()]
    return [Shelf(slot.title(), "", [e for at, e in entries if at == slot]) for slot in SLOTS]


def deck_shelves(game: Game) -> list[Shelf]:
    hero, preview, stats = game.hero, Preview(game), game.hero.stats()

    def entry(card_id: str, count: int, move: shop.Command, label: str) -> Entry:
        card, level = hero.card(card_id, stats), hero.card_level(card_id)
        too_dear = f"Costs more than your {stats.energy} max energy, so battles set it aside."
        return Entry(
            card.id,
            f"{levelled_name(card.name, level)} ×{count:,}",
            card.icon,
            f"{card.rarity.word.title()} · Level {level} · Cost {card.cost}",
            card.describe(),
            [
                preview.action(move, card.id, label),
                preview.action(shop.merge_card, card.id, "Merge"),
            ],
            card.rarity.word,
            too_dear if card.cost > stats.energy else "",
            element=card.element,
            explanation=explain_card(card, level),
        )

    active = [
        entry(c, hero.deck.count(c), shop.store_card, "Store") for c in CARDS if c in hero.deck
    ]
    stored = [entry(c, n, shop.add_card, "Add") for c in CARDS if (n := hero.storage.get(c))]
    locked = [
        Entry(c.id, c.name, c.icon, f"At {c.unlock_wins} wins", c.describe(), [], owned=False)
        for c in CARDS.values()
        if c.unlock_wins and c.id not in hero.unlocked
    ]
    rule = f"At least {SMALLEST_DECK} cards. A merge turns two copies into one, and levels up all."
    empty = "" if stored else "Nothing yet. Extra copies from packs wait here."
    return [
        Shelf(f"Active deck · {len(hero.deck)}", rule, active),
        Shelf(f"Storage · {sum(hero.storage.values()):,}", empty, stored),
        *([Shelf("Unlocked by wins", "", locked)] if locked else []),
    ]


def skill_shelves(game: Game) -> list[Shelf]:
    hero, preview = game.hero, Preview(game)
    entries = [
        _training(s, hero.skills.get(s.id, 0), preview.action(shop.learn_skill, s.id, "Learn"))
        for s in SKILLS.values()
    ]
    title = f"Skill points · {hero.skill_points:,}"
    return [Shelf(title, "Each level that you gain gives one point.", entries)]


MENUS: dict[str, Callable[[Game], list[Shelf]]] = {
    "shop": shop_shelves,
    "gear": gear_shelves,
    "deck": deck_shelves,
    "skills": skill_shelves,
}
