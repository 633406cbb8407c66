"""The League's rows in words, with the numbers that they play with."""

from dataclasses import asdict

from clashapp.rules.pocket.battle import LOW_HP_PERCENT
from clashapp.rules.pocket.league.battle import WILD_ROUNDS
from clashapp.rules.pocket.league.creature import LeagueCreature
from clashapp.rules.pocket.league.habits import WILD
from clashapp.rules.pocket.league.rows import Ailment, Effect, Kind, Technique, Tier
from clashapp.text import sentences, tr


def picture_of(kind: str, row_id: str) -> str:
    """The kind is "moves", "items", "gifts", "stops" or "scenes"."""
    return f"qrc:/qml/pocket/league/art/{kind}/{row_id}.svg"


def filled(row: Ailment | Tier) -> str:
    return tr(row.text, **{key: value for key, value in asdict(row).items() if type(value) is int})


def described(row: Effect) -> str:
    return tr(row.text, amount=row.amount, cut=row.cut if isinstance(row, Technique) else 0)


def figures_of(move: Technique) -> str:
    """A signature move has neither a type of its own nor a recharge."""
    if move.type and move.power:
        power = tr("{type} type, {power}% of a Strike.", type=tr(move.type.name), power=move.power)
    else:
        power = tr("{power}% of a Strike.", power=move.power) if move.power else ""
    return sentences(
        power, tr("Recharges for {n} rounds.", "", move.recharge) if move.recharge else ""
    )


def details_of(row: Effect) -> str:
    figures = figures_of(row) if isinstance(row, Technique) else ""
    return sentences(figures, filled(row.inflicts) if row.inflicts else "")


def in_full(row: Effect) -> str:
    return sentences(described(row), details_of(row))


def named(row: Effect, text: str = "") -> str:
    return tr("{name}: {effect}", name=tr(row.name), effect=text or described(row))


def new_trait(old: Kind, new: Kind) -> str:
    return tr("{new} It replaces {old}.", old=tr(old.trait.name), new=named(new.trait))


def about_kind(kind: Kind) -> str:
    return sentences(*(named(row, in_full(row)) for row in (kind.trait, kind.signature)))


def learned_and_held(creature: LeagueCreature) -> list[tuple[str, Effect]]:
    """Each row with its picture."""
    catalogue = creature.catalogue
    moves = [(picture_of("moves", key), catalogue.techniques[key]) for key in creature.moves]
    held = filter(None, [creature.item])
    return [*moves, *((picture_of("items", key), catalogue.items[key]) for key in held)]


def about_creature(creature: LeagueCreature) -> str:
    rows = creature.kind.trait, creature.kind.signature, *(r for _, r in learned_and_held(creature))
    return sentences(*map(named, rows))


def wild_name(creature: LeagueCreature) -> str:
    return tr("Wild {creature}", creature=creature.species.name)


def wild_rule(creature: LeagueCreature) -> str:
    return tr(WILD.text, hp=creature.species.hp * LOW_HP_PERCENT // 100, round=WILD_ROUNDS)
