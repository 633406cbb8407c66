"""A start under locales with letters, cases and digits of their own."""

import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from clashapp.games import GAMES
from tests.ui.test_process import run

pytestmark = [
    pytest.mark.usefixtures("qapp"),
    pytest.mark.skipif(sys.platform != "linux", reason="The locales are glibc's."),
]

# Turkish and Azeri have a dotless i, Lithuanian dots its own, and the others have their own digits.
LOCALES = ("tr_TR", "az_AZ", "lt_LT", "fa_IR", "ar_EG", "my_MM")
# Each game starts in Turkish, and in one other locale.
STARTS = [
    (game, name)
    for turn, game in enumerate(GAMES)
    for name in (LOCALES[0], LOCALES[1 + turn % (len(LOCALES) - 1)])
]


@pytest.fixture(scope="session")
def under(tmp_path_factory):
    """Gives the environment of a locale, which it builds first."""
    folder = tmp_path_factory.mktemp("locales")

    def environment(name):
        if not (built := folder / f"{name}.UTF-8").exists():
            subprocess.run(["localedef", "-i", name, "-f", "UTF-8", built], check=True)
        return {"LOCPATH": str(folder), "LANG": built.name, "LC_ALL": built.name}

    return environment


@pytest.mark.parametrize(("game", "name"), STARTS)
def test_every_game_starts(tmp_path, under, game, name):
    chosen = (GAMES[game].mode_of, "--mode", game) if GAMES[game].mode_of else (game,)
    options = ("--size", "360x640", "--quality", "low", "--screenshot", tmp_path / "shot.png")
    result = run(*chosen, *options, **under(name))
    assert (result.returncode, "qrc:" in result.stderr) == (0, False), result.stderr
    assert QImage(str(tmp_path / "shot.png")).width() == 360


def test_the_first_of_the_players_languages_that_the_app_has_is_taken(under):
    code = "from clashapp.services.language import of_system; print(of_system())"
    environment = under("ca_ES") | {"LANGUAGE": "ca:es"}
    assert subprocess.check_output([sys.executable, "-c", code], env=environment) == b"es\n"
