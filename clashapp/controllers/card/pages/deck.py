"""The deck and the storage, and a card beside its next level."""

from collections import Counter
from collections.abc import Callable, Mapping

from clashapp.controllers.card import faces
from clashapp.controllers.card.guide import explain_card
from clashapp.controllers.card.preview import Preview
from clashapp.controllers.shelves.page import Caption, Choices, Detail, Entry, Page, Shelf
from clashapp.rules.card import shop
from clashapp.rules.card.cards import BLOCK, CARDS, HIGHEST_CARD_LEVEL, SMALLEST_DECK, Card
from clashapp.rules.card.game import Game
from clashapp.text import number, tr

COSTS = range(1, max(card.cost for card in CARDS.values()) + 1)
ORDERS: dict[str, Callable[[Game, Card], tuple[int | str, ...]]] = {
    "cost": lambda _game, card: (card.cost, -card.rarity),
    "rarity": lambda _game, card: (-card.rarity, card.cost),
    "level": lambda game, card: (-game.hero.card_level(card.id), card.cost),
    "name": lambda _game, card: (tr(card.name).casefold(),),
}


def _matches(card: Card, wanted: str) -> bool:
    """A card belongs to each status, and to block, that it feeds or cashes in."""
    themes = {*card.inflicts, card.payoff and card.payoff.source, card.block and BLOCK}
    return wanted == "all" or wanted in themes


def _shelves(game: Game, choices: Choices) -> list[Shelf]:
    hero = game.hero
    shown = [card for card in CARDS.values() if _matches(card, choices.filter)]
    shown.sort(key=lambda card: ORDERS[choices.order](game, card))

    def entries(counts: Mapping[str, int]) -> list[Entry]:
        return [
            Entry(key, faces.of_card(game, key), f"×{number(counts[key])}", ready=can_merge(key))
            for key in (card.id for card in shown if counts.get(card.id))
        ]

    def can_merge(key: str) -> bool:
        has_spare = hero.storage.get(key, 0) > 0 and hero.copies(key) >= 2
        return has_spare and hero.card_level(key) < HIGHEST_CARD_LEVEL

    stored = sum(hero.storage.values())
    rule = tr("At least {n} cards. A small deck draws its best ones sooner.", "", SMALLEST_DECK)
    empty = "" if stored else tr("Nothing yet. Extra copies from packs wait here.")
    return [
        Shelf(tr("Active deck · {count}", count=len(hero.deck)), rule, entries(Counter(hero.deck))),
        Shelf(tr("Storage · {count}", count=stored), empty, entries(hero.storage)),
    ]


def _detail(game: Game, card_id: str) -> Detail:
    card, level, preview = game.card(card_id), game.hero.card_level(card_id), Preview(game)
    shown = [Caption(face=faces.of_card(game, card_id), caption=tr("Now"))]
    if level < HIGHEST_CARD_LEVEL:
        shown.append(Caption(face=faces.of_card(game, card_id, 1), caption=tr("After a merge")))
    energy = game.stats().energy
    too_dear = tr(
        "It costs more than your {energy} max energy, so you will not draw it.", energy=energy
    )
    return Detail(
        faces=shown,
        notes=[explain_card(card, level)],
        warning=too_dear if card.cost > energy else "",
        actions=[
            preview.action(shop.merge_card, card_id, tr("Merge")),
            preview.action(shop.add_card, card_id, tr("Add")),
            preview.action(shop.store_card, card_id, tr("Store")),
        ],
    )


def _cost_curve(game: Game) -> list[int]:
    counts = Counter(CARDS[card].cost for card in game.hero.deck)
    return [counts[cost] for cost in COSTS]


PAGE = Page(_shelves, _detail, _cost_curve, Choices("all", "cost"))
