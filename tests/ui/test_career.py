"""The summary, the history, sharing and racing, through the real window."""

import re

import pytest
from PySide6.QtGui import QGuiApplication

from clashapp.controllers.career import received
from clashapp.replays import verify
from clashapp.services.storage.replay_file import load
from tests.careers import a_link, a_run
from tests.controllers.bench import climb, fight_to_the_end
from tests.controllers.test_history import PLAY, with_files
from tests.controllers.test_league import play
from tests.controllers.test_tower import ascend
from tests.profiles import FIXTURES, games_in
from tests.ui.checks import broken_words, layout_faults
from tests.ui.test_presses import paste

PHONE = (360, 640)


def wait_summary(player):
    player.wait(lambda: player.dialog and player.all("finalScore", player.dialog))
    player.wait(lambda: player.dialog.scale() == 1)
    player.wait_frames()


def faults(player):
    return layout_faults(player, player.dialog) + broken_words(player, player.dialog)


@pytest.mark.parametrize("game", [game for game in PLAY if game != "shadow"] + ["league"])
def test_each_end_leads_to_a_summary_that_fits_a_phone_and_plays_again(start, game):
    player = start(game, size=PHONE)
    player.set_speed("instant")
    if game == "league":
        player.game.start()
        play(player.game, "burst")
    else:
        PLAY[game](player)
    if game not in ("tower", "league"):  # Theirs opens by itself.
        player.touch(player.live_button("Summary"))
    wait_summary(player)
    record = games_in(player)[0]
    parts = "Health left" if game in ("pocket", "street", "tournament") else "Score"
    shown = f"{record.score:,}" + " HP" * (parts == "Health left")
    player.wait(lambda: player.one("finalScore").property("text") == shown)
    assert {parts, "Next goal", "Again", "Share"} <= set(player.texts(player.dialog))
    assert (player.sees("Watch"), faults(player)) == (True, [])
    way = [stop for stop in record.journal.stops if stop.subject]
    assert len(player.all("subjectTile", player.dialog)) == len(way) + len(record.verdict.kit) > 0
    ended = player.state
    player.touch("Again")
    player.wait_no_dialog()
    assert player.state != ended


def test_a_long_history_shows_its_list_first_and_then_its_statistics(start, monkeypatch):
    monkeypatch.setattr("clashapp.controllers.career.history_pages.QUICKLY_COUNTED", 0)
    fight_to_the_end(player := start("shadow"))
    player.key("Escape")
    history, seen = player.app.shell.history, []
    history.changed.connect(lambda: seen.append((history.count, history.statistics["losses"])))
    player.click("History")
    player.wait_for("0 won, 1 lost")
    assert seen.index((1, 0)) < seen.index((1, 1))


def test_a_card_clash_run_is_watched_from_its_summary_to_its_defeat(start):
    PLAY["card"](player := start("card"))
    ended = player.state
    player.click(player.live_button("Summary"))
    player.click("Watch")
    player.wait(lambda: player.game.context.watching and player.state["hp"])
    player.app.shell.replayPlayer.togglePause()
    player.wait(lambda: not layout_faults(player))  # The cards are dealt from the edge.
    player.app.shell.replayPlayer.togglePause()
    player.game.run.skip()
    player.wait_dialog("Run over")
    assert player.state == ended


def test_a_game_without_a_replay_shares_its_result(start):
    (player := start("card")).patch(hp=0)
    player.click(player.live_button("Summary"))
    player.click("Share")
    player.wait_for("This game has no replay")
    assert not player.sees("Save replay")
    player.click("Copy result")
    assert QGuiApplication.clipboard().text().startswith("Card Clash: ")


def test_shadow_clash_shows_nothing_of_the_career_and_the_launcher_has_its_result(start):
    fight_to_the_end(player := start("shadow"))
    player.wait_frames()
    assert (player.all("summaryButton"), player.all("toast")) == ([], [])
    player.key("Escape")
    player.click("History")
    player.wait_for("Lost to Vexa")
    player.click("Watch")
    player.wait(lambda: player.game)
    fight_to_the_end(player)
    player.wait_for("Vexa VENCEU")
    assert (player.sees("revanche"), len(games_in(player))) == (False, 1)


def test_a_run_is_shared_from_its_summary_and_raced_by_a_friend_with_keys_alone(start):
    player = start("ladder")
    score = climb(player)
    for button in ("Summary", "Share"):
        player.click(button)
    player.wait_dialog("Share")
    player.click(player.one("senderName"))
    player.type_over("Ann")
    player.click("Copy link")
    link = QGuiApplication.clipboard().text()
    player.wait(lambda: not player.all("toast"))
    assert received.run_of_picture(player.picture()) == received.run_of_link(link)
    player.close()

    friend = start(profile="friend", seed=None, size=PHONE)
    paste(friend, f"Try this! {link}.")
    friend.wait_dialog("Ann challenges you")
    friend.wait_for(f"{score:,}")
    assert faults(friend) == []
    friend.key("Return")
    friend.wait(lambda: friend.game)
    assert {"Ann", f"{score:,}"} <= set(friend.texts(friend.one("ghostStrip")))
    friend.wait(lambda: not layout_faults(friend))  # The cards are dealt from the edge.
    climb(friend)
    friend.wait_dialog("Crown claimed!")
    friend.steer_to("Summary")
    friend.key("Return")
    friend.wait_dialog("A dead heat!")
    assert (len(friend.all("raceSide")), faults(friend)) == (2, [])


