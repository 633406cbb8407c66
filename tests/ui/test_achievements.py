"""Achievements through the real window: earned in play, listed, and each with its badge."""

from pathlib import Path

import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

import clashapp
from clashapp import games
from clashapp.rules.career.achievement import Achievement
from clashapp.rules.career.progress import Career
from tests.controllers.bench import climb
from tests.profiles import career_in, games_in
from tests.ui.checks import broken_words, layout_faults

BADGES = Path(clashapp.__file__).parent / "qml/career/badges"
TABS = ("Career", "Card", "Ladder", "Pocket", "Shadow", "Street")


def at_achievements(start, **options):
    player = start(**options)
    player.click("Achievements")
    player.wait_dialog("Achievements")
    return player


def turn_to(player, tab):
    player.click(player.button(tab, player.one("dialogPanel")))
    player.wait_frames()


def card_named(player, name):
    cards = (player.texts(card) for card in player.all("achievementCard"))
    return next(texts for texts in cards if name in texts)


def test_a_crown_earns_its_badge_and_shows_how_far_the_others_are(start):
    climb(start("ladder"))
    player = at_achievements(start)
    assert player.sees("Latest")
    turn_to(player, "Ladder")
    assert card_named(player, "Heavy Is the Head")[-1].startswith("Earned on")
    (run,) = games_in(player)
    assert card_named(player, "Showstopper")[-1] == f"{run.tally('turn_damage')} of 33"


def test_a_patched_run_earns_none(start):
    (player := start("ladder")).patch(score=1)
    climb(player)
    assert [run.won for run in games_in(player)] == [True]
    career = career_in(player.folder)[0]["career"]
    assert (career.earned, career.best, career.collected) == ({}, {}, {})


def test_watching_a_win_earns_none(start):
    climb(played := start("ladder", profile="friend"))
    played.close()
    player = start(str(next(played.folder.glob("replays/*.json"))))
    player.set_speed("instant")
    player.button("Pause")
    player.wait(lambda: player.game.run.skip() or player.game.run.phase == "won")
    assert player.app.shell.keeper.career == Career()


@pytest.mark.parametrize("size", [(1280, 720), (360, 640), (640, 360)])
def test_every_one_is_listed_whole(start, size):
    player, listed = at_achievements(start, size=size), set()
    for tab in TABS:
        turn_to(player, tab)
        assert layout_faults(player, player.dialog) == broken_words(player, player.dialog) == []
        listed |= set(player.texts(player.dialog))
    assert {row.name for row in games.achievements().values()} <= listed
    assert f"0 of {len(games.achievements())}" in listed


def test_the_arrows_choose_a_game_and_scroll_to_its_last(start):
    player = at_achievements(start, size=(360, 640))
    player.steer_to(player.button("Street", player.one("dialogPanel")))
    player.key("Return")
    player.wait_for("Long-Distance Call")
    for _ in range(30):
        player.key("Down")
    assert player.shows_whole(player.all("achievementCard")[-1])


def test_a_card_names_what_it_unlocks(start, monkeypatch):
    row = Achievement(
        "ladder_crown", "Test", "Win.", bool, unlocks=("tower/card/meteor", "tower/relic/anchor")
    )
    monkeypatch.setattr(games, "achievements", lambda: {row.id: row})
    turn_to(player := at_achievements(start), "Ladder")
    assert "It unlocks Meteor and Anchor." in card_named(player, "Test")


def test_each_has_a_badge_of_its_own_that_is_drawn(qapp):
    rows, pictures = games.achievements().values(), set()
    assert {file.stem for file in BADGES.glob("*.svg")} == {row.id for row in rows}
    assert {file.stem for file in BADGES.glob("frames/*.svg")} == {row.group for row in rows}
    for file in (files := list(BADGES.rglob("*.svg"))):
        assert "<text" not in file.read_text("ascii")
        (picture := QImage(32, 32, QImage.Format.Format_Alpha8)).fill(0)
        with QPainter(picture) as painter:
            QSvgRenderer(str(file)).render(painter)
        pictures.add(drawn := bytes(picture.constBits()))
        assert sum(map(bool, drawn)) > 100, file.name
    assert len(pictures) >= len(files) - 1, "only Street Clash's two frames share an outline"
