"""Challenges going in and out of Pocket Clash, in small windows and odd pictures."""

import pytest

from clashapp.services import qr
from tests.services.test_qr import picture
from tests.ui.checks import layout_faults
from tests.ui.test_phone import seen_part
from tests.ui.test_pocket import JAPANESE, can_fight

SMALL_SIZES = [(360, 640), (640, 360), (320, 320)]


def is_uncovered(player, item):
    return player.shows_whole(item) and seen_part(player, item) == player.box(item)


def test_the_ways_to_bring_a_challenge_are_in_view_without_scrolling(start, tmp_path):
    player = start("pocket", size=SMALL_SIZES[0])
    for size in SMALL_SIZES:
        player.resize(*size)
        for text in ("Paste link", "Open picture", "Fight scanned challenge"):
            assert is_uncovered(player, player.button(text)), (size, text)
    picture("white", "transparent").save(str(tmp_path / "code.png"))
    player.click("Open picture")
    player.choose_file(tmp_path / "code.png")
    player.wait_for("Challenge from Rift Tamer")
    player.wait_frames()
    assert is_uncovered(player, player.one("challenge"))
    assert (can_fight(player), layout_faults(player)) == (True, [])


@pytest.mark.parametrize("name", ["Rift Tamer", JAPANESE], ids=["short", "long"])
def test_the_whole_qr_code_is_in_view_in_any_window(start, name):
    player = start("pocket", size=SMALL_SIZES[0])
    player.patch(trainer=name)
    player.game.share()
    player.wait_dialog("Challenge QR")
    code = next(i for i in player.items(player.dialog) if i.property("modules"))
    for size in SMALL_SIZES:
        player.resize(*size)
        assert is_uncovered(player, code), size
        assert qr.scan(player.picture()) == player.game.outbox.link
        assert layout_faults(player, player.dialog) == []
