"""Card Clash's cards, items and enemies, for the compendium and the game's own collection."""

from clashapp.controllers.card import intent, wording
from clashapp.controllers.card.guide import explain_card
from clashapp.controllers.career.subjects import Description, Table, note
from clashapp.rules.card import enemies
from clashapp.rules.card.cards import CARDS, Card
from clashapp.rules.card.enemies import EnemyType
from clashapp.rules.card.hero import Hero
from clashapp.rules.card.items import ITEMS, Item
from clashapp.rules.card.progress import Progress
from clashapp.rules.catalogue import table
from clashapp.rules.phrases import phrase
from clashapp.text import tr


def enemies_met_by(hero: Hero) -> list[str]:
    rows = ENEMY_TABLE.rows().values()
    return [enemy.id for enemy in rows if enemies.first_round_of(enemy) <= hero.best_round]


def card_source(card: Card, wins: int = 0) -> str:
    return tr("At {n} wins", "", card.unlock_wins) if card.unlock_wins > wins else tr("From packs")


def item_source(item: Item) -> str:
    return (
        tr("From eggs") if item.is_pet else tr("From packs") if item.exclusive else tr("For sale")
    )


def _card(card: Card) -> Description:
    return Description(
        tr(card.name),
        "\n".join(wording.effects(card)),
        card.icon,
        card.cost,
        card.element,
        card.rarity.word,
        tag=wording.rarity_name(card.rarity),
        # Its first line is about the player's gear and skills, which these figures leave out.
        details=explain_card(card, 1).partition("\n")[2],
        hint=card_source(card),
    )


def _item(item: Item) -> Description:
    return Description(
        tr(item.name),
        tr("{bonuses}.", bonuses=wording.bonuses(item.stats)),
        item.icon,
        rarity=item.rarity.word,
        tag=" · ".join([wording.slot_name(item.slot), wording.rarity_name(item.rarity)]),
        details=wording.item_perk(item.id),
        hint=item_source(item),
    )


def _enemy(enemy: EnemyType) -> Description:
    is_boss = enemy in enemies.BOSSES
    moves = [
        note(
            move.icon,
            tr(move.name),
            intent.in_general(move),
            tr("From half HP") if phase and not place else "",
            move.is_signature,
        )
        for phase, cycle in enumerate(enemy.phases)
        for place, move in enumerate(cycle)
    ]
    return Description(
        tr(enemy.name),
        tr(enemy.advice),
        element="boss" if is_boss else "enemy",
        tag=tr("Boss") if is_boss else "",
        notes=moves,
        hint=tr("Reach round {round} to meet it.", round=enemies.first_round_of(enemy)),
    )


def _cards_in(progress: Progress) -> list[str]:
    return list(filter(progress.game.hero.copies, CARDS)) if progress.game else []


def _items_in(progress: Progress) -> list[str]:
    return list(progress.game.hero.items) if progress.game else []


def _enemies_in(progress: Progress) -> list[str]:
    return enemies_met_by(progress.game.hero) if progress.game else []


def _cards_by_rarity() -> dict[str, Card]:
    return {card.id: card for card in sorted(CARDS.values(), key=lambda card: card.rarity)}


CARD_TABLE = Table("card", phrase("Cards"), _cards_by_rarity, _card, met_in=_cards_in)
ITEM_TABLE = Table("item", phrase("Gear and pets"), lambda: ITEMS, _item, met_in=_items_in)
ENEMY_TABLE: Table[EnemyType] = Table(
    "enemy",
    phrase("Enemies"),
    lambda: table(*enemies.TYPES, *enemies.BOSSES),
    _enemy,
    met_in=_enemies_in,
)
TABLES = CARD_TABLE, ITEM_TABLE, ENEMY_TABLE
