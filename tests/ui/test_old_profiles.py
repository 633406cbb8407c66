"""A whole profile from an earlier version, through the window."""

import shutil

import pytest

from clashapp.games import GAMES
from tests.profiles import FIXTURES, games_in, progress_in

# Each save's format version. Those of `online.ini` name a server, and are read in tests/services.
FIRST = dict.fromkeys(("card", "ladder", "pocket", "shadow", "street", "settings"), 1)
MODES = dict.fromkeys(("tower", "league", "tournament", "arcade", "training", "netplay"), 1)
PROFILES = {
    "the first formats": FIRST,
    "0.2.0": FIRST | MODES | {"card": 2, "ladder": 3, "pocket": 3, "settings": 3, "window": 1},
}


@pytest.mark.parametrize("name", PROFILES)
def test_every_game_opens_with_its_progress_and_each_replay_joins_the_history(
    start, tmp_path, name
):
    (folder := tmp_path / "profile" / "replays").mkdir(parents=True)
    for save, version in PROFILES[name].items():
        shutil.copy(FIXTURES / f"{save}-v{version}.ini", folder.with_name(f"{save}.ini"))
    replays = {"ladder", "pocket", "street", *MODES} & PROFILES[name].keys() - {"training"}
    for game in replays:
        shutil.copy(FIXTURES / f"replay-{game}-v1.json", folder / f"{game}.best.json")
    before, _ = progress_in(shutil.copytree(folder.parent, tmp_path / "copy"))

    player = start(seed=None, language="en")
    for game in GAMES:
        player.app.shell.host.open(game)
        player.wait_frames()
        assert not player.all("warning") + player.all("toast"), game
    player.app.shell.host.showLauncher()
    player.click("History")
    player.wait(lambda: {record.game for record in games_in(player) if record.packed} == replays)
    player.close()
    after, _ = progress_in(folder.parent)
    assert after == before
