import json
from pathlib import Path

import pytest

from clashapp.controllers.frontend import frontend_of
from clashapp.controllers.shell import archive
from tests.services.test_saves import holds

EXPORT = (Path(__file__).parent.parent / "fixtures/progress-v1.json").read_bytes()


def edited(change, signed=True):
    document = json.loads(EXPORT)
    change(document)
    if signed:
        document["sha256"] = archive._digest(document["content"])
    return json.dumps(document).encode()


def test_an_export_of_version_1_opens_whole():
    opened = archive.parse(EXPORT)
    assert list(opened.saves) == ["card", "ladder", "pocket", "shadow", "street"]
    assert not any(save.repairs or save.aside for save in opened.saves.values())
    stored, again = (json.loads(data)["content"] for data in (EXPORT, archive.dump(opened)))
    assert again["replays"] == stored["replays"]
    for game, save in stored["saves"].items():
        migrated = frontend_of(game).save.migrated(save["progress"], save["version"])
        assert holds(again["saves"][game]["progress"], migrated)


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + EXPORT.replace(b"\n", b"  \r\n"),
        json.dumps(json.loads(EXPORT), indent="\t", sort_keys=True, ensure_ascii=False).encode(),
        EXPORT.decode().encode("utf-16"),
    ],
    ids=["BOM and CRLF", "re-indented and sorted", "UTF-16"],
)
def test_a_file_that_went_through_an_editor_opens_the_same(data):
    assert archive.parse(data) == archive.parse(EXPORT)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (EXPORT[:-40], "damaged"),
        (b"", "damaged"),
        (b"[" * 100_000, "damaged"),
        (b'{"game": "ladder"}', "not Clash Arcade progress"),
        (b"[]", "not Clash Arcade progress"),
        (EXPORT + b" " * 10_000_000, "over 10 MB"),
        (edited(lambda d: d.update(version=2)), "newer version"),
        (edited(lambda d: d["content"]["saves"]["card"].update(version=9)), "newer version"),
        (edited(lambda d: d["content"]["saves"].update(chess={})), "newer version"),
        (edited(lambda d: d["content"]["saves"].pop("ladder"), signed=False), "has changed"),
        (edited(lambda d: d["content"]["saves"]["street"].pop("progress")), "damaged"),
    ],
    ids=range(11),
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(archive.BadArchive, match=cause):
        archive.parse(data)


def test_a_replay_cannot_name_a_place_outside_its_folder():
    opened = archive.parse(EXPORT)
    opened.replays["../elsewhere.json"] = next(iter(opened.replays.values()))
    with pytest.raises(archive.BadArchive, match="plain file name"):
        archive.parse(archive.dump(opened))
