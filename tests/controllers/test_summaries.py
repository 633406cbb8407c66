"""The launcher's stored summaries say what the saves say, or are not used."""

import json

import pytest

from clashapp.controllers.shell.summaries import EMPTY, FILE, Summaries
from clashapp.games import GAMES
from clashapp.services.storage.profile import Profile
from tests.profiles import FIXTURES

pytestmark = pytest.mark.usefixtures("qapp")


def summaries_in(folder):
    """Those of every game, and the games whose saves had to be read."""
    summaries = Summaries(profile := Profile(folder))
    found = {game: summaries.of(game) for game in GAMES}
    summaries.write()
    return found, set(filter(profile.has_read, GAMES))


def test_a_save_that_was_never_played_reads_like_none(tmp_path):
    summaries = Summaries(Profile(tmp_path))
    for game in GAMES:
        summaries.runs_of(game)
        assert summaries.of(game) == EMPTY


def test_a_second_start_reads_no_save_but_the_one_that_changed(veteran):
    first, read = summaries_in(veteran)
    assert read == set(GAMES)
    summaries_in(veteran)  # Reading an old save may have rewritten it.
    assert summaries_in(veteran) == (first, set())
    (veteran / "ladder.ini").write_bytes((FIXTURES / "ladder-v1.ini").read_bytes())
    later, read = summaries_in(veteran)
    assert (read, later["ladder"] != first["ladder"]) == ({"ladder"}, True)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[: len(text) // 2],
        lambda _: "[1, 2]",
        lambda _: "[" * 100_000,
        lambda text: text.replace('"best": "', '"best": "Edited '),
        lambda text: json.dumps(dict.fromkeys(json.loads(text), (0, 0))),
    ],
)
def test_a_damaged_or_edited_file_is_replaced_from_the_saves(veteran, spoil):
    wanted, _ = summaries_in(veteran)
    (veteran / FILE).write_text(spoil((veteran / FILE).read_text()))
    assert summaries_in(veteran) == (wanted, set(GAMES))
    assert summaries_in(veteran) == (wanted, set())
