"""A new game is its own folders, here under tests/toy, and one line in `GAMES`."""

import json
from pathlib import Path

import pytest
from PySide6.QtCore import QResource

from clashapp import controllers, rules
from clashapp.cli import main
from clashapp.games import GAMES, Game
from scripts.compile_resources import compile_qrc
from tests.profiles import FIXTURES
from tests.ui.checks import layout_faults

TOY = Path(__file__).parent.parent / "toy"


@pytest.fixture(autouse=True)
def tally(monkeypatch, tmp_path):
    for package in (rules, controllers):
        folder = TOY / package.__name__.rpartition(".")[2]
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(folder)])
    files = "".join(f'<file alias="{f.name}">{f}</file>' for f in TOY.glob("qml/tally/*"))
    qrc, compiled = tmp_path / "toy.qrc", tmp_path / "toy.rcc"
    qrc.write_text(f'<RCC><qresource prefix="/qml/tally">{files}</qresource></RCC>', "utf-8")
    compile_qrc(qrc, compiled)
    QResource.registerResource(str(compiled))
    monkeypatch.setitem(GAMES, "tally", Game("tally", "Tally", "Count to three."))


def test_it_is_launched_explained_played_saved_replayed_and_exported(start, tmp_path, capsys):
    player = start()
    assert layout_faults(player) == []
    player.click("How to play")
    player.click(player.button("Tally", player.one("dialogPanel")))
    assert {"Add one, three times.", "Add one", "T"} <= set(player.texts(player.dialog))
    player.click("Close")
    player.wait_no_dialog()
    player.click("Tally")
    player.wait_for("Count 0")
    for _ in range(3):
        player.key("T")
    player.wait_frames()

    player = start()
    assert player.sees("Counted to 3")
    for button in ("Settings", "Progress", "Import"):
        player.click(button)
    player.choose_file(FIXTURES / "progress-v1.json")
    player.click("Merge")
    player.wait_for("Imported.")
    (backup,) = player.folder.glob("backups/*")
    assert json.loads(backup.read_bytes())["content"]["saves"]["tally"]["progress"] == {"count": 3}

    replay = str(next(player.folder.glob("replays/tally-*.json")))
    assert start("tally").sees("Count 3")
    assert start(replay, "another").sees("Count 3")
    assert (main(["verify", replay]), main(["sim", "tally", "--player", "good"])) == (0, 0)
    assert "winner player\nscore 3\n" in capsys.readouterr().out
