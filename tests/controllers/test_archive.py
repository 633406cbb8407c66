import json
import shutil
from base64 import b64encode
from copy import copy
from hashlib import sha256

import pytest

from clashapp import games
from clashapp.controllers.career import keeper
from clashapp.controllers.frontend import frontend_of
from clashapp.controllers.shell import archive
from clashapp.controllers.shell.imported_record import checked_record
from clashapp.rules.career.packing import pack
from clashapp.rules.career.record import Origin
from clashapp.rules.documents import to_data
from clashapp.rules.replay import Replay
from clashapp.services.storage import ini
from clashapp.services.storage.formats import TooNew
from tests.profiles import FIXTURES, NEW_YEAR
from tests.services.test_saves import holds, load

FIRST, EXPORT = ((FIXTURES / f"progress-v{version}.json").read_bytes() for version in (1, 2))


def parse(data):
    return archive.parse(data, NEW_YEAR)


def dump(opened):
    return archive.dump(opened.saves, (json.dumps(to_data(g)).encode() for g in opened.games))


def edited(change, signed=True, export=EXPORT):
    document = json.loads(export)
    change(document)
    if signed:
        text = json.dumps(document["content"], sort_keys=True)
        document["sha256"] = sha256(text.encode()).hexdigest()
    return json.dumps(document).encode()


def with_game(game, change):
    def change_that_game(document):
        history = document["content"]["history"]
        change(next(each for each in history if each["setup"]["game"] == game))

    return edited(change_that_game)


def packed(game="tower", commands=(), rules=1):
    return b64encode(pack(Replay(game, 1, commands=list(commands), rules=rules))).decode()


@pytest.mark.parametrize("export", [FIRST, EXPORT], ids=[1, 2])
def test_every_version_opens_with_its_saves_whole(export):
    opened = parse(export)
    assert not any(save.repairs or save.aside for save in opened.saves.values())
    stored, again = (json.loads(data)["content"] for data in (export, dump(opened)))
    assert list(again["saves"]) == list(stored["saves"])
    for game, save in stored["saves"].items():
        migrated = frontend_of(game).save.migrated(save["progress"], save["version"])
        assert holds(again["saves"][game]["progress"], migrated)


def test_version_2_opens_with_its_career_and_its_history_whole():
    stored, again = (json.loads(data)["content"] for data in (EXPORT, dump(parse(EXPORT))))
    assert stored["career"]["progress"]["earned"]
    assert holds(again["career"], stored["career"])
    assert holds(again["history"], stored["history"])


def test_every_version_of_the_careers_save_opens_whole(tmp_path):
    for version in range(1, keeper.FORMAT.version + 1):
        stored = ini.read(shutil.copy(FIXTURES / f"career-v{version}.ini", tmp_path / "career.ini"))
        save, told = load(tmp_path, keeper.FORMAT)
        assert not told
        assert holds(to_data(save.progress), keeper.FORMAT.migrated(stored["progress"], version))
        assert save.progress.earned.keys() <= games.achievements().keys(), "an id has changed"


def test_the_replays_and_the_listed_games_of_version_1_become_its_history():
    opened, stored = parse(FIRST), json.loads(FIRST)["content"]
    replays = [to_data(game.replay()) for game in opened.games if game.packed]
    assert all(replay in replays for replay in stored["replays"].values())
    scores = {score.points for score in opened.saves["ladder"].progress.scores}
    assert scores <= {game.score for game in opened.games if game.game == "ladder"}
    assert {game.origin for game in opened.games} == {Origin.EARLIER}
    assert {game.finished[:10] for game in opened.games if not game.has_date} == {"2026-01-01"}
    assert opened.saves["career"].progress.met
    assert not opened.saves["career"].progress.earned


def test_a_replay_of_version_1_that_breaks_the_rules_costs_no_other():
    def add(document):
        document["content"]["replays"]["cut.json"] = to_data(Replay("ladder", 1))

    opened = parse(edited(add, export=FIRST))
    assert (opened.broken_replays, opened.games) == (1, parse(FIRST).games)


def test_the_digest_is_that_of_the_sorted_content():
    assert json.loads(edited(lambda _: None, export=dump(parse(FIRST)))) == json.loads(
        dump(parse(FIRST))
    )


