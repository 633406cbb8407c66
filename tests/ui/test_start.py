"""What a first frame waits for. Counts guard it, as times vary with the machine."""

import json
import re
import subprocess
import sys

import pytest

from clashapp.games import GAMES, main_games

pytestmark = pytest.mark.usefixtures("qapp")

# The most of the project's modules, of all modules and of QML items, and a word of the real screen.
BUDGETS = {
    "": (124, 314, 540, "Card Clash"),
    "card": (199, 394, 540, "End Turn"),
    "ladder": (166, 354, 520, "Goblin Gambler"),
    "tower": (214, 404, 1500, "The gate"),
    "pocket": (161, 349, 650, "Start solo run"),
    "league": (202, 389, 400, "Emberwing"),
    "shadow": (164, 354, 180, "Vexa"),
    "street": (179, 364, 410, "Start Fight"),
    "tournament": (191, 379, 610, "Blaze"),
}
LATER = re.compile(
    r"sqlite3|qrcode|zxingcpp|sdl2|ssl|asyncio|zeroconf|aioice|numpy|PySide6\.QtMultimedia"
    r"|clashapp\.(services\.(storage\.history|online\.(?!links)|sound\.(?!levels))|server|assets"
    r"|rules\.(card|ladder|pocket).*\.players)"
)


def first_frame(game, profile):
    words = [GAMES[game].mode_of, "--mode", game] if game and GAMES[game].mode_of else game.split()
    options = ["--seed", "1", "--size", "1280x720", "--language", "en", "--profile", profile]
    command = [sys.executable, "-m", "tests.ui.first_frame", *words, *options]
    return json.loads(subprocess.check_output(command, timeout=90))


def games_among(modules):
    parts = [module.split(".") for module in modules if module.startswith("clashapp.")]
    return {part[2] for part in parts if len(part) > 2} & set(main_games())


@pytest.mark.parametrize("game", BUDGETS)
def test_a_first_frame_is_the_real_screen_and_keeps_to_its_budget(tmp_path, game):
    found, (own, modules, items, word) = first_frame(game, tmp_path), BUDGETS[game]
    assert any(word.lower() in text.lower() for text in found["texts"])
    assert sum(name.startswith("clashapp") for name in found["modules"]) <= own
    assert len(found["modules"]) <= modules
    assert found["items"] <= items
    assert list(filter(LATER.match, found["modules"])) == []
    assert games_among(found["modules"]) == ({GAMES[game].mode_of or game} if game else set())


def test_the_launcher_shows_a_veterans_results_without_importing_a_game(veteran, start):
    player = start(profile=veteran)
    shown = {text for text in player.texts() if re.search(r"Best|Round|Floor", text)}
    player.close()
    found = first_frame("", veteran)
    assert set() < shown <= set(found["texts"])
    assert games_among(found["modules"]) == set()


def test_an_idle_launcher_prepares_the_game_that_was_played_last(start, monkeypatch):
    player, prepared = start("ladder"), []
    monkeypatch.setattr(player.app.idle_work, "prepare", prepared.append)
    player.click(player.one("handCard"))
    player.click("Back to the arcade")
    player.wait(lambda: prepared)
    assert prepared == ["ladder"]


def test_every_game_can_be_prepared_and_then_opened(start):
    player = start()
    for game in GAMES:
        player.app.idle_work.prepare(game)
        player.app.shell.host.open(game)
        assert player.buttons(player.one("page"))


@pytest.mark.parametrize("game", ["", "card", "league"])
def test_no_screen_needs_a_type_that_only_another_game_registers(game):
    command = [sys.executable, "-m", "tests.ui.fresh_tour", game]
    result = subprocess.run(command, capture_output=True, text=True, timeout=200)
    assert (result.returncode, result.stderr) == (0, "")
