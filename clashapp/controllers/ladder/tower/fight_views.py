"""The enemies, their next moves and both sides' statuses, shaped for the screen."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from clashapp.controllers.ladder.tower import wording
from clashapp.controllers.ladder.tower.guide import meaning
from clashapp.rules.ladder.tower import forecast
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.forecast import TurnForecast
from clashapp.rules.ladder.tower.rows import BOMB, BRITTLE, DAZED, Power
from clashapp.rules.ladder.tower.state import Phase
from clashapp.text import number, sentences, tr


@dataclass(frozen=True, slots=True)
class BadgeRow:
    """A relic, a potion, a status, a twist, or a part of an enemy's next move."""

    key: str
    name: str
    emoji: str
    label: str
    explanation: str
    urgent: bool = False
    picture: str = ""


@dataclass(frozen=True, slots=True)
class EnemyRow:
    enemy_id: str
    name: str
    hp: float
    max_hp: float
    # How large it is drawn beside the others: "fight", "elite" or "boss".
    rank: str
    block: float = 0
    # Over all its blows.
    attack: float = 0
    charged: bool = False
    # Each has the fields of a `BadgeRow`.
    intents: list[dict[str, Any]] = field(default_factory=list)
    twists: list[dict[str, Any]] = field(default_factory=list)
    ailments: list[dict[str, Any]] = field(default_factory=list)


def as_dicts(rows: list[BadgeRow]) -> list[dict[str, Any]]:
    return [{name: getattr(row, name) for name in BadgeRow.__slots__} for row in rows]


def arriving(climb: Climb, enemy: str) -> EnemyRow:
    kind, hp = climb.catalogue.enemies[enemy], climb.max_hp_of(enemy)
    return EnemyRow(enemy, tr(kind.name), hp, hp, kind.rank.value)


def plans(climb: Climb) -> list[dict[str, Any]]:
    """For each enemy, the fields of its row that say what it will do."""
    is_on = climb.phase is Phase.FIGHT
    turns, trial, found = forecast.of_turn(climb) if is_on else {}, climb.clone(), []
    for place, enemy in enumerate(climb.enemies):
        trial.aim(place)
        twists = twist_rows(trial) if is_on and enemy.hp else []
        charged = any(twist.key == "charge" and twist.urgent for twist in twists)
        moves = next_move(climb, turns[place] if is_on and enemy.hp else None)
        found.append(moves | {"twists": as_dicts(twists), "charged": charged})
    return found


def next_move(climb: Climb, turn: TurnForecast | None) -> dict[str, Any]:
    intents = intent_rows(climb, turn) if turn else []
    return {"intents": as_dicts(intents), "attack": sum(turn.blows) if turn else 0}


def status_rows(climb: Climb, levels: Mapping[str, int], of_player: bool) -> list[BadgeRow]:
    def explanation(key: str) -> str:
        bursts = tr("It bursts when this turn ends.") if key == BOMB and climb.fuse == 1 else ""
        return wording.named(tr(statuses[key].name), sentences(meaning(key), bursts))

    def label(key: str) -> str:
        if key == BOMB and climb.fuse:
            return tr("{size} in {turns}", size=levels[key], turns=climb.fuse)
        return number(levels[key])

    statuses = climb.catalogue.statuses
    return [
        BadgeRow(key, tr(row.name), row.icon, label(key), explanation(key), is_due)
        for key, row in statuses.items()
        if levels.get(key) and row.is_players == of_player
        for is_due in [key == BOMB and climb.fuse == 1]
    ]


def power_rows(climb: Climb, powers: list[str]) -> list[BadgeRow]:
    totals = Counter[Power]()
    for card in map(climb.card, powers):
        if card.power:
            totals[card.power] += card.amount
    return [
        BadgeRow(
            power.id,
            tr(power.name),
            power.icon,
            number(total),
            wording.named_effect(power, total),
            picture=wording.picture_of("cards", power.id),
        )
        for power, total in totals.items()
    ]


def countdown_rows(climb: Climb) -> list[BadgeRow]:
    gift = climb.hero_row.gift
    if not (gift and gift.countdown and (left := gift.countdown(climb, gift.amount))):
        return []
    text = sentences(
        wording.named_effect(gift, gift.amount), tr("Cards to go: {count}.", count=left)
    )
    picture = wording.picture_of("relics", gift.id)
    return [BadgeRow(gift.id, tr(gift.name), gift.icon, number(left), text, picture=picture)]


def twist_rows(climb: Climb) -> list[BadgeRow]:
    """The target's."""
    twists = {climb.catalogue.twists[key]: n for key, n in climb.enemy_type.twists.items()}
    return [
        BadgeRow(
            twist.id,
            tr(twist.name),
            twist.icon,
            tr(twist.name),
            wording.named_effect(twist, amount),
            twist.is_imminent(climb),
        )
        for twist, amount in twists.items()
        if not twist.is_spent(climb)
    ]


def intent_rows(climb: Climb, turn: TurnForecast) -> list[BadgeRow]:
    """Each name is a whole sentence, for screen readers."""
    blows, fall = wording.blows(max(turn.blows, default=0), len(turn.blows)), turn.collapse
    helper = tr(climb.catalogue.enemies[turn.summons].name) if turn.summons else ""
    parts = (
        (turn.falls_first, "falls", "💀", "", tr("It will die before it acts.")),
        (len(turn.blows), "attack", "⚔️", blows, tr("It will attack for {blows}.", blows=blows)),
        (turn.block, "block", "🛡️", None, tr("It will gain {amount} block.", amount=turn.block)),
        (turn.might, "might", "👹", None, tr("It will gain {amount} might.", amount=turn.might)),
        (turn.heal, "heal", "💚", None, tr("It will heal {amount} HP.", amount=turn.heal)),
        (turn.aids_allies, "aid", "🤝", "", tr("Its allies will gain the same.")),
        (turn.hexes, "hex", "🕯️", None, tr("It will give you {amount} Hex.", amount=turn.hexes)),
        (DAZED in turn.ailments, DAZED, "💫", "", tr("It will daze you.")),
        (BRITTLE in turn.ailments, BRITTLE, "🥚", "", tr("It will make you brittle.")),
        (bool(helper), "summon", "📯", "", tr("It will call for help: {enemy}.", enemy=helper)),
        (fall, "collapse", "🧱", None, tr("The ceiling will hit you for {amount}.", amount=fall)),
    )
    waits = tr("It will charge up.")
    return [
        BadgeRow(key, line, icon, number(amount) if label is None else label, line, key == "attack")
        for amount, key, icon, label, line in parts
        if amount
    ] or [BadgeRow("charge", waits, "⚡", "", waits)]
