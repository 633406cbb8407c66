"""What decides a round, shaped for the screen: each side's moves, and what it has left."""

from dataclasses import dataclass

from clashapp.controllers.pocket.league import wording
from clashapp.rules.pocket.battle import ACTIONS, ENEMY, OTHER, PLAYER
from clashapp.rules.pocket.league import forecast
from clashapp.rules.pocket.league.battle import LeagueBattle
from clashapp.rules.pocket.league.creature import LEARNED
from clashapp.rules.pocket.league.damage import EVEN, edge_of
from clashapp.rules.pocket.league.party import Party
from clashapp.rules.pocket.league.rows import Quirk
from clashapp.text import number, tr

Ranges = dict[tuple[str, str], tuple[int, int]]
EMOJIS = {"strike": "⚔️", "burst": "💥", "guard": "🛡️", "heal": "💚", "signature": "🌟"}


@dataclass(frozen=True, slots=True)
class MoveRow:
    move: str
    name: str
    emoji: str
    picture: str
    hint: str
    explanation: str
    edge: int
    usable: bool


@dataclass(frozen=True, slots=True)
class BadgeRow:
    """One fact about a front creature, under its status card."""

    emoji: str
    label: str
    meaning: str
    term: str
    lit: bool = True


def span(least: int, most: int) -> str:
    return tr("{least}–{most}", least=least, most=most) if least < most else number(most)


def move_rows(battle: LeagueBattle, side: str, ranges: Ranges) -> list[MoveRow]:
    party, rival = battle.squad(side), battle.squad(OTHER[side]).front
    own, legal = party.front, party.moves()
    waits = {"burst": own.recharge} | dict(zip(LEARNED, own.waits, strict=True))
    names = {
        "strike": tr("Strike", "a battle move"),
        "burst": tr("Burst", "a battle move"),
        "guard": tr("Guard", "a battle move"),
        "heal": tr("Heal", "a battle move"),
    }

    def hint(move: str) -> str:
        if wait := waits.get(move):
            return tr("in {n} rounds", "", wait)
        if move == "guard":
            is_pierced = Quirk.PIERCES in rival.powers.quirks
            return tr("no use", "a guard that the rival ignores") if is_pierced else tr("counters")
        if move == "heal":
            amount = forecast.healing(battle) if side == PLAYER else 0
            left = tr("+{amount} · {left} left", amount=amount, left=party.heals)
            return left if party.heals else tr("not here") if battle.is_wild else tr("none left")
        if move == "signature" and not own.has_signature:
            return tr("used")
        if (technique := own.technique(move)) and not technique.attacks:
            return (
                tr("+{amount}% HP", amount=technique.amount) if technique.amount else hint("guard")
            )
        if dealt := ranges.get((side, move)):
            return span(*dealt)
        return tr("too slow") if own.hp and rival.hp else ""

    def row(move: str) -> MoveRow:
        technique = own.technique(move)
        return MoveRow(
            move,
            tr(technique.name) if technique else names[move],
            EMOJIS.get(move, ""),
            wording.picture_of("moves", technique.id) if technique and move in LEARNED else "",
            hint(move),
            wording.in_full(technique) if technique else "",
            EVEN if move in ("guard", "heal") else edge_of(own, rival, technique),
            move in legal,
        )

    return [*map(row, (*ACTIONS, "signature", *LEARNED[: len(own.moves)]))]


def threat_rows(battle: LeagueBattle, ranges: Ranges) -> list[MoveRow]:
    return [row for row in move_rows(battle, ENEMY, ranges) if row.move not in ("guard", "heal")]


def threat(ranges: Ranges) -> str:
    """From the least that any of the rival's attacks deals to the most."""
    dealt = [amount for (side, _), both in ranges.items() if side == ENEMY for amount in both]
    return span(min(dealt), max(dealt)) if dealt else ""


def order_of_play(battle: LeagueBattle) -> str:
    orders = {PLAYER: tr("You attack first"), ENEMY: tr("Rival attacks first")}
    return orders.get(forecast.first_to_act(battle)) or tr("Equal speed")


def badge_rows(party: Party) -> list[BadgeRow]:
    creature, heals = party.front, party.heals
    wait, signature = creature.recharge, tr(creature.kind.signature.name)
    charge = tr("Burst is ready in {n} rounds.", "", wait) if wait else tr("Burst is charged.")
    is_ready, spent = tr("{move} is ready.", move=signature), tr("{move} is used.", move=signature)
    has_it = creature.has_signature
    rows = [
        BadgeRow("💥", number(wait) if wait else "✓", charge, "burst", not wait),
        BadgeRow("🌟", "✓" if has_it else "–", is_ready if has_it else spent, creature.id, has_it),
        BadgeRow("💚", number(heals), tr("{n} Heals are left.", "", heals), "heal", heals > 0),
    ]
    if ailment := creature.catalogue.ailments.get(creature.ailment):
        rounds = creature.ailment_rounds
        lasts = tr("{ailment} for {n} rounds.", "", rounds, ailment=tr(ailment.name))
        rows.append(BadgeRow(ailment.emoji, number(rounds), lasts, ailment.id))
    if boost := creature.boost:
        meaning = tr("It deals {amount}% more until it leaves.", amount=boost)
        rows.append(BadgeRow("💪", number(boost), meaning, ""))
    if shields := creature.shields:
        meaning = tr("The next {n} hits on it deal half.", "", shields)
        rows.append(BadgeRow("🔰", number(shields), meaning, ""))
    if snare := party.snare:
        meaning = tr("Each creature that comes in here loses {amount}% HP.", amount=snare)
        rows.append(BadgeRow("🌵", number(snare), meaning, ""))
    return rows
