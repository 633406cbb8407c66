"""A run travels as a link, a QR code, a seed code or a file, and can be raced."""

import json
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QUrl

from clashapp import replays
from clashapp.controllers.career import received
from clashapp.replays import BadReplay
from clashapp.rules.base32 import ALPHABET
from clashapp.rules.boards import WEEKLY
from clashapp.rules.career import run_links, seed_codes
from clashapp.rules.career.run_links import RACES, to_link
from clashapp.rules.career.seed_codes import LENGTH
from clashapp.rules.checks import Refused
from clashapp.rules.ladder.players import good_player, random_player
from clashapp.rules.pocket.league.replay import REPLAYS as LEAGUE
from clashapp.rules.pocket.league.run import MOVES, Phase, Step
from clashapp.rules.replay import Replay
from clashapp.services import qr
from tests.careers import SQUAD, a_link, a_run, replay_files
from tests.controllers.bench import climb
from tests.controllers.test_league import play
from tests.controllers.test_tower import ascend
from tests.profiles import FIXTURES, games_in

LINK = a_link("tower")
CODE_AT = len("clash-arcade://run#")


def fault_of(link):
    with pytest.raises(BadReplay) as fault:
        received.run_of_link(link)
    return fault.value.sentence


def racing(start, link, **options):
    (bench := start(link, seed=None, **options)).shell.friendsRun.beat()
    return bench


@pytest.mark.parametrize("game", RACES)
def test_a_link_proves_its_score_and_names_its_sender(start, game):
    run = a_run(game, player="<b>アン</b>")
    offer = start(to_link(run)).shell.friendsRun
    assert (offer.score, offer.title) == (replays.verify(run).score, "<b>アン</b> challenges you")
    assert received.run_of_link(to_link(run)).record.replay() == run


def test_a_link_of_the_first_version_still_opens():
    link, score = (FIXTURES / "run-link-v1.txt").read_text("utf-8").split()
    assert received.run_of_link(link).record.score == int(score)


@pytest.mark.parametrize(
    "damage",
    [
        lambda link: f"Beat this: <{link}>. Good luck!",
        lambda link: f' "{link}" ',
        lambda link: "\r\n".join("> " + link[at : at + 72] for at in range(0, len(link), 72)),
        lambda link: link[:40] + "\u200b" + link[40:60] + "\u00ad" + link[60:],
        lambda link: "\ufeffCLASH-ARCADE://RUN/%23" + link[CODE_AT:] + "==",
    ],
)
def test_a_link_opens_as_chat_and_mail_programs_leave_it(damage):
    assert received.run_of_link(damage(LINK)) == received.run_of_link(LINK)


def test_a_link_that_is_cut_anywhere_says_so():
    assert {fault_of(LINK[:end]) for end in range(CODE_AT, len(LINK))} == {
        "The link is cut short. Copy all of it again."
    }


def test_a_link_with_any_letter_changed_says_so():
    # The last letter also has bits that only fill it up.
    changed = [
        LINK[:at] + ("B" if LINK[at] == "A" else "A") + LINK[at + 1 :]
        for at in range(CODE_AT, len(LINK) - 1)
    ]
    assert set(map(fault_of, changed)) == {
        "The link was changed or damaged, so its score cannot be checked."
    }


def test_a_link_from_newer_rules_or_over_the_limit_says_so(monkeypatch):
    assert "newer version" in fault_of(to_link(replace(a_run("tower"), rules=99)))
    assert "over 4 KB" in fault_of(LINK + "A" * 5000)
    with monkeypatch.context() as patch:
        patch.setattr(run_links, "VERSION", 2)
        later = a_link("ladder")
    assert "newer version" in fault_of(later)


