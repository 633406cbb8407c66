"""Pocket Clash's trainers, and the faults of a challenge link, in words."""

from enum import Enum

from clashapp.rules.checks import Refused
from clashapp.rules.links import LinkFault
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.links import ChallengeFault, from_link
from clashapp.rules.pocket.rival import RIVALS
from clashapp.text import tr

LINK_FAULTS: dict[Enum, str] = {
    LinkFault.TOO_LONG: phrase("That text is over 4 KB, too long for a challenge link."),
    LinkFault.NOT_A_LINK: phrase("That is not a challenge link. One starts with {prefix}"),
    LinkFault.CUT_SHORT: phrase("The link is cut short or damaged. Copy all of it again."),
    LinkFault.TOO_NEW: phrase(
        "The link comes from a newer version of Clash Arcade. Update to open it."
    ),
    ChallengeFault.NO_CHALLENGE: phrase(
        "The link is damaged: it does not hold a trainer and a team."
    ),
    ChallengeFault.NAME_TOO_LONG: phrase(
        "The challenge cannot be used: the trainer’s name is over {most} characters."
    ),
    ChallengeFault.WRONG_TEAM_SIZE: phrase(
        "The challenge cannot be used: the number of species must be from 1 to {most}."
    ),
    ChallengeFault.UNKNOWN_SPECIES: phrase(
        "The challenge cannot be used: unknown species “{species}”."
    ),
    ChallengeFault.REPEATED_SPECIES: phrase("The challenge cannot be used: a species is repeated."),
}


def link_fault(refused: Refused) -> str:
    return tr(LINK_FAULTS[refused.reason], **refused.facts)


def fault_of_link(text: str) -> str:
    try:
        from_link(text)
    except Refused as fault:
        return link_fault(fault)
    return ""


def trainer_name(name: str) -> str:
    """The game's own rivals have titles, which are translated. A player's name is not."""
    return tr(name) if any(name == rival.name for rival in RIVALS) else name
