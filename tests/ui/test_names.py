"""Typing a name, and reading it in a sentence."""

import json

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QInputMethodEvent, QTextLayout

from clashapp.rules.pocket.links import to_link
from clashapp.rules.pocket.trainer import Trainer
from clashapp.services.storage import ini
from tests.profiles import FIXTURES
from tests.rules.test_names import FAMILY

SMALL = (360, 640)
FULL = "abcdefghijklmnopqrst"


def input_method(player, finished="", composing=""):
    event = QInputMethodEvent(composing, [])
    event.setCommitString(finished)
    QCoreApplication.sendEvent(player.focused, event)


def left_to_right(text):
    """The letters, digits and punctuation in the order in which Qt draws them."""
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    line.setLineWidth(10_000)
    layout.endLayout()
    shown = [at for at, character in enumerate(text) if character.isprintable()]
    runs = {at: line.glyphRuns(at, 1)[0] for at in shown}
    return "".join(text[at] for at in sorted(shown, key=lambda at: runs[at].positions()[0].x()))


def test_a_full_name_takes_no_more_and_loses_nothing(start):
    player = start("pocket", size=SMALL)
    player.click(field := player.one("trainerName"))

    def names():
        return {field.property("text"), player.state["trainer"]}

    player.type_over(FULL)
    player.key("Home")
    player.key("X")
    assert (names(), field.property("cursorPosition")) == ({FULL}, 0)
    input_method(player, composing="한")
    assert names() == {FULL}
    input_method(player)
    player.key("Delete")
    input_method(player, "🐉yz")
    assert names() == {"🐉" + FULL[1:]}
    player.type_over(FAMILY * 21)
    assert names() == {FAMILY * 20}
    player.click("Start solo run")
    player.patch(log=[f"{FAMILY * 20} switches to Glimmerboo. " + "Choose an action. " * 3])
    assert start("pocket", size=SMALL).state["trainer"] == FAMILY * 20


@pytest.mark.parametrize("button", ["Start solo run", "Challenge QR"])
def test_a_syllable_that_is_still_being_composed_is_kept(start, button):
    player = start("pocket", size=(640, 360))
    player.click(player.one("trainerName"))
    player.type_over("김민")
    input_method(player, composing="수")
    player.click(button)
    player.wait_frames()
    assert player.state["trainer"] == "김민수"


def test_joining_refuses_a_blank_name_and_keeps_what_is_being_composed(start, monkeypatch):
    monkeypatch.setattr("clashapp.services.online.leaderboard.Client.ask", lambda *_: None)
    player = start("ladder", size=SMALL)
    online = player.game.context.online
    player.click("Daily Ladder")
    player.click("Join a server")
    player.type_over("127.0.0.1:1")
    player.click(player.one("displayName"))
    player.type_over("\u3164\u200b")
    player.key("Return")
    assert (player.sees("Enter a name"), online.server) == (True, "")
    player.type_over("김민")
    input_method(player, composing="수")
    player.click("Join")
    assert (online.server, online.name) == ("http://127.0.0.1:1", "김민수")


def test_a_name_from_right_to_left_leaves_its_sentences_in_order(start):
    player = start("pocket", size=(640, 360))

    def drawn(words):
        player.wait_for(words)
        return left_to_right(next(text for text in player.texts() if words in text))

    for name, as_drawn in [("علي 7!", "!7 يلع"), ("\u2069\u202eAnn", "nnA")]:
        player.app.take_request(to_link(trainer_called(name)))
        assert drawn("Challenge from") == f"Challenge from {as_drawn}: Duskimp."
        player.click("Fight scanned challenge")
        assert drawn("Challenge ·") == f"Challenge · {as_drawn}"
        assert drawn("sends out") == f"{as_drawn} sends out Duskimp. Choose an action."
        player.game.newRun()


def trainer_called(name):
    trainer = Trainer(team=["duskimp"])
    trainer.name = name
    return trainer


def test_a_blank_name_that_a_release_stored_opens_as_the_default(start, tmp_path):
    (folder := tmp_path / "profile" / "replays").mkdir(parents=True)
    for name in ("pocket", "online"):
        document = ini.read(FIXTURES / f"{name}-v2.ini")
        progress = document["progress"]
        progress.get("trainer", progress)["name"] = "\u3164"
        progress.update({"server": "", "queues": {}} if name == "online" else {})
        (folder.parent / f"{name}.ini").write_bytes(ini.encode(document))
    replay = json.loads((FIXTURES / "replay-pocket-v1.json").read_bytes())
    replay["options"] |= {"player": "\u200b", "enemy": "\u2800"}
    (folder / "pocket.best.json").write_text(json.dumps(replay))

    player = start(size=SMALL)
    assert (player.sees("Beat the Champion"), player.sees("could not be used")) == (True, False)
    player.click("History")
    player.wait_for("Lost to Rift Tamer in 22 rounds")
    player.app.take_request("pocket")
    assert player.state["trainer"] == "Rift Tamer"
    assert player.state["selected_team"] == ["duskimp", "mosshorn"]
    player.app.take_request("ladder")
    assert player.game.context.online.name == ""
