"""A climb's fight, cards and offers, worded and shaped for the screen."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from clashapp.controllers.ladder.tower import wording
from clashapp.controllers.ladder.tower.guide import meaning
from clashapp.controllers.ladder.views import OfferRow, fight_view
from clashapp.models.deck import CardRow, CountRow
from clashapp.models.run import RunView
from clashapp.rules.deckplay.moments import PlayerFalls
from clashapp.rules.ladder.tower import forecast
from clashapp.rules.ladder.tower.climb import TRAINING_HP, Climb
from clashapp.rules.ladder.tower.forecast import TurnForecast
from clashapp.rules.ladder.tower.rows import Card, Power
from clashapp.rules.ladder.tower.state import SMALLEST_DECK, Phase
from clashapp.text import number, tr


@dataclass(frozen=True, slots=True)
class BadgeRow:
    """A relic, a status, a twist, or a part of the enemy's next move."""

    key: str
    name: str
    emoji: str
    label: str
    explanation: str
    urgent: bool = False


@dataclass(frozen=True, slots=True)
class OwnedRow:
    """All the copies of one card. `place` is that of the first in the deck."""

    place: int
    count: int
    name: str
    emoji: str
    kind: str
    cost: int
    description: str
    explanation: str
    # What an upgrade would make of it, unless it has had one.
    upgrade: str


def run_view(climb: Climb, message: str) -> RunView:
    view = fight_view(climb, climb.enemy.id, climb.enemy_type.name)
    view = replace(view, phase=climb.phase.value, battle=climb.floor, message=message)
    return replace(view, attack=climb.strength, enemy_attack=sum(forecast.of_turn(climb).blows))


def _face(card: Card, fight: Climb | None = None) -> tuple[str, str, str, int, str]:
    text = "\n".join(wording.card_clauses(card, fight))
    return wording.card_name(card), card.icon, card.kind.value, card.cost, text


def card_row(climb: Climb, card_id: str) -> CardRow:
    card = climb.card(card_id)
    hits_enemy = card.attacks or card.poison > card.block
    fight = climb if climb.phase is Phase.FIGHT else None
    return CardRow(card_id, *_face(card, fight), hits_enemy, wording.explain_card(card, fight))


def hand_rows(climb: Climb) -> list[CardRow]:
    return [card_row(climb, card) for card in climb.hand] if climb.phase is Phase.FIGHT else []


def owned_rows(climb: Climb) -> list[OwnedRow]:
    def upgrade(card: Card) -> str:
        if card.id not in climb.catalogue.upgrades:
            return ""
        better = climb.card(climb.catalogue.upgrades[card.id])
        name, text = wording.card_name(better), wording.card_text(better)
        return tr("{card} costs {cost}: {effect}", card=name, cost=better.cost, effect=text)

    copies = Counter(climb.deck)
    return [
        OwnedRow(
            climb.deck.index(card.id),
            copies[card.id],
            *_face(card),
            wording.explain_card(card),
            upgrade(card),
        )
        for card in climb.catalogue.cards.values()
        if card.id in copies
    ]


def count_rows(owned: Iterable[OwnedRow]) -> list[CountRow]:
    return [CountRow(row.name, row.emoji, row.count) for row in owned]


def offer_rows(climb: Climb) -> list[OfferRow]:
    match climb.phase:
        case Phase.RELIC:
            lasts = tr("It lasts for the rest of this run.")
            relics = (climb.catalogue.relics[key] for key in climb.relic_offers)
            return [
                OfferRow(tr(r.name), r.icon, "relic", -1, wording.effect_text(r, r.amount), lasts)
                for r in relics
            ]
        case Phase.REWARD:
            return [
                OfferRow(*_face(c), wording.explain_card(c)) for c in map(climb.card, climb.offers)
            ]
        case Phase.REST:
            heal = tr("Heal {amount} HP.", amount=climb.sleep_hp)
            heal = heal if climb.sleep_hp else tr("Your HP is full.")
            grow = tr("Gain {amount} max HP.", amount=TRAINING_HP)
            return [
                OfferRow(tr("Sleep"), "💤", "skill", -1, heal, meaning("hp")),
                OfferRow(tr("Train"), "❤️", "attack", -1, grow, tr("You gain that much HP too.")),
            ]
        case Phase.TRADER:
            better, fewer = tr("Make one card stronger."), tr("Take one card out of your deck.")
            once = tr("Each card can be upgraded once.")
            least = tr("A deck cannot be smaller than {size}.", size=SMALLEST_DECK)
            return [
                OfferRow(tr("Upgrade"), "⚒️", "relic", -1, better, once),
                OfferRow(tr("Remove"), "✂️", "power", -1, fewer, least),
            ]
        case _:
            return []


def relic_row(climb: Climb, key: str) -> BadgeRow:
    relic = climb.catalogue.relics[key]
    label = tr("Used") if PlayerFalls in relic.on and climb.has_risen else ""
    return BadgeRow(
        key, tr(relic.name), relic.icon, label, wording.named_effect(relic, relic.amount)
    )


def status_rows(climb: Climb, levels: Mapping[str, int], of_player: bool) -> list[BadgeRow]:
    return [
        BadgeRow(key, tr(status.name), status.icon, number(levels[key]), meaning(key))
        for key, status in climb.catalogue.statuses.items()
        if levels.get(key) and status.is_players == of_player
    ]


def power_rows(climb: Climb, powers: list[str]) -> list[BadgeRow]:
    totals = Counter[Power]()
    for card in map(climb.card, powers):
        if card.power:
            totals[card.power] += card.amount
    return [
        BadgeRow(power.id, tr(power.name), power.icon, number(total), tr(power.text, amount=total))
        for power, total in totals.items()
    ]


def twist_rows(climb: Climb) -> list[BadgeRow]:
    twists = {climb.catalogue.twists[key]: n for key, n in climb.enemy_type.twists.items()}
    return [
        BadgeRow(
            twist.id,
            tr(twist.name),
            twist.icon,
            tr(twist.name),
            wording.effect_text(twist, amount),
            twist.is_imminent(climb),
        )
        for twist, amount in twists.items()
        if not twist.is_spent(climb)
    ]


def intent_rows(turn: TurnForecast) -> list[BadgeRow]:
    """Each name is a whole sentence, for screen readers."""
    blows, fall = wording.blows(max(turn.blows, default=0), len(turn.blows)), turn.collapse
    waits = turn.rests and not (turn.block or turn.might or turn.hexes)
    parts = (
        (turn.falls_first, "falls", "💀", tr("Falls first"), tr("It will fall before it moves.")),
        (len(turn.blows), "attack", "⚔️", blows, tr("It will attack for {blows}.", blows=blows)),
        (waits, "charge", "⚡", "", tr("It will charge up.")),
        (turn.block, "block", "🛡️", None, tr("It will gain {amount} block.", amount=turn.block)),
        (turn.might, "might", "💪", None, tr("It will gain {amount} might.", amount=turn.might)),
        (turn.hexes, "hex", "🕯️", None, tr("It will give you {amount} Hex.", amount=turn.hexes)),
        (fall, "collapse", "🧱", None, tr("The ceiling will take {amount} HP.", amount=fall)),
    )
    return [
        BadgeRow(key, line, icon, number(amount) if label is None else label, line, key == "attack")
        for amount, key, icon, label, line in parts
        if amount
    ]
