"""What two devices must agree on before a match, and the match that follows from it."""

from math import ceil
from zlib import crc32

from clashapp.rules.fight.body import TICK
from clashapp.rules.fight.inputs import JUMP, LEFT, RIGHT
from clashapp.rules.netplay.packets import Offer
from clashapp.rules.netplay.rollback import LONGEST_DELAY
from clashapp.rules.rng import Rng
from clashapp.rules.street.tournament.duel import NARROWEST, TournamentDuel
from clashapp.rules.street.tournament.replay import RULES
from clashapp.rules.street.tournament.roster import PLAYABLE, STYLES
from clashapp.rules.street.tournament.stages import STAGES

ROUNDS = 3
# Rollback predicts that these stay held, and that no other button is pressed again.
HELD_BITS = LEFT | RIGHT | JUMP
# The rules' version and all of their figures, so that a changed copy is found before it plays.
FINGERPRINT = crc32(repr((RULES, STYLES, list(STAGES))).encode())


def fighter_of(offer: Offer) -> str:
    return PLAYABLE[offer.fighter % len(PLAYABLE)]


def agreed_match(host: Offer, guest: Offer) -> tuple[TournamentDuel, str]:
    """The duel and its stage. The narrower window sets the width, so that both see all of it."""
    width = max(NARROWEST, min(host.width, guest.width))
    stage = Rng.seeded(host.seed ^ guest.seed, f"match {host.match}").pick(list(STAGES))
    return TournamentDuel.start(fighter_of(host), fighter_of(guest), width, ROUNDS), stage


def delay_for(ping_ms: float) -> int:
    """The input delay that leaves about two ticks to predict."""
    return max(1, min(LONGEST_DELAY, ceil(ping_ms / 2000 / TICK) - 2))
