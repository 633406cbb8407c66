"""The shop: packs, eggs and permanent upgrades."""

from clashapp.controllers.card import faces, wording
from clashapp.controllers.card.preview import Preview
from clashapp.controllers.shelves.page import Choices, Entry, Page, Shelf
from clashapp.rules.card import shop
from clashapp.rules.card.game import Game
from clashapp.rules.card.items import ITEMS
from clashapp.rules.card.packs import PACKS, Pack
from clashapp.rules.card.training import GOLD_SPENT_AN_XP, UPGRADES, Training
from clashapp.text import listed, tr

PACK_ELEMENTS = {"card": "oracle", "gear": "guard", "pet": "heal"}
# A pack shows a prize of each of the two best rarities that it gives at least this often.
FAIR_CHANCE = 0.08


def buy_label(price: int) -> str:
    return tr("Buy · {price}g", price=price)


def _odds(game: Game, pack: Pack) -> list[dict[str, str | float]]:
    odds: list[dict[str, str | float]] = []
    for rarity, share in pack.odds().items():
        pet = ITEMS[shop.pool(game.hero, "pet", rarity)[0]]
        name = tr(pet.name) if pack.holds == "pet" else wording.rarity_name(rarity)
        text = tr("{prize} {chance}%", prize=name, chance=float(round(share * 100, 1)))
        odds.append({"rarity": rarity.word, "share": float(share), "text": text})
    return odds


def _pack(game: Game, preview: Preview, pack: Pack) -> Entry:
    count = len(pack.floors)
    contents = {
        "card": tr("{n} cards", "", count),
        "gear": tr("{n} pieces", "", count),
        "pet": tr("{n} pets", "", count),
    }
    floors = sorted(set(filter(None, pack.floors)), reverse=True)
    promised = [wording.at_least(floor, pack.floors.count(floor)) for floor in floors]
    promise = tr("{prizes} guaranteed.", prizes=listed(promised)) if promised else ""
    likely = [rarity for rarity, share in pack.odds().items() if share >= FAIR_CHANCE][-2:]
    pools = (shop.pool(game.hero, pack.holds, rarity) for rarity in likely)
    label = (
        tr("Hatch · {price}g", price=pack.price) if pack.holds == "pet" else buy_label(pack.price)
    )
    more = {
        "odds": _odds(game, pack),
        "samples": [faces.of_prize(game, pool[pack.price % len(pool)]) for pool in pools],
        "holds": pack.holds,
    }
    face = faces.plain(
        tr(pack.name), pack.icon, promise, PACK_ELEMENTS[pack.holds], likely[-1].word
    )
    action = preview.action(shop.buy_pack, pack.id, label)
    return Entry(pack.id, face, contents[pack.holds], more=more, actions=[action])


def _upgrade(game: Game, preview: Preview, upgrade: Training) -> Entry:
    level, highest = game.hero.upgrades.get(upgrade.id, 0), upgrade.highest_level
    text = tr("{bonuses} a level.", bonuses=wording.bonuses(upgrade.stats))
    label = buy_label(upgrade.price(level)) if level < highest else tr("Maxed")
    return Entry(
        upgrade.id,
        faces.plain(tr(upgrade.name), upgrade.icon, text, "gold"),
        tr("Level {level} of {highest}", level=level, highest=highest),
        more={"level": level, "highest": highest},
        actions=[preview.action(shop.buy_upgrade, upgrade.id, label)],
    )


def _shelves(game: Game, _choices: Choices) -> list[Shelf]:
    preview = Preview(game)

    def packs(title: str, note: str, holds: str) -> Shelf:
        entries = [_pack(game, preview, pack) for pack in PACKS.values() if pack.holds == holds]
        return Shelf(title, note, entries, "PackTile", 3)

    upgrades = [_upgrade(game, preview, upgrade) for upgrade in UPGRADES.values()]
    xp = tr("Every {gold} gold that you spend earns 1 XP.", gold=GOLD_SPENT_AN_XP)
    spares = tr("Odds are for each piece, guarantees included. Duplicates become spares.")
    return [
        packs(tr("Card packs"), tr("Odds are for each card, guarantees included."), "card"),
        Shelf(tr("Permanent upgrades"), xp, upgrades, "UpgradeTile", 4),
        packs(tr("Gear packs"), spares, "gear"),
        packs(tr("Pet eggs"), tr("A pet that you already have turns into gold."), "pet"),
    ]


PAGE = Page(_shelves)
