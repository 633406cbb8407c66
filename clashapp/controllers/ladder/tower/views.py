"""A climb's cards, belongings and offers, shaped for the screen."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from clashapp.controllers.ladder.tower import card_text, wording
from clashapp.controllers.ladder.tower.fight_views import BadgeRow
from clashapp.controllers.ladder.tower.guide import meaning
from clashapp.controllers.ladder.views import fight_view
from clashapp.models.deck import CardRow, CountRow
from clashapp.models.run import RunView
from clashapp.rules.deckplay.moments import PlayerFalls
from clashapp.rules.ladder.tower.climb import TRAINING_HP, Climb
from clashapp.rules.ladder.tower.rows import Card, Consequence, Relic
from clashapp.rules.ladder.tower.state import SMALLEST_DECK, Phase, Ware
from clashapp.text import tr

# The pictures of choices that are no card, each with the kind of card whose colour it has.
SIGNS = {
    **dict.fromkeys(("upgrade", "gold", "relic"), "relic"),
    **dict.fromkeys(("remove", "cards"), "power"),
    "sleep": "skill",
    "heart": "attack",
    "copy": "block",
    "potion": "potion",
    "leave": "curse",
}


@dataclass(frozen=True, slots=True)
class OfferRow:
    """Anything that is shown as a card: an offer, a ware, or all the deck's copies of one card."""

    name: str
    emoji: str
    kind: str
    cost: int
    description: str
    explanation: str
    picture: str = ""
    rarity: str = ""
    upgraded: bool = False
    tag: str = ""
    # Choosing it opens "wares", or the deck to "upgrade", "remove" or "copy" a card.
    opens: str = ""
    is_open: bool = True
    # A ware's. It is -1 once sold.
    price: float = 0
    # In the deck: the place of the first copy, their number, and what an upgrade would make of it.
    place: int = 0
    count: int = 1
    upgrade: str = ""
    upgraded_face: dict[str, Any] = field(default_factory=dict)


def run_view(climb: Climb, message: str) -> RunView:
    view = fight_view(climb, climb.enemy.id, climb.enemy_type.name)
    view = replace(view, phase=climb.phase.value, battle=climb.floor, message=message)
    return replace(view, attack=climb.strength)


def _face(climb: Climb, card: Card, fight: Climb | None = None) -> dict[str, Any]:
    description, explanation = card_text.describe_card(card, fight)
    return {
        "name": card_text.card_name(card),
        "emoji": card.icon,
        "kind": card.kind.value,
        "cost": card.cost,
        "description": description,
        "explanation": explanation,
        "picture": wording.picture_of("cards", card.base_id),
        "rarity": card.rarity.value if card.is_reward and not climb.catalogue.is_first else "",
        "upgraded": card.is_upgraded,
        "tag": tr("Power", "a card that lasts the fight") if card.power else "",
    }


def card_row(climb: Climb, card_id: str, in_hand: bool = True) -> CardRow:
    card, fight = climb.card(card_id), climb if in_hand and climb.phase is Phase.FIGHT else None
    hits_enemy = card.attacks or card.poison > card.block
    return CardRow(card_id, hits_enemy=hits_enemy, **_face(climb, card, fight))


def hand_rows(climb: Climb) -> list[CardRow]:
    return [card_row(climb, card) for card in climb.hand] if climb.phase is Phase.FIGHT else []


def piles(climb: Climb) -> dict[str, list[CardRow]]:
    """A card that was played in this turn is shuffled back only with the next discards."""
    held = {
        "draw": climb.draw_pile,
        "discard": climb.discard_pile + climb.played_pile,
        "spent": climb.spent_pile + climb.powers,
    }
    rows = {key: card_row(climb, key, in_hand=False) for pile in held.values() for key in {*pile}}
    return {name: [rows[key] for key in pile] for name, pile in held.items()}


def owned_rows(climb: Climb) -> list[OfferRow]:
    def upgrade(card: Card) -> str:
        if card.id not in climb.catalogue.upgrades:
            return ""
        better = climb.card(climb.catalogue.upgrades[card.id])
        name, text = card_text.card_name(better), card_text.card_text(better)
        return tr("{card} costs {cost}: {effect}", card=name, cost=better.cost, effect=text)

    copies = Counter(climb.deck)
    return [
        OfferRow(
            **_face(climb, card),
            place=climb.deck.index(card.id),
            count=copies[card.id],
            upgrade=upgrade(card),
            upgraded_face=_face(climb, climb.card(climb.catalogue.upgrades.get(card.id, card.id))),
        )
        for card in climb.catalogue.cards.values()
        if card.id in copies
    ]


