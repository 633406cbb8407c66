"""A save with a value that today's rules refuse."""

import json
from functools import reduce
from operator import getitem

import pytest

from clashapp.controllers.frontend import frontend_of
from clashapp.games import GAMES
from clashapp.rules.card.cards import CARDS, Card
from clashapp.rules.documents import to_data
from clashapp.services.storage import ini
from tests.profiles import FIXTURES, progress_in


def stored(game, version="*"):
    return ini.read(max(FIXTURES.glob(f"{game}-v{version}.ini")))


def changed(document, path, value):
    document = json.loads(json.dumps(document))
    reduce(getitem, path[:-1], document["progress"])[path[-1]] = value
    return document


def put_in(folder, game, document):
    """The backup is the same, as earlier versions wrote it."""
    folder.mkdir(exist_ok=True)
    for name in (f"{game}.ini", f"{game}.backup.ini"):
        (folder / name).write_bytes(ini.encode(document))


def leaves(data, path=(), without=()):
    if path in without:
        return {}
    if not isinstance(data, dict | list):
        return {path: data}
    parts = data.items() if isinstance(data, dict) else enumerate(data)
    found = (leaves(part, (*path, key), without) for key, part in parts)
    return {at: leaf for each in found for at, leaf in each.items()}


def test_an_unknown_card_in_hand_costs_only_that_card(start, tmp_path):
    good = stored("card", 2)
    put_in(tmp_path / "profile", "card", changed(good, ("game", "run", "hand", 0), "moon_ray"))
    bench = start("card", seed=None)
    hero = frontend_of("card").save.migrated(good["progress"], 2)["game"]["hero"]
    hero["records"] = [record | {"day": ""} for record in hero["records"]]
    assert bench.state | hero == bench.state
    assert (bench.state["round"], len(bench.state["hand"])) == (
        good["progress"]["game"]["run"]["round"],
        3,
    )
    assert bench.notices == [
        "Part of the Card Clash save could not be used. The rest is kept. "
        "Your run was repaired, and goes on. “moon_ray” is set aside in the file."
    ]
    assert start("card", seed=None).notices == []


@pytest.mark.parametrize(
    ("key", "value", "told", "hp"),
    [("hp", 99, "“hp” is lowered to 30.", 30), ("battle", 9, "could not go on", None)],
)
def test_a_ladder_run_is_repaired_or_ended_and_crowns_and_scores_stay(
    start, tmp_path, key, value, told, hp
):
    good = stored("ladder", 3)
    put_in(tmp_path / "profile", "ladder", changed(good, ("unfinished", key), value))
    bench = start("ladder")
    progress = progress_in(bench.folder)[0]["ladder"]
    assert (progress.crowns, to_data(progress)["scores"]) == (3, good["progress"]["scores"])
    assert next((run.state.hp for run in progress.runs), None) == hp
    assert told in bench.notices[0]


def test_an_unknown_id_stays_in_the_file_and_comes_back_with_its_card(start, tmp_path, monkeypatch):
    document = changed(stored("card"), ("game", "hero", "storage", "moon_ray"), 4)
    put_in(tmp_path / "profile", "card", document)
    for gold in (1, 2, 3):
        start("card", seed=None).patch(gold=gold)
    monkeypatch.setitem(CARDS, "moon_ray", Card("moon_ray", "Moon Ray", "🌙", "frost", 0, 1))
    bench = start("card", seed=None)
    assert (bench.state["storage"]["moon_ray"], bench.state["gold"]) == (4, 3)
    assert "“moon_ray” is back." in bench.notices[0]


def test_a_stored_leftover_stays_whole(start, tmp_path):
    document = ini.read(FIXTURES / "card-set-aside.ini")
    put_in(tmp_path / "profile", "card", document)
    bench = start("card", seed=None)
    bench.patch(gold=1)
    assert (ini.read(bench.folder / "card.ini")["aside"], bench.notices) == (document["aside"], [])


@pytest.mark.parametrize("bad", ["?" * 30, -1, 10**16, None])
@pytest.mark.parametrize("game", GAMES)
def test_no_single_bad_value_costs_anything_else_that_is_owned(game, bad):
    save_format, good = frontend_of(game).save, stored(game)

    def owned_apart_from(spoiled, progress):
        # What holds the bad value, such as a list or a score, may change as a whole.
        depth = next((n for n, key in enumerate(spoiled) if isinstance(key, int)), len(spoiled))
        # A run may be repaired or ended as a whole, and follows the deck.
        parts = [("runs",), spoiled[:depth]]
        if "items" in spoiled:
            parts += [(*spoiled[:2], "equipped"), (*spoiled[:2], "spares")]
        return leaves(progress, without=parts)

    for path in leaves(good["progress"]):
        document = changed(good, path, bad)
        contents = save_format.from_document(document, lambda: good)
        after = to_data(contents.progress)
        assert owned_apart_from(path, after) == owned_apart_from(path, good["progress"]), path
        assert contents.repairs or after == document["progress"], path


@pytest.mark.parametrize("game", ["card", "ladder", "tower", "league", "arcade"])
def test_a_run_that_is_nonsense_costs_no_other_run(game):
    good = stored(game)
    contents = frontend_of(game).save.from_document(changed(good, ("runs", 0, "state"), 7))
    assert to_data(contents.progress)["runs"] == good["progress"]["runs"][1:] != []
    assert [leftover.value for leftover in contents.aside] == [7]
