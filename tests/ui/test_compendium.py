from dataclasses import replace

import pytest

from clashapp import games
from clashapp.controllers.ladder.tower import wording
from clashapp.rules.career.journal import Journal
from clashapp.rules.career.record import Record
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.replay import Replay, Verdict
from tests.profiles import FIXTURES
from tests.ui.checks import SIZES, broken_words, layout_faults, share_of_pixels
from tests.ui.test_gamepads import Gamepad

DESKTOP = (1280, 720)


def browse(player, *tabs):
    """Opens the compendium if it is closed, follows the tabs, and gives the page's keys."""
    if not player.dialog:
        player.click("Compendium")
        player.wait_dialog("Compendium")
    for tab in tabs:
        player.click(player.button(rf"{tab}(\n.*)?", player.dialog))
    player.wait(lambda: not player.app.shell.compendium._timeline.running)
    names = (item.objectName() for item in player.items(player.dialog))
    return [name.removeprefix("entry:") for name in names if name.startswith("entry:")]


def tile(player, key):
    return player.one(f"entry:{key}")


def inspect(player, key):
    player.click(tile(player, key))
    return player.texts(player.one("inspector"))


def finish(player, winner, kit, faced):
    keeper = player.app.shell.keeper
    verdict = Verdict(winner, 10, {"floor": 1}, kit=dict.fromkeys(kit, 1))
    keeper.meet([*kit, *faced])
    keeper.keep(Record(Replay("tower", 1), verdict, Journal(faced=faced)))


def test_what_is_not_met_gives_away_only_its_outline_and_where_to_look(start):
    player = start(size=DESKTOP)
    assert len(browse(player, "Ladder", "Enemies")) == 5
    assert player.sees("Met 0 of 5")
    shown = inspect(player, "ladder/enemy/hydra")
    assert shown == ["Not met yet", "Reach battle 5 to meet it."]
    hydra = tile(player, "ladder/enemy/hydra")
    assert hydra.property("text") == "Not met yet"
    player.wait_frames()
    area = player.box(hydra).toRect()
    assert share_of_pixels(player.picture(), lambda colour: colour.value() < 16, area) > 0.1


def test_playing_meets_what_is_in_view(start):
    player = start("ladder", size=DESKTOP)
    player.key("1")
    player.key("Escape")
    browse(player, "Ladder", "Enemies")
    assert player.sees("Met 1 of 5")
    shown = inspect(player, "ladder/enemy/goblin")
    assert {"Goblin Gambler", "20 HP. It attacks for 5.", "No finished game yet."} <= set(shown)


def test_the_record_with_and_against_follows_the_history_while_it_is_open(start):
    player = start(size=DESKTOP)
    finish(player, "enemy", ["tower/card/strike"], {"tower/enemy/rat": False})
    browse(player, "Ladder", "Tower enemies")
    assert "Beat 0 of 1" in player.texts(tile(player, "tower/enemy/rat"))
    finish(player, "player", ["tower/card/strike", "tower/card/strike+"], {"tower/enemy/rat": True})
    player.wait_for("Beat 1 of 2")
    assert "tower/card/strike+" not in browse(player, "Tower cards")
    inspect(player, "tower/card/strike")
    assert player.texts(player.one("compendiumRecord")) == [
        *("Your record", "Games won with Strike", "1 of 2", "Games won with Strike+", "1 of 1")
    ]


def test_meeting_an_upgrade_meets_its_card(start):
    player = start(size=DESKTOP)
    player.app.shell.keeper.meet(["tower/card/fury+", "tower/card/from_a_newer_version"])
    browse(player, "Ladder", "Tower cards")
    assert player.sees("Met 1 of ")
    assert tile(player, "tower/card/fury").property("text") == "Fury"


def test_old_replays_are_met_once_it_opens(start, tmp_path):
    (folder := tmp_path / "profile/replays").mkdir(parents=True)
    (folder / "ladder.best.json").write_bytes((FIXTURES / "replay-ladder-v1.json").read_bytes())
    player = start(size=DESKTOP)
    browse(player, "Ladder", "Enemies")
    player.wait_for("Goblin Gambler")


