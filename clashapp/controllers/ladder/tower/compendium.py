"""The Tower's cards, relics, enemies and rooms, for the compendium."""

from clashapp.controllers.career.subjects import Description, Table, note
from clashapp.controllers.ladder.tower import card_text, wording
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.floors import RoomKind
from clashapp.rules.ladder.tower.rows import UPGRADED, Card, EnemyType, Hero, Relic
from clashapp.rules.phrases import phrase
from clashapp.text import sentences, tr


def _card(card: Card) -> Description:
    catalogue = CATALOGUES.newest
    upgrades = [catalogue.cards[key] for key in filter(None, [catalogue.upgrades.get(card.id)])]
    heroes = [hero.name for hero in catalogue.heroes.values() if card.school in hero.schools]
    return Description(
        card_text.card_name(card),
        card_text.card_text(card),
        cost=card.cost,
        element=card.kind.value,
        rarity=card.rarity.value if card.is_reward else "",
        tag="".join(heroes),
        details="\n".join(card_text.card_details(card)),
        notes=[note("⚒️", card_text.card_name(each), _with_cost(each)) for each in upgrades],
        picture=wording.picture_of("cards", card.base_id),
    )


def _with_cost(card: Card) -> str:
    return sentences(tr("Costs {cost} energy.", cost=card.cost), card_text.card_text(card))


def _relic(relic: Relic) -> Description:
    text, tag = wording.effect_text(relic, relic.amount), tr("Boss") if relic.price else ""
    picture = wording.picture_of("relics", relic.id)
    return Description(tr(relic.name), text, element="relic", tag=tag, picture=picture)


def _potion(potion: Card) -> Description:
    text, picture = card_text.card_text(potion), wording.picture_of("potions", potion.id)
    return Description(tr(potion.name), text, element="potion", picture=picture)


def _hero(hero: Hero) -> Description:
    gift = wording.effect_text(hero.gift, hero.gift.amount) if hero.gift else ""
    return Description(wording.hero_name(hero), gift, element="hero")


def _enemy(enemy: EnemyType) -> Description:
    catalogue, kind, act = CATALOGUES.newest, RoomKind(enemy.rank), tr(wording.ACTS[enemy.act])
    twists = {catalogue.twists[key]: amount for key, amount in enemy.twists.items()}
    return Description(
        tr(enemy.name),
        wording.moves_of(enemy, enemy.hp),
        element=kind.value,
        tag=act if kind is RoomKind.FIGHT else " · ".join([tr(wording.ROOMS[kind]), act]),
        notes=[note(t.icon, tr(t.name), wording.effect_text(t, n)) for t, n in twists.items()],
        hint=tr("Where: {place}", place=act),
    )


def _room(kind: RoomKind) -> Description:
    return Description(tr(wording.ROOMS[kind]), tr(wording.PROMISES[kind]), element=kind.value)


TABLES = (
    Table(
        "card",
        phrase("Tower cards"),
        lambda: CATALOGUES.newest.cards,
        _card,
        lambda card: card.removesuffix(UPGRADED),
    ),
    Table("relic", phrase("Relics"), lambda: CATALOGUES.newest.relics, _relic),
    Table("potion", phrase("Potions"), lambda: CATALOGUES.newest.potions, _potion),
    Table("enemy", phrase("Tower enemies"), lambda: CATALOGUES.newest.enemies, _enemy),
    Table("hero", phrase("Heroes"), lambda: CATALOGUES.newest.heroes, _hero),
    Table("room", "", lambda: {k.value: k for k in RoomKind if not k.has_enemy}, _room),
)
