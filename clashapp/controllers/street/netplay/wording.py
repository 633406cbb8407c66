"""Why a connection ended, and what is wrong with an invitation, in words."""

from enum import Enum

from clashapp.rules.checks import Refused
from clashapp.rules.links import LinkFault
from clashapp.rules.netplay.peer import DisconnectReason
from clashapp.rules.phrases import phrase
from clashapp.rules.street.netplay.invitation import read_invitation
from clashapp.text import tr

DISCONNECT_REASONS = {
    DisconnectReason.NO_ANSWER: phrase(
        "Nobody answers at {address}. The host may have left, have a guest or run an older "
        "version, or a firewall may be in the way."
    ),
    DisconnectReason.SILENCE: phrase("The connection was lost."),
    DisconnectReason.LEFT: phrase("Your rival has left."),
    DisconnectReason.OTHER_VERSION: phrase(
        "The other player has a different version of Clash Arcade. Both of you need the same one."
    ),
    DisconnectReason.DIVERGED: phrase("The two games no longer agree, so the match was stopped."),
}
LINK_FAULTS: dict[Enum, str] = {
    LinkFault.TOO_LONG: phrase("That text is over 4 KB, too long for an invitation."),
    LinkFault.NOT_A_LINK: phrase(
        "That is not an invitation. One starts with clash-arcade://street#"
    ),
    LinkFault.CUT_SHORT: phrase("That invitation is damaged or cut short. Ask for it again."),
    LinkFault.TOO_NEW: phrase("That invitation comes from a newer version of Clash Arcade."),
}


def fault_of_link(text: str) -> str:
    try:
        read_invitation(text)
    except Refused as fault:
        return tr(LINK_FAULTS[fault.reason])
    return ""
