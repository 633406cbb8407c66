"""The species, for the compendium. The League has every one of Pocket Clash's."""

from clashapp.controllers.career.subjects import Description, Table, note
from clashapp.controllers.pocket.league.wording import in_full
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket import catalogue as classic
from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.rows import Kind, grown
from clashapp.text import tr


def _species(kind: Kind) -> Description:
    trait, move = kind.trait, kind.signature
    is_classic = kind.id in classic.CATALOGUES.newest.species
    species = kind.species if is_classic else grown(kind, 1)
    hint = "" if is_classic else tr("Where: {place}", place="Pocket League")
    if base := CATALOGUES.newest.kinds.get(kind.evolves_from):
        name, level = base.species.name, base.evolves_at
        hint = tr("{creature} evolves into it at level {level}.", creature=name, level=level)
    return Description(
        species.name,
        tr(species.text),
        tint=species.tint,
        tag=tr(species.type.name),
        details=tr(
            "HP {hp} · Strike {attack} · Burst {burst} · Speed {speed}",
            hp=species.hp,
            attack=species.attack,
            burst=species.burst,
            speed=species.speed,
        ),
        notes=[
            note("🍀", tr(trait.name), in_full(trait), tr("In the League")),
            note("🌟", tr(move.name), in_full(move), signature=True),
        ],
        hint=hint,
    )


TABLES = (Table("species", phrase("Species"), lambda: CATALOGUES.newest.kinds, _species),)