def test_a_forged_link_proves_nothing():
    run = a_run("tower")
    assert "breaks the rules" in fault_of(to_link(replace(run, commands=run.commands[:-1])))
    assert "breaks the rules" in fault_of(to_link(replace(run, options={"week": "2027-W01"})))
    forged = Replay("league", 1, {"player": "Ann", "player_team": SQUAD})
    state, strike, guard = LEAGUE.begin(forged), MOVES.index("strike"), MOVES.index("guard")
    while not state.is_over:  # The trainers are made to guard for ever.
        steps = {
            Phase.READY: [Step.FIGHT, 0],
            Phase.CLEARED: [Step.MOVE_ON],
            Phase.CAMP: [Step.REST],
        }
        command = steps.get(state.phase, [Step.ROUND, strike, guard])
        if state.battle.awaits_replacement:
            command = [Step.REPLACE, state.battle.player.bench()[0]]
        state.obey(command)
        forged.commands.append([*map(int, command)])
    assert replays.verify(forged).score
    assert "score cannot be checked" in fault_of(to_link(forged))


def test_a_whole_tower_run_fits_a_qr_code_that_is_read_from_a_phone_sized_picture(qapp):
    link = a_link("tower", 2, "good", player="W" * 20)
    picture = qr.draw(link)
    assert (len(link) <= run_links.LONGEST_IN_QR, picture.width() <= 320 // 3) == (True, True)
    assert received.run_of_picture(qr.draw(link, 3)) == received.run_of_link(link)


def test_a_run_too_long_for_a_link_goes_as_a_file(start, tmp_path, monkeypatch):
    monkeypatch.setattr(run_links, "LONGEST_LINK", 100)
    score = ascend(bench := start("tower")).score
    bench.shell.summary.open()
    (share := bench.shell.summary.share).sign("  Ann ")
    share.saveReplay(file := QUrl.fromLocalFile(tmp_path / "run.json"))
    assert (share.outbox.link, share.outbox.picture, bool(share.code)) == ("", "", True)
    (friend := start(profile="friend")).shell.friendsRun.openFile(file)
    friend.shell.profile.worker.finish()
    assert (friend.shell.friendsRun.title, friend.shell.friendsRun.score) == (
        "Ann challenges you",
        score,
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "cannot be found"), (b"{", "not a replay"), (b" " * 2_000_000, "over 1 MB")],
    ids=["missing", "damaged", "large"],
)
def test_a_bad_file_is_explained(start, tmp_path, content, cause):
    if content:
        (tmp_path / "run.json").write_bytes(content)
    (bench := start()).shell.friendsRun.openFile(QUrl.fromLocalFile(tmp_path / "run.json"))
    bench.shell.profile.worker.finish()
    assert cause in bench.shell.friendsRun.problem


def test_a_race_has_the_senders_seed_and_leaves_the_ordinary_run_alone(start):
    ascend(bench := start("tower", seed=None), steps=9)
    ordinary, theirs = bench.state, replays.review(a_run("tower")).record
    bench.shell.requests.take(LINK)
    bench.shell.profile.worker.finish()
    bench.shell.friendsRun.beat()
    assert (ascend(bench).score, games_in(bench)[0].ghost.name) == (theirs.score, "Ann")
    bench.shell.summary.open()
    assert bench.shell.summary.title == "A dead heat!"
    assert start("tower", seed=None).state == ordinary


def test_the_ghost_shows_the_same_floor_outlives_a_restart_and_is_raced_again(start):
    stops = replays.review(a_run("tower")).record.journal.stops
    floor = ascend(bench := racing(start, LINK), "good", steps=30).floor
    ghost, state = bench.game.ghost.view, bench.state
    assert (ghost.stage, ghost.hp, ghost.score) == (
        f"Floor {floor}",
        stops[floor - 1].hp,
        stops[floor - 1].score,
    )
    bench = racing(start, LINK)
    assert (bench.state, bench.game.ghost.view) == (state, ghost)
    assert ascend(bench, "good").floor > stops[-1].stage
    assert (bench.game.ghost.isPassed, bench.game.ghost.isBeaten) == (True, True)
    (summary := bench.shell.summary).open()
    assert (summary.title, [side["leads"] for side in summary.sides]) == (
        "You beat Ann!",
        [True, False],
    )
    summary.again()
    assert (bench.state["floor"], bench.state["seed"], bench.game.ghost.name) == (0, 1, "Ann")


