"""One reader mends the same damage to every kind of link."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clashapp.games import game_of_link
from clashapp.rules.links import is_link
from clashapp.rules.netplay.address import Address
from clashapp.rules.netplay.reach import Reach
from clashapp.rules.pocket.links import from_link, to_link
from clashapp.rules.pocket.trainer import Trainer
from clashapp.rules.street.netplay.invitation import Invitation, read_invitation

INVITATION = Invitation(Reach((Address("127.0.0.1", 4242),)), bytes(range(16)))
TRAINER = Trainer("Zoë 🦊", ["mosshorn", "emberwing"])
KINDS = {
    "pocket": (to_link(TRAINER), from_link, TRAINER),
    "netplay": (INVITATION.link, read_invitation, INVITATION),
}
BREAKS = ["\n", "\r\n", "\n> ", "\r\n> > ", "=\r\n", " ", "\u200b", "\u00ad", "\u2060", "\ufeff"]


@pytest.mark.parametrize("game", KINDS)
@given(
    st.lists(st.tuples(st.integers(0, 140), st.sampled_from(BREAKS)), max_size=3),
    st.sampled_from(["{}", "> {}", "Look: {} and tell me", "<{}>.", "{}\n\nOn Monday, Bo wrote:"]),
)
def test_a_link_is_read_wherever_it_was_broken(game, breaks, form):
    link, read, meant = KINDS[game]
    for place, mark in sorted(breaks, reverse=True):
        link = link[:place] + mark + link[place:]
    text = form.format(link)
    assert (is_link(text), game_of_link(text), read(text)) == (True, game, meant)


@pytest.mark.parametrize("text", ["", "Ann", "clash-arcade", "relay.example.org:7777"])
def test_other_text_is_no_link(text):
    assert not is_link(text)
