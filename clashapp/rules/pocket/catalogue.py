"""Pocket Clash's content, by the version of its rules."""

from collections.abc import Mapping
from dataclasses import dataclass

from clashapp.rules.catalogue import Catalogue, Catalogues
from clashapp.rules.pocket.species import SPECIES, Species


@dataclass(frozen=True, eq=False)
class PocketCatalogue(Catalogue):
    species: Mapping[str, Species]


V1 = PocketCatalogue(1, SPECIES)
CATALOGUES = Catalogues(V1)
