"""What two devices must agree on before a match, and the match that follows from it."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from math import ceil
from zlib import crc32

from clashapp.rules.fight.body import TICK
from clashapp.rules.fight.content import FightCatalogue
from clashapp.rules.fight.inputs import JUMP, LEFT, RIGHT
from clashapp.rules.netplay.packets import Offer
from clashapp.rules.netplay.rollback import LONGEST_DELAY
from clashapp.rules.rng import Rng
from clashapp.rules.street.tournament.duel import TournamentDuel

ROUNDS = 3
# A narrower stage would leave much of a wide window empty. A narrow window follows the fighters.
NARROWEST = 960
# Rollback predicts that these stay held, and that no other button is pressed again.
HELD_BITS = LEFT | RIGHT | JUMP


def fingerprint(catalogue: FightCatalogue) -> int:
    """Covers the version and all that the rules read, so that a changed copy is refused too."""
    return crc32(repr(_figures(catalogue)).encode())


def _figures(value: object) -> object:
    if is_dataclass(value):
        return [_figures(getattr(value, each.name)) for each in fields(value) if each.compare]
    return list(map(_figures, value.values())) if isinstance(value, Mapping) else value


def fighter_of(catalogue: FightCatalogue, offer: Offer) -> str:
    return catalogue.playable[offer.fighter % len(catalogue.playable)]


def agreed_match(catalogue: FightCatalogue, host: Offer, guest: Offer) -> TournamentDuel:
    width = max(NARROWEST, min(host.width, guest.width, TournamentDuel.physics.widest))
    stage = catalogue.pick_stage(Rng.seeded(host.seed ^ guest.seed, f"match {host.match}"))
    first, second = fighter_of(catalogue, host), fighter_of(catalogue, guest)
    return TournamentDuel.start(catalogue, first, second, width, ROUNDS, stage)


def delay_for(ping_ms: float) -> int:
    """The input delay that leaves about two ticks to predict."""
    return max(1, min(LONGEST_DELAY, ceil(ping_ms / 2000 / TICK) - 2))
