"""The Tower's cards, relics, enemies and rooms, for the compendium."""

from clashapp.controllers.career.subjects import Description, Table, note
from clashapp.controllers.ladder.tower import wording
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.floors import Room, RoomKind
from clashapp.rules.ladder.tower.rows import UPGRADED, Card, EnemyType, Relic
from clashapp.rules.phrases import phrase
from clashapp.text import sentences, tr


def _card(card: Card) -> Description:
    catalogue, text = CATALOGUES.newest, wording.card_text(card)
    upgrades = (
        [catalogue.cards[catalogue.upgrades[card.id]]] if card.id in catalogue.upgrades else []
    )
    # Its second line is the card's text, which the face shows already.
    details = [line for line in wording.explain_card(card).split("\n") if line != text]
    return Description(
        wording.card_name(card),
        "\n".join(wording.card_clauses(card)),
        card.icon,
        card.cost,
        card.kind.value,
        details="\n".join(details),
        notes=[note("⚒️", wording.card_name(each), _with_cost(each)) for each in upgrades],
    )


def _with_cost(card: Card) -> str:
    return sentences(tr("Costs {cost} energy.", cost=card.cost), wording.card_text(card))


def _relic(relic: Relic) -> Description:
    text = wording.effect_text(relic, relic.amount)
    return Description(tr(relic.name), text, relic.icon, element="relic")


def _enemy(enemy: EnemyType) -> Description:
    catalogue, kind, act = CATALOGUES.newest, RoomKind(enemy.rank), tr(wording.ACTS[enemy.act])
    # A room's explanation is its promise, its enemy's moves, and then the twists.
    moves = wording.explain_room(catalogue, Room(kind, enemy.id)).split("\n")[1]
    twists = {catalogue.twists[key]: amount for key, amount in enemy.twists.items()}
    return Description(
        tr(enemy.name),
        moves,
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
    Table("enemy", phrase("Tower enemies"), lambda: CATALOGUES.newest.enemies, _enemy),
    Table("room", "", lambda: {k.value: k for k in (RoomKind.REST, RoomKind.TRADER)}, _room),
)
