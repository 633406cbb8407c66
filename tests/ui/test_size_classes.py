"""Each game's wide layout must fit the smallest window that counts as wide."""

import pytest

from tests.ui.checks import layout_faults, overlapping_buttons
from tests.ui.tours import check_every_screen

SMALLEST_WIDE = (1000, 600)


def faults_of(player, root):
    return layout_faults(player, root) + overlapping_buttons(player, root)


@pytest.mark.parametrize("game", ["card", "ladder", "tower", "pocket", "league"])
def test_every_screen_fits_the_smallest_wide_window(start, qtbot, game):
    player = start(game, size=SMALLEST_WIDE)
    hud = player.all("hud")[0]
    assert (hud.property("wide"), hud.property("wideSize").toTuple()) == (True, SMALLEST_WIDE)
    for panel in player.all({"card": "intent", "league": "title"}.get(game)):
        assert not [b for b in player.buttons() if player.box(b).intersects(player.box(panel))]
    check_every_screen(player, qtbot, game, faults_of)