def test_a_link_on_the_command_line_shows_its_score_and_can_be_watched(start):
    player = start(a_link("tower"))
    player.wait_dialog("Ann challenges you")
    player.wait_for(f"{verify(a_run('tower')).score:,}")
    assert player.sees("Beat it")
    player.click("Watch")
    player.wait(lambda: player.game)
    assert (player.dialog, player.all("ghostStrip")) == (None, [])


def test_a_damaged_link_on_the_command_line_is_explained_over_the_launcher(start):
    player = start(a_link("tower")[:-9])
    player.wait_dialog("This run cannot be opened")
    assert player.sees("The link is cut short.")
    assert not player.sees("Beat it")
    player.key("Return")
    player.wait_no_dialog()
    assert player.sees("Arcane Ladder")


def test_a_replay_is_saved_to_a_file_and_opened_from_it(start, tmp_path):
    score = ascend(player := start("tower")).score
    wait_summary(player)
    for button in ("Share", "Save replay"):
        player.click(button)
    player.choose_file(file := tmp_path / "mine.json")
    player.wait_for("Saved as mine.json.")
    assert verify(load(file)).score == score
    player = start()
    for button in ("Friend’s run", "Open file"):
        player.click(button)
    player.choose_file(file)
    player.wait_dialog("A friend challenges you")


def test_a_seed_code_is_typed_and_a_mistake_is_named(start):
    ascend(player := start("tower"))
    wait_summary(player)
    player.click("Share")
    code, rooms = player.one("seedCode").property("text"), player.state["rooms"]
    player = start(seed=None, size=PHONE)
    player.click("Friend’s run")
    player.click(player.one("codeField"))
    player.type_over(code[:-1])
    player.key("Return")
    player.wait_for("A seed code has 12 letters and digits.")
    assert faults(player) == []
    player.type_over(code.lower())
    player.click("Play seed")
    player.wait(lambda: player.game)
    assert player.state["rooms"] == rooms


@pytest.mark.parametrize("size", [PHONE, (640, 360), (1280, 720)])
def test_the_history_is_paged_filtered_and_leads_to_a_summary_and_a_replay(start, veteran, size):
    with_files(veteran, *(f"tower-202601{day}-120000-000000.json" for day in range(10, 22)))
    player = start(None, "veteran", size=size)
    player.click("History")
    player.wait_dialog("History")
    player.wait(lambda: not player.app.shell.keeper.games.is_catching_up)
    assert faults(player) == []
    player.click(player.button("Ladder", player.dialog))
    player.click(player.button("Tower", player.dialog))
    player.click("Oldest")
    player.wait_for("Page 2 of 2")
    if size[0] < 1000:
        player.click("Statistics")
        assert (player.sees("Best streak"), faults(player)) == (True, [])
        player.click("Games")
    player.click(player.all("historyRow")[-1])
    wait_summary(player)
    assert (player.sees("The way taken"), faults(player)) == (True, [])
    player.click(player.button("Watch", player.dialog))
    player.wait(lambda: player.game)


def test_a_replay_seeks_by_buttons_keys_and_a_tap_on_its_track(start):
    player = start(str(FIXTURES / "replay-tower-v1.json"), size=PHONE)
    player.click("Pause")
    for act, floor in [
        (lambda: player.touch("Skip ahead"), 2),
        (lambda: player.key("PageDown"), 3),
        (lambda: player.key("PageUp"), 2),
    ]:
        act()
        player.wait(lambda floor=floor: player.game.run.battle == floor)
        assert player.texts(player.one("stageTrack")) == [f"Floor {floor}"]
        player.wait(lambda: not layout_faults(player))  # A room's offers are dealt from the edge.
    player.touch(player.one("stageTrack"))
    assert player.state["floor"] > 3
    assert any(re.match(f"Floor {player.state['floor']}/", text) for text in player.texts())


def test_leaving_a_replay_leads_back_to_the_history_or_the_challenge(start):
    PLAY["ladder"](player := start("ladder"))
    player.app.shell.host.showLauncher()
    player.click("History")
    player.wait_dialog("History")
    player.app.shell.history.watch(games_in(player)[0].id)
    player.wait(lambda: player.game)
    player.wait_no_dialog()
    player.key("Escape")
    player.wait_dialog("History")

    player.app.shell.requests.take(a_link("ladder"))
    player.wait_dialog("Ann challenges you")
    player.click("Watch")
    player.wait(lambda: player.game)
    player.wait_no_dialog()
    player.key("Escape")
    player.wait_dialog("Ann challenges you")
