"""Each game's wide layout must fit the smallest window that counts as wide."""

import pytest

from tests.ui.checks import layout_faults, overlapping_buttons
from tests.ui.tours import check_every_screen

SMALLEST_WIDE = (1000, 640)


def faults_of(player, root):
    return layout_faults(player, root) + overlapping_buttons(player, root)


@pytest.mark.parametrize("game", ["card", "ladder", "tower", "pocket", "league"])
def test_every_screen_fits_the_smallest_wide_window(start, qtbot, game):
    player = start(game, size=SMALLEST_WIDE)
    hud = player.all("hud")[0]
    assert (hud.property("wide"), hud.property("wideSize").toTuple()) == (True, SMALLEST_WIDE)
    check_every_screen(player, qtbot, game, faults_of)
