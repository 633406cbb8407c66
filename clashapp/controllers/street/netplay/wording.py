"""What the player is told about meeting: who learns what, what to do, and why it failed."""

from enum import Enum

from clashapp.rules.checks import Refused
from clashapp.rules.links import LinkFault, kind_of
from clashapp.rules.netplay.address import Address
from clashapp.rules.netplay.peer import DisconnectReason
from clashapp.rules.netplay.reach import Nat, Obstacle, Reach
from clashapp.rules.phrases import phrase
from clashapp.rules.street.netplay.invitation import (
    ANSWER_KIND,
    Invitation,
    read_answer,
    read_invitation,
)
from clashapp.text import sentences, tr

DISCONNECT_REASONS = {
    DisconnectReason.NO_ANSWER: phrase(
        "Nobody answers. Your friend may have left, have a guest already, or be on another "
        "network. A friend elsewhere must press “Invite a friend elsewhere”."
    ),
    DisconnectReason.NO_ROOM: phrase(
        "There is no such room. Check the code, and that your friend’s room is still open."
    ),
    DisconnectReason.TOO_MANY_TRIES: phrase(
        "Too many rooms were tried from your network. Wait a minute."
    ),
    DisconnectReason.DECLINED: phrase("The host has declined."),
    DisconnectReason.SILENCE: phrase("The connection was lost."),
    DisconnectReason.LEFT: phrase("Your rival has left."),
    DisconnectReason.OTHER_VERSION: phrase(
        "The other player has a different version of Clash Arcade. Both of you need the same one."
    ),
    DisconnectReason.DIVERGED: phrase("The two games went out of sync, so the match was stopped."),
}
LINK_FAULTS: dict[Enum, str] = {
    LinkFault.TOO_LONG: phrase("That text is over 4 KB, too long for an invitation."),
    LinkFault.NOT_A_LINK: phrase(
        "That is not an invitation. One starts with clash-arcade://street#"
    ),
    LinkFault.CUT_SHORT: phrase("That invitation is damaged or cut short. Ask for it again."),
    LinkFault.TOO_NEW: phrase("That invitation comes from a newer version of Clash Arcade."),
}
OBSTACLES = {
    None: phrase(
        "Your friend does not answer. They may have left, or your routers do not let you through."
    ),
    Obstacle.OTHER_IP_VERSION: phrase(
        "Your two networks use different kinds of address (IPv4 and IPv6), so they cannot meet."
    ),
    Obstacle.OWN_STRICT: phrase(
        "Your router blocks direct connections, so your friend cannot reach you."
    ),
    Obstacle.THEIRS_STRICT: phrase(
        "Your friend’s router blocks direct connections, so you cannot reach them."
    ),
    Obstacle.OWN_UNKNOWN: phrase(
        "Your address on the internet could not be found. You may be offline, or your network "
        "blocks games."
    ),
    Obstacle.THEIRS_UNKNOWN: phrase(
        "Your friend’s address on the internet could not be found. Their network may block games."
    ),
}
ABOUT_RELAYS = phrase(
    "Try another network, or meet on one Wi-Fi. Or use a relay: a computer on the internet that "
    "passes the match between you. Some leaderboard servers have one, or enter one under Details."
)
NO_RELAY = phrase(
    "A room code needs your friend’s relay, and none was found. Ask them for the link instead."
)


def fault_of_link(text: str) -> str:
    try:
        (read_answer if kind_of(text) == ANSWER_KIND else read_invitation)(text)
    except Refused as fault:
        return tr(LINK_FAULTS[fault.reason])
    return ""


def refusal(obstacle: Obstacle | None) -> str:
    return tr(OBSTACLES[obstacle])


def host_advice(reach: Reach, is_relayed: bool = False, has_code: bool = False) -> str:
    if has_code:
        return tr(
            "Send your friend the link. If they use the same leaderboard server or relay, the code"
            " is enough."
        )
    if is_relayed or reach.nat is Nat.MAPPED:
        return tr("Send your friend this link, and wait here.")
    if reach.nat:
        return tr("Send your friend this link. If they get an answer link, open or paste it here.")
    return tr("A friend on your network can also scan this code, or open its link.")


def host_warning(reach: Reach) -> str:
    """What the host can know before any guest has called."""
    if reach.has(6) or reach.nat in (Nat.MAPPED, Nat.STEADY):
        return ""
    cause = Obstacle.OWN_STRICT if reach.nat is Nat.STRICT else Obstacle.OWN_UNKNOWN
    unless = tr("The link may still work if their router opens a port.")
    return sentences(tr(OBSTACLES[cause]), unless if reach.nat is Nat.STRICT else "")


def host_disclosure(relay: Address | None, server: str, stun_server: Address | None) -> str:
    if relay:
        return tr("The relay {relay} learns your name and network address.", relay=relay.host)
    asking = sentences(_asking(server), tr("Otherwise:")) if server else ""
    link = tr("Whoever gets the link learns your name and network address.")
    return sentences(asking, _gathering(stun_server), link)


def code_disclosure(relay: Address | None, server: str) -> str:
    if relay:
        return sentences(host_disclosure(relay, "", None), tr("The host learns your name."))
    if server:
        return sentences(_asking(server), tr("The host learns your name."))
    return tr("You need their relay: join the same leaderboard server, or enter it under Details.")


def guest_disclosure(invitation: Invitation, stun_server: Address | None) -> str:
    if invitation.is_relayed:
        return code_disclosure(invitation.reach.ways[0], "")
    direct = tr("Joining shows the host your name and network address.")
    if not invitation.reach.nat:
        return direct
    return sentences(direct, tr("If they cannot be reached at once:"), _gathering(stun_server))


def _asking(server: str) -> str:
    return tr("If {server} has a relay, that learns your name and network address.", server=server)


def _gathering(stun_server: Address | None) -> str:
    if not stun_server:
        return tr("Your router is asked to open a port until you leave.")
    return tr(
        "Your router is asked to open a port until you leave, "
        "and {server} learns your network address.",
        server=stun_server.host,
    )
