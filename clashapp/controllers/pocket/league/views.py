"""The League's creatures, trainers and moves, worded and shaped for the screen."""

from dataclasses import dataclass

from clashapp.controllers.pocket.league.guide import described
from clashapp.rules.pocket.league import forecast
from clashapp.rules.pocket.league.battle import LeagueBattle
from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.damage import EVEN, edge_of
from clashapp.rules.pocket.league.party import LEAGUE_ACTIONS, LeagueCreature
from clashapp.rules.pocket.league.progress import HallEntry
from clashapp.rules.pocket.league.rows import Leader
from clashapp.text import listed, number, tr


@dataclass(frozen=True, slots=True)
class CreatureRow:
    species: str
    name: str
    type_id: str
    type: str
    description: str
    level: int
    hp: int
    max_hp: int
    attack: int
    burst: int
    speed: int
    trait: str
    trait_text: str
    signature: str
    signature_text: str
    # Its type's advantage over the other side's front creature.
    edge: int
    # Its place in the starting squad from 1, or 1 for the creature that leads. Otherwise 0.
    place: int


@dataclass(frozen=True, slots=True)
class MoveRow:
    move: str
    name: str
    hint: str
    explanation: str
    edge: int
    usable: bool


@dataclass(frozen=True, slots=True)
class LeaderRow:
    leader: str
    name: str


@dataclass(frozen=True, slots=True)
class HallRow:
    number: int
    trainer: str
    rounds: int
    team: list[str]
    levels: list[int]
    names: str


def creature_row(
    creature: LeagueCreature, rival: LeagueCreature | None = None, place: int = 0
) -> CreatureRow:
    s, trait, signature = creature.species, creature.trait, creature.signature
    return CreatureRow(
        *(s.id, s.name, s.type.id, tr(s.type.name), tr(s.text)),
        *(creature.level, creature.hp, s.hp, s.attack, s.burst, s.speed),
        *(tr(trait.name), described(trait), tr(signature.name), described(signature)),
        *(edge_of(creature, rival) if rival else EVEN, place),
    )


def leader_row(leader: Leader) -> LeaderRow:
    return LeaderRow(leader.id, leader.name)


def hall_row(title: int, fame: HallEntry) -> HallRow:
    team, levels = [c.id for c in fame.team], [c.level for c in fame.team]
    names = listed([CATALOGUES.newest.kinds[c.id].species.name for c in fame.team])
    return HallRow(title, fame.trainer, fame.rounds, team, levels, names)


def move_rows(battle: LeagueBattle) -> list[MoveRow]:
    party, own, rival = battle.player, battle.player.front, battle.enemy.front
    legal, signature = party.moves(), own.signature

    def damage(move: str) -> str:
        if not (dealt := forecast.damage_range(battle, move)):
            return tr("too slow") if own.hp and rival.hp else ""
        least, most = dealt
        return tr("{least}–{most}", least=least, most=most) if least < most else number(most)

    charging = tr("in {n} rounds", "", own.recharge)
    healing = tr("+{amount} · {left} left", amount=forecast.healing(battle), left=party.heals)
    faces = {
        "strike": (tr("Strike", "a battle move"), damage("strike")),
        "burst": (tr("Burst", "a battle move"), charging if own.recharge else damage("burst")),
        "guard": (tr("Guard", "a battle move"), tr("counters")),
        "heal": (tr("Heal", "a battle move"), healing if party.heals else tr("none left")),
        "signature": (tr(signature.name), damage("signature") if own.has_signature else tr("used")),
    }
    return [
        MoveRow(
            *(move, *faces[move], described(signature) if move == "signature" else ""),
            EVEN if move in ("guard", "heal") else edge_of(own, rival, move),
            move in legal,
        )
        for move in LEAGUE_ACTIONS
    ]


@dataclass(frozen=True, slots=True)
class BadgeRow:
    """One fact about a front creature, under its status card."""

    emoji: str
    label: str
    meaning: str
    term: str
    lit: bool


def badge_rows(creature: LeagueCreature, heals: int) -> list[BadgeRow]:
    wait, signature = creature.recharge, tr(creature.signature.name)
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
        rows.append(BadgeRow(ailment.emoji, number(rounds), lasts, ailment.id, True))
    return rows