def test_a_league_race_has_the_senders_squad_and_the_players_own_name(start):
    bench = racing(start, a_link("league"))
    assert [member["id"] for member in bench.state["player_team"]] == SQUAD.split()
    play(bench.game, "burst")
    assert games_in(bench)[0].replay().options["player"] == "Rift Tamer"


def test_a_race_on_a_weeks_seed_counts_for_no_board(start):
    ascend(bench := racing(start, a_link("tower", WEEKLY.seed("2027-W01"), week="2027-W01")))
    assert (bench.game.periodBoard.bestOf("2027-W01"), games_in(bench)[0].setup.options) == (-1, {})


def test_a_race_on_a_higher_ladder_opens_no_ladder(start):
    bench = racing(start, a_link("ladder", level="2"))
    climb(bench, good_player)
    assert (games_in(bench)[0].won, bench.state["level"]) == (True, 2)
    bench.game.run.restart()
    assert (bench.state["level"], bench.game._progress.crowns) == (0, 0)


def test_a_link_asks_first_in_a_fight_and_a_damaged_one_only_says_so(start):
    bench, asked = start("shadow"), []
    bench.shell.requests.waiting.connect(lambda kind, _title: asked.append(kind))
    for link in (LINK[:50], LINK):
        bench.shell.requests.take(link)
        bench.shell.profile.worker.finish()
    assert (asked, bench.shell.host.game_id, "cut short" in bench.notices[0]) == (
        ["link"],
        "shadow",
        True,
    )
    bench.shell.requests.confirm()
    assert (bench.game, bench.shell.friendsRun.title) == (None, "Ann challenges you")


to_code = partial(seed_codes.to_code, rules_of=replays.rules_of)
from_code = partial(seed_codes.from_code, rules_of=replays.rules_of)


@given(st.sampled_from(RACES), st.integers(0, 2**32 - 1), st.data())
def test_a_seed_code_gives_its_run_back_however_it_is_typed(game, seed, data):
    newest = max((rules := replays.rules_of(game)).versions)
    chosen = {key: data.draw(st.sampled_from(of)) for key, of in rules.choices(newest).items()}
    setup = Replay(game, seed, {key: each for key, each in chosen.items() if each}, rules=newest)
    code = to_code(setup)
    sloppy = f" {code.lower().replace('-', ' – ').replace('0', 'O').replace('1', 'l')}.\r\n"
    assert (len(code), from_code(code), from_code(sloppy)) == (14, setup, setup)


def test_nearly_every_typing_mistake_in_a_code_is_found():
    code, accepted = to_code(Replay("tower", 123_456_789)).replace("-", ""), 0
    typos = {code[:at] + letter + code[at + 1 :] for at in range(LENGTH) for letter in ALPHABET} - {
        code
    }
    for typo in typos:
        try:
            accepted += bool(from_code(typo))
        except Refused:
            continue
    assert accepted < len(typos) / 50


def test_a_typed_code_plays_the_same_seed_in_a_side_slot(start):
    climb(bench := start("ladder"), random_player)
    (game,) = games_in(bench)
    offer = (friend := start(profile="friend", seed=None)).shell.friendsRun
    later = replace(replays.rules_of("ladder"), choices=lambda _: {})
    newer = to_code(replace(game.setup, rules=15), rules_of=lambda _: later)
    assert "12 letters" in offer.faultOfCode("ABC")
    assert "newer version" in offer.faultOfCode(newer)
    offer.playCode(to_code(game.setup))
    assert (friend.game.runs.current.is_ordinary, friend.game.ghost.name) == (False, "")
    climb(friend, random_player)
    assert json.loads(replay_files(friend)[0].read_bytes())["commands"] == game.replay().commands
