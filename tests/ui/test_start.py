"""What a first frame waits for. Counts guard it, as times vary with the machine."""

import json
import re
import subprocess
import sys

import pytest

from clashapp.games import GAMES, ONLINE_GAME

pytestmark = pytest.mark.usefixtures("qapp")

# The most of the project's modules, of all modules and of QML items, and a word of the real screen.
BUDGETS = {
    "": (120, 310, 540, "Card Clash"),
    "card": (195, 390, 540, "End Turn"),
    "ladder": (162, 350, 520, "Goblin Gambler"),
    "tower": (210, 400, 1500, "Fight"),
    "pocket": (157, 345, 650, "Start solo run"),
    "league": (198, 385, 400, "Emberwing"),
    "shadow": (160, 350, 180, "Vexa"),
    "street": (175, 360, 410, "Start Fight"),
    "tournament": (187, 375, 610, "Blaze"),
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
    return {part[2] for part in parts if len(part) > 2 and part[2] in GAMES}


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
    for game in set(GAMES) - {ONLINE_GAME}:
        player.app.idle_work.prepare(game)
        player.app.shell.host.open(game)
        assert player.one("page").property("game") is player.game