def test_a_card_clash_veteran_has_met_what_the_collection_shows(start):
    player = start("card", size=DESKTOP)
    player.patch(best_round=3, items={"coin_fox": 1}, storage={"meteor": 1})
    player.key("Escape")
    assert "card/card/meteor" not in player.app.shell.keeper.career.met
    for tab, count in (("Cards", "4 of 30"), ("Gear and pets", "1 of 20"), ("Enemies", "3 of 8")):
        browse(player, tab)
        assert player.sees(f"Met {count}")


def test_a_locked_subject_shows_the_achievement_that_unlocks_it(start, monkeypatch):
    hydra = "ladder/enemy/hydra"
    row = next(iter(games.achievements().values()))  # A test's own would have no badge.
    row = replace(row, name="Keyholder", text="Win {goal}.", goal=3, unlocks=(hydra,))
    monkeypatch.setattr(games, "achievements", lambda: {row.id: row})
    player = start(size=DESKTOP)
    browse(player, "Ladder", "Enemies")
    assert "🔒 Locked" in player.texts(tile(player, hydra))
    assert {"Earn this to unlock it:", "Keyholder", "Win 3."} <= set(inspect(player, hydra))
    keeper = player.app.shell.keeper
    keeper.career.unlocked.append(hydra)
    keeper.changed.emit()
    player.wait(lambda: not player.sees("Locked") and not player.sees("Keyholder"))


def test_a_new_catalogues_rows_appear_and_a_long_page_shows_before_it_is_full(start, monkeypatch):
    picture = wording.picture_of("cards", "strike")
    monkeypatch.setattr(wording, "picture_of", lambda *_: picture)
    strike = CATALOGUES.newest.cards["strike"]
    more = CATALOGUES.newest.next_version(cards=[replace(strike, id=f"c{n}") for n in range(100)])
    monkeypatch.setitem(CATALOGUES, more.version, more)
    player = start(size=DESKTOP)
    browse(player, "Ladder")
    player.app.shell.compendium.filterBy("tower/card")
    assert player.all("entry:tower/card/strike")
    assert not player.all("entry:tower/card/c99")
    assert "tower/card/c99" in browse(player)


def test_a_pad_reaches_a_subject_and_all_of_its_rules(start):
    player = start(size=(1280, 600))
    player.app.shell.keeper.meet(["ladder/enemy/goblin"])
    pad = Gamepad(player)
    pad.choose("Compendium")
    player.wait_dialog("Compendium")
    for tab in ("Ladder", r"Enemies\n1/5"):
        pad.choose(player.button(tab, player.dialog))
    pad.choose("Goblin Gambler")
    player.wait(lambda: len(player.all("dialogPanel")) == 2)
    assert any("Ambush" in text for text in player.texts(player.dialog))


@pytest.mark.parametrize("size", [DESKTOP, *SIZES[2:]])
def test_every_page_fits_with_everything_met(start, size):
    player = start(size=size)
    keys = browse(player)
    compendium = player.app.shell.compendium
    for game in compendium.view.overview:
        compendium.open(game["id"])
        for chapter in game["chapters"]:
            compendium.filterBy(chapter["id"])
            player.app.shell.keeper.meet(keys := browse(player))
            player.app.shell.keeper.changed.emit()
            player.wait_frames(1)  # The last row of tiles gets its width when it is first drawn.
            assert layout_faults(player, player.dialog) + broken_words(player, player.dialog) == []
            assert not player.sees("Not met yet")
    player.touch(tile(player, keys[-1]))
    player.wait(lambda: player.dialog.scale() == 1)
    assert "Cyclone" in player.texts(player.one("inspector"))
    assert layout_faults(player, player.dialog) == []


def test_its_header_fits_at_the_edge_of_each_size_class(start):
    player = start()
    browse(player, "Ladder")
    for size in ((1100, 700), (900, 600), (620, 800), (620, 360), (320, 568)):
        player.resize(*size)
        assert layout_faults(player, player.dialog) + broken_words(player, player.dialog) == [], (
            size
        )
