import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from clashapp.cli import main
from clashapp.games import GAMES
from clashapp.replays import BadReplay, dump, parse, verify
from clashapp.rules.boards import DAILY
from clashapp.rules.fight.replay import SECOND_PLAYER, record
from clashapp.rules.ladder.players import PLAYERS
from clashapp.rules.ladder.replay import REPLAYS
from clashapp.rules.ladder.state import Phase
from clashapp.rules.replay import Replay
from clashapp.rules.rng import Rng
from clashapp.rules.street.players import CLASSIC

FIXTURES = Path(__file__).parent / "fixtures"
STORED = json.loads((FIXTURES / "replay-results.json").read_text("utf-8"))


def ladder_replay(seed, player, **options):
    replay = Replay("ladder", seed, options)
    run, rng = REPLAYS.begin(replay), Rng(1)
    while not run.is_over:
        if run.phase is Phase.ENEMY_TURN:
            run.end_turn()
        else:
            replay.commands.append([PLAYERS[player](run, rng)])
            run.obey(replay.commands[-1])
    return replay


@pytest.mark.parametrize("name", STORED)
def test_a_stored_replay_keeps_its_result_even_through_an_editor(capsys, tmp_path, name):
    edited = json.dumps(json.loads((FIXTURES / name).read_text("utf-8")), indent=2)
    (tmp_path / name).write_text(edited, "utf-8-sig", newline="\r\n")
    for folder in (FIXTURES, tmp_path):
        assert main(["verify", str(folder / name)]) == 0
        assert capsys.readouterr().out == STORED[name]


@pytest.mark.parametrize("name", STORED)
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: {"version": 2}, "newer version"),
        (lambda data: {"rules": 3}, "newer version"),
        (lambda data: {"game": "training"}, "has no replays"),
        (lambda data: {"seed": "1"}, "not a replay"),
        (lambda data: {"commands": data["commands"][:-1]}, "stops before"),
        (lambda data: {"commands": data["commands"] * 2}, "breaks the rules"),
        (lambda data: {"commands": [[]]}, "breaks the rules"),
        (lambda data: {"padding": " " * 1_000_000}, "over 1 MB"),
    ],
)
def test_a_bad_replay_names_its_fault(name, change, cause):
    data = json.loads((FIXTURES / name).read_text("utf-8"))
    with pytest.raises(BadReplay, match=cause):
        verify(parse(json.dumps(data | change(data)).encode()))


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("shadow", {"resizes": "24:500"}, "cannot be resized then"),
        ("shadow", {"resizes": "0:0"}, "the stage's width"),
        ("shadow", {"resizes": "wide"}, "breaks the rules"),
        ("shadow", {"player": "vexa"}, "Ryuun against Vexa"),
        ("shadow", {"opponent": SECOND_PLAYER}, "Ryuun against Vexa"),
        ("street", {"resizes": "0:900"}, "cannot be resized then"),
    ],
)
def test_a_fight_refuses_options_that_its_game_never_has(game, options, cause):
    replay = parse((FIXTURES / f"replay-{game}-v1.json").read_bytes())
    with pytest.raises(BadReplay, match=cause):
        verify(replace(replay, options=replay.options | options))


def test_a_duel_without_a_clock_cannot_ask_for_days_of_play():
    replay = parse((FIXTURES / "replay-shadow-v1.json").read_bytes())
    with pytest.raises(BadReplay, match="over five minutes"):
        verify(replace(replay, commands=[[0, 0, 18_000]] * 12_000))


@pytest.mark.parametrize(
    "text",
    [
        "[" * 100_000,
        "\udcff",
        '{"seed": ' + "9" * 5000 + "}",
        "[]",
        '{"game": "ladder"}',
        '{"game": "ladder", "seed": 1, "extra": 1}',
        '{"game": "ladder", "seed": 1, "options": []}',
        '{"game": "ladder", "seed": 1, "commands": [[]]}',
        '{"game": "ladder", "seed": 1, "options": {"level": "x"}}',
        '{"game": "ladder", "seed": 1, "options": {"day": "x"}}',
    ],
    ids=range(10),
)
def test_a_refusal_has_none_of_pythons_own_words(text):
    with pytest.raises(BadReplay) as refusal:
        verify(parse(text.encode(errors="surrogateescape")))
    assert str(refusal.value) == refusal.value.sentence


def test_a_daily_ladder_cannot_be_played_on_a_higher_ladder():
    replay = ladder_replay(DAILY.seed("2026-01-01"), "good", day="2026-01-01")
    replay = replace(replay, options=replay.options | {"level": "1"}, rules=2)
    with pytest.raises(BadReplay, match="no twists"):
        verify(replay)


def stored(name):
    return parse((FIXTURES / name).read_bytes())


def test_every_version_of_every_games_rules_has_a_stored_replay():
    kept = {(replay.game, replay.rules) for replay in map(stored, STORED)}
    known = {game: GAMES[game].rulebook.replays for game in GAMES}
    assert kept == {(game, n) for game, rules in known.items() if rules for n in rules.versions}


@pytest.mark.parametrize("name", ["replay-ladder-rules2.json", "replay-street-rules2.json"])
def test_a_replay_is_played_by_the_rules_that_it_names(name):
    with pytest.raises(BadReplay, match="needs rules 2"):
        verify(replace(stored(name), rules=1))


SPELLS = st.lists(st.tuples(st.integers(0, 127), st.integers(0, 127), st.integers(1, 5000)))


@settings(max_examples=12)
@given(SPELLS, st.sampled_from([1, 3]))
@example([], 3)
def test_whatever_street_clash_records_verifies(spells, rounds):
    duel, ticks = CLASSIC.start("blaze", "volt", 1280, rounds), []
    script = (bits for *bits, count in spells for _ in range(count))
    while not duel.winner:
        ticks.append(tuple(next(script, (0, 0))))
        duel.tick(ticks[-1])
    replay = record("street", duel, SECOND_PLAYER, ticks)
    verdict = verify(parse(dump(replay)))
    assert replay.rules == max(CLASSIC.catalogues)
    assert (verdict.winner, verdict.score) == (duel.winner, duel.fighters[0].health)


def test_verify_needs_no_qt():
    without_qt = "import sys; sys.modules['PySide6'] = None; from clashapp.cli import main; main()"
    for name, result in STORED.items():
        command = [sys.executable, "-X", "utf8", "-c", without_qt, "verify", FIXTURES / name]
        assert subprocess.run(command, capture_output=True, encoding="utf-8").stdout == result


@pytest.mark.parametrize(
    "text", [b"[]", b"\xff", b'{"run":{"hp":-1}}', b'{"run":7}', b"[" * 99_999], ids=range(5)
)
def test_a_card_clash_replay_with_an_impossible_change_breaks_the_rules(text):
    replay = parse((FIXTURES / "replay-card-v1.json").read_bytes())
    replay.commands.insert(1, [2, *text])
    with pytest.raises(BadReplay, match="breaks the rules"):
        verify(replay)