@pytest.mark.parametrize("export", [FIRST, EXPORT], ids=[1, 2])
@pytest.mark.parametrize(
    "edit",
    [
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"  \r\n"),
        lambda data: json.dumps(
            json.loads(data), indent="\t", sort_keys=True, ensure_ascii=False
        ).encode(),
        lambda data: data.decode().encode("utf-16"),
    ],
    ids=["BOM and CRLF", "re-indented and sorted", "UTF-16"],
)
def test_a_file_that_went_through_an_editor_opens_the_same(export, edit):
    edited, whole = parse(edit(export)), parse(export)
    assert edited.saves == whole.saves
    assert {game.id: game for game in edited.games} == {game.id: game for game in whole.games}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (EXPORT[:-40], "damaged"),
        (b"", "damaged"),
        (b"[" * 100_000, "damaged"),
        (b'{"game": "ladder"}', "not Clash Arcade progress"),
        (b"[]", "not Clash Arcade progress"),
        (edited(lambda d: d.update(version=3)), "newer version"),
        (edited(lambda d: d["content"]["saves"]["card"].update(version=9)), "newer version"),
        (edited(lambda d: d["content"]["saves"].update(chess={})), "newer version"),
        (edited(lambda d: d["content"]["saves"].pop("ladder"), signed=False), "has changed"),
        (edited(lambda d: d["content"]["saves"]["street"].pop("progress")), "damaged"),
        (edited(lambda d: d["content"]["history"].pop(), signed=False), "has changed"),
        (edited(lambda d: d["content"].pop("history")), "content is missing"),
        (edited(lambda d: d["content"].pop("career")), "damaged"),
        (edited(lambda d: d["content"]["career"].update(version=9)), "newer version"),
        (edited(lambda d: d["content"]["replays"].popitem(), False, FIRST), "has changed"),
        (edited(lambda d: d["content"]["replays"].update(x=[]), export=FIRST), "not a replay"),
        (with_game("tower", lambda game: game["setup"].update(game="chess")), "newer version"),
        (with_game("tower", lambda game: game.update(packed=packed(rules=99))), "newer version"),
    ],
    ids=range(18),
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(archive.BadArchive, match=cause):
        parse(data)


@pytest.mark.parametrize(
    ("game", "change"),
    [
        ("tower", lambda game: game.clear()),
        ("tower", lambda game: game.update(id="../x")),
        ("tower", lambda game: game.update(finished="")),
        ("tower", lambda game: game.update(finished="0001-01-01T00:00:00.000000+00:00")),
        ("tower", lambda game: game.update(packed="not base64")),
        ("tower", lambda game: game.update(packed=packed("ladder"))),
        ("tower", lambda game: game.update(packed=packed(commands=[["a"]]))),
        ("tower", lambda game: game["verdict"].update(figures={})),
        ("tower", lambda game: game["verdict"].update(score=2**70)),
        ("tower", lambda game: game["verdict"].update(kit={"two words": 1})),
        ("tower", lambda game: game["verdict"].update(parts={"height": 10**400})),
        ("tower", lambda game: game["journal"].update(faced={"\ud800": True})),
        ("tower", lambda game: game["journal"].update(stops=[[1, 2**70, 0, 0, "", 0]])),
        ("street", lambda game: game["setup"].update(options={})),
        ("street", lambda game: game["verdict"].update(rank=[])),
        ("street", lambda game: game["verdict"]["figures"].update(first=1)),
        ("ladder", lambda game: game["setup"]["options"].update(day="\ud800")),
    ],
)
def test_a_game_that_a_screen_could_not_show_is_named(game, change):
    with pytest.raises(archive.BadArchive, match=r"damaged: game \d+ of its history"):
        parse(with_game(game, change))


def spoilings(data):
    """Copies of the data, each with one value missing, or replaced by an odd one."""
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data))[-6:]:
            for odd in spoilings(data[key]):
                (changed := copy(data))[key] = odd
                yield changed
            del (lacking := copy(data))[key]
            yield lacking
        yield type(data)()
    else:
        yield from {bool: [not data], int: [-1, 0, 10**15], str: ["", "x", "9" * 30]}.get(
            type(data), []
        )


def test_whatever_game_is_accepted_can_be_listed_summed_up_and_shared(start):
    bench, accepted = start(), 0
    documents = json.loads(EXPORT)["content"]["history"]
    for document in {each["setup"]["game"]: each for each in documents}.values():
        document["journal"]["tallies"] = {"damage": 1}
        document["journal"]["stops"][2:] = []
        for spoilt in spoilings(document):
            try:
                record = checked_record(spoilt)
            except (ValueError, TooNew):
                continue
            accepted += 1
            bench.shell.lastGame.take(record)
            bench.shell.summary.open()
            bench.shell.summary.share.open()
    assert accepted > 500


def test_a_time_in_the_career_that_is_none_is_set_aside():
    def spoil(document):
        document["content"]["career"]["progress"]["earned"]["career_sampler"] = "soon"

    career = parse(edited(spoil)).saves["career"]
    assert "career_sampler" not in career.progress.earned
    assert career.progress.earned