def count_rows(owned: Iterable[OfferRow]) -> list[CountRow]:
    return [CountRow(row.name, row.emoji, row.count) for row in owned]


def offer_rows(climb: Climb) -> list[OfferRow]:
    match climb.phase:
        case Phase.RELIC:
            return [_relic_offer(climb.relic(key)) for key in climb.relic_offers]
        case Phase.REWARD:
            return [OfferRow(**_face(climb, climb.card(key))) for key in climb.offers]
        case Phase.REST:
            heal = tr("Heal {amount} HP.", amount=climb.sleep_hp)
            heal = heal if climb.sleep_hp else tr("Your HP is already full.")
            grow = tr("Gain {amount} max HP.", amount=TRAINING_HP)
            return [
                _choice(tr("Sleep"), "sleep", heal, meaning("hp")),
                _choice(tr("Train"), "heart", grow, tr("You gain that much HP too.")),
                *([] if climb.catalogue.is_first else [_service("upgrade")]),
            ]
        case Phase.TRADER if climb.wares:
            look = tr("See what is for sale.")
            return [_choice(tr("Browse"), "gold", look, look, opens="wares")]
        case Phase.TRADER:
            return [_service("upgrade"), _service("remove")]
        case Phase.FAVOUR:
            return [_service(climb.favour)]
        case Phase.EVENT:
            return [
                _choice(tr(option.label), _sign(option.consequence), text, text, is_open=can)
                for option in climb.catalogue.dilemmas[climb.dilemma].options
                for text, can in [(wording.option_text(option), climb.can_afford(option))]
            ]
    return []


def ware_rows(climb: Climb) -> list[OfferRow]:
    def face(ware: Ware) -> OfferRow:
        match ware.kind:
            case "card":
                return OfferRow(**_face(climb, climb.card(ware.id)))
            case "relic":
                return _relic_offer(climb.relic(ware.id))
            case "potion":
                row, use = potion_row(climb, ware.id), meaning("potion")
                text = card_text.card_text(climb.catalogue.potions[ware.id])
                return OfferRow(
                    row.name, row.emoji, "potion", -1, text, use, row.picture, tag=tr("Potion")
                )
        return _service(ware.kind)

    return [
        replace(
            face(ware),
            price=-1 if ware.is_sold else climb.price_of(ware),
            is_open=not ware.is_sold and climb.price_of(ware) <= climb.gold,
        )
        for ware in climb.wares
    ]


def relic_rows(climb: Climb) -> list[BadgeRow]:
    """The hero's gift comes first."""
    relics = [*filter(None, [climb.hero_row.gift]), *map(climb.relic, climb.relics)]
    return [
        BadgeRow(
            relic.id,
            tr(relic.name),
            relic.icon,
            tr("Used") if PlayerFalls in relic.on and climb.has_risen else "",
            wording.named_effect(relic, relic.amount),
            picture=wording.picture_of("relics", relic.id),
        )
        for relic in relics
    ]


def potion_row(climb: Climb, key: str) -> BadgeRow:
    potion, picture = climb.catalogue.potions[key], wording.picture_of("potions", key)
    return BadgeRow(
        key, tr(potion.name), potion.icon, "", card_text.card_text(potion), False, picture
    )


def _relic_offer(relic: Relic) -> OfferRow:
    text, picture = wording.effect_text(relic, relic.amount), wording.picture_of("relics", relic.id)
    lasts = tr("It lasts for the rest of this run.")
    return OfferRow(tr(relic.name), relic.icon, "relic", -1, text, lasts, picture, tag=tr("Relic"))


def _choice(name: str, sign: str, text: str, explanation: str, **more: Any) -> OfferRow:
    picture = wording.picture_of("signs", sign)
    return OfferRow(name, "", SIGNS[sign], -1, text, explanation, picture, **more)


def _service(kind: str) -> OfferRow:
    name, note = {
        "upgrade": (tr("Upgrade"), tr("Each card can be upgraded once.")),
        "remove": (tr("Remove"), tr("A deck cannot be smaller than {size}.", size=SMALLEST_DECK)),
        "copy": (tr("Copy", "verb"), tr("The copy keeps any upgrade.")),
    }[kind]
    return _choice(name, kind, tr(wording.FAVOURS[kind]), note, opens=kind)


def _sign(what: Consequence) -> str:
    """An option shows the most that it gives."""
    signs = (
        (what.relics, "relic"),
        (what.cards, "cards"),
        (what.upgrades, "upgrade"),
        (what.favour, what.favour),
        (what.gold > 0, "gold"),
        (what.max_hp > 0 or what.hp > 0, "heart"),
        (what.potions, "potion"),
    )
    return next((sign for gives, sign in signs if gives), "leave")
