"""A replay plays itself, and nothing that a watcher does can command or write."""

from itertools import product

import pytest
from PySide6.QtCore import QMetaMethod, QObject, QUrl

from clashapp.replays import verify
from clashapp.services.storage.replay_file import load
from tests.careers import replay_files
from tests.controllers.bench import burst_to_the_end, climb, fight_to_the_end, frames
from tests.profiles import FIXTURES, files_in, games_in

REPLAYS = sorted(FIXTURES.glob("replay-*-*.json"))
# They move a replay's own time on, or reach the machine and not the game.
NOT_COMMANDS = {"advance", "skip", "takeKeysFrom", "setPaused", "startCamera", "paste"}


def slots_below(model):
    """Each public slot of the model, and of the models that it offers to the screen."""
    meta, own = model.metaObject(), QObject.staticMetaObject
    for method in map(meta.method, range(own.methodCount(), meta.methodCount())):
        name = method.name().toStdString()
        is_slot = method.methodType() is QMetaMethod.MethodType.Slot
        if is_slot and not name.startswith("_") and name not in NOT_COMMANDS:
            yield getattr(model, name), [str(kind, "ascii") for kind in method.parameterTypes()]
    for field in map(meta.property, range(own.propertyCount(), meta.propertyCount())):
        part = field.read(model) if field.typeName() == "QObject*" else None
        if part and not part.inherits("QAbstractItemModel"):
            yield from slots_below(part)


def play_to_the_end(bench):
    if hasattr(bench.game, "advance"):
        # In long frames, as showing one costs more than a tick.
        frames(bench, 1120, rate=6)
    else:
        bench.game._timeline.finish()


@pytest.mark.parametrize("file", REPLAYS, ids=lambda file: file.stem)
def test_no_slot_changes_a_replay_or_a_file_at_its_start_or_its_end(start, veteran, tmp_path, file):
    trials = {
        "int": [0, 1],
        "bool": [True],
        "double": [500.0],
        "QString": ["burst", "duskimp", "volt", "right", "http://127.0.0.1:9"],
        "QUrl": [QUrl.fromLocalFile(tmp_path / "saved.png")],
        "QByteArray": [],
        "QVariant": [{"round": 9}, {"hp": 1}, {"time_left": 1}],
    }
    before, bench = files_in(tmp_path), start(file, profile="veteran")
    game, verdict = bench.game, verify(load(file))
    for _moment in ("start", "end"):
        state = bench.state
        for slot, kinds in slots_below(game):
            for arguments in product(*map(trials.get, kinds)):
                slot(*arguments)
                assert bench.state == state, slot
        assert not (game.savedRuns and (game.savedRuns.count or game.savedRuns.first))
        for button in ("Start", "A", "X"):
            assert not game.take_button(0, button, True)
        play_to_the_end(bench)
    state = bench.state
    assert verdict.winner == state.get("winner", "player")
    assert verdict.score == state.get("score", verdict.score)
    bench.quit()
    assert files_in(tmp_path) == before


def test_the_game_is_the_players_own_again_after_a_replay(start):
    bench = start(FIXTURES / "replay-pocket-v1.json")
    bench.shell.host.open("pocket")
    bench.game.rename("Ann")
    assert start("pocket").state["trainer"] == "Ann"


@pytest.mark.parametrize(
    ("game", "play"),
    [
        ("ladder", climb),
        ("pocket", lambda bench: (bench.game.startSolo(0), burst_to_the_end(bench))),
        ("street", lambda bench: (bench.game.start(), fight_to_the_end(bench, "kick"))),
    ],
)
def test_a_game_plays_again_to_the_same_end_as_often_as_it_is_watched(start, game, play):
    def ending(bench):
        state = bench.state
        return [each["health"] for each in state["fighters"]] if game == "street" else state

    play(bench := start(game))
    played = ending(bench)
    bench = start(replay_files(bench)[0])
    for _ in range(2):
        assert ending(bench) != played
        play_to_the_end(bench)
        assert ending(bench) == played
        bench.shell.replayPlayer.restartRequested.emit()


def test_a_shadow_duel_is_watched_on_the_stage_that_it_had_whatever_the_window_does(start):
    def course(bench, windows):
        widths = []
        for tick in range(40):
            for size in windows.get(tick, ()):
                bench.game.fit(*size)
            widths.append(bench.game.stageWidth)
            frames(bench, 1)
        fight_to_the_end(bench, "punch")
        return widths, bench.game.session.history, bench.game.winner

    resizes = {0: [(700, 500), (390, 844)], 7: [(600, 500)], 23: [(800, 500)], 30: [(450, 500)]}
    played = course(bench := start("shadow"), resizes)
    assert played[0] == [390] * 7 + [600] * 16 + [800] * 17
    (record,) = games_in(bench)
    assert verify(record.replay()) == record.verdict
    watcher = start(replay_files(bench)[0], profile="other")
    assert course(watcher, {0: [(1280, 720)], 12: [(640, 360)]}) == played


def test_a_shadow_duel_that_is_too_long_keeps_its_result_in_silence(start, monkeypatch):
    monkeypatch.setattr("clashapp.rules.fight.replay.LONGEST_FIGHT", 60)
    fight_to_the_end(bench := start("shadow"))
    assert ([game.packed for game in games_in(bench)], bench.notices) == ([""], [])


def test_a_match_without_any_input_ends_and_leaves_a_replay(start):
    bench = start("street")
    bench.game.lobby.setVersus(True)
    bench.game.lobby.setRounds(3)
    bench.game.lobby.choose("volt")
    bench.game.start()
    frames(bench, 11_200)
    assert (bench.game.winner, bench.notices) == ("draw", [])
    assert [verify(each.replay()).winner for each in games_in(bench)] == ["draw"]


def test_a_failure_to_record_never_blocks_the_result(start, monkeypatch):
    monkeypatch.setattr("clashapp.replays.MOST_COMMANDS", 1)
    bench = start("street")
    bench.game.start()
    fight_to_the_end(bench, "kick")
    assert bench.notices == ["This game has no replay. This is not a replay."]
    assert (replay_files(bench), bool(bench.game.winner)) == ([], True)
    assert [game.packed for game in games_in(bench)] == [""]


@pytest.mark.parametrize("file", REPLAYS, ids=lambda file: file.stem)
def test_a_replay_seeks_to_each_stage_even_while_paused_and_still_plays_to_its_end(start, file):
    bench, verdict = start(file), verify(load(file))
    player = bench.shell.replayPlayer
    player.togglePause()
    key = {"ladder": "battle", "tower": "floor", "league": "stage"}.get(load(file).game, "round")
    places = range(len(player.stages))
    for place in [*reversed(places), places[len(places) // 2]]:
        player.seekRequested.emit(place)
        stage = (
            max(1, bench.state[key] + (key == "stage")) if key in bench.state else bench.game.round
        )
        assert (player.place, stage, player.stages[place].split()[-1]) == (
            place,
            place + 1,
            str(stage),
        )
    player.togglePause()
    play_to_the_end(bench)
    player.seekRequested.emit(0)
    assert not (bench.game.savedRuns and bench.game.savedRuns.count)
    play_to_the_end(bench)
    assert (bench.state.get("winner", "player"), player.place) == (verdict.winner, places[-1])
    assert bench.state.get("score", verdict.score) == verdict.score
    assert (games_in(bench), bench.shell.keeper.career.earned) == ([], {})
