"""The week's Tower and the day's League on the server."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from clashapp.cli import main
from clashapp.replays import verify
from clashapp.rules.boards import LEAGUE, WEEKLY
from clashapp.rules.documents import to_data
from clashapp.rules.replay import Replay
from clashapp.server import judge
from clashapp.server.limits import LARGEST_BODY_BYTES
from tests.careers import a_run
from tests.rules.ladder.tower.climbs import blank_weekly, recorded
from tests.server.processes import bearer, server

WEEK = WEEKLY.period_of(datetime.now(UTC).date())


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    return f"sqlite:///{tmp_path_factory.mktemp('server')}/boards.db"


@pytest.fixture(scope="module")
def client(address):
    with server(address) as (_, client):
        yield client


def send(client, replay, player=1, **more):
    body = {"name": "Ann", "replay": to_data(replay), **more}
    return client.put("/boards/tower/me", json=body, headers=bearer(player))


def test_the_board_keeps_the_best_score_that_a_replay_proves(client, address, capsys):
    poor, good = (recorded(blank_weekly(WEEK), player) for player in ("random", "good"))
    assert [send(client, replay).status_code for replay in (poor, good, poor)] == [200] * 3
    best = verify(good).score
    assert client.get(f"/boards/tower-{WEEK}").json()["entries"] == [
        {"rank": 1, "name": "Ann", "score": best, "mine": False}
    ]
    main(["moderate", "list", "--board", f"tower-{WEEK}", "--database", address])
    assert f"tower-{WEEK}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda run: replace(run, commands=run.commands[:-1]), "stops before"),
        (lambda run: replace(run, commands=[[99, 0]]), "breaks the rules"),
        (lambda run: replace(run, seed=run.seed + 1), "not that week's seed"),
        (lambda run: replace(run, game="ladder"), "not a weekly Tower run"),
        (lambda _: recorded(Replay("tower", 1), "random"), "not a weekly Tower run"),
    ],
)
def test_a_run_that_proves_nothing_is_refused(client, change, cause):
    answer = send(client, change(recorded(blank_weekly(WEEK), "random")), player=2)
    assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)


def test_the_towers_route_takes_a_larger_body_than_the_others(client):
    empty = blank_weekly(WEEK)
    sizes = LARGEST_BODY_BYTES, WEEKLY.largest_bytes
    assert [send(client, empty, padding=" " * size).status_code for size in sizes] == [422, 413]


def test_a_week_is_open_from_the_day_before_it_until_seven_days_after_it():
    document = to_data(recorded(blank_weekly("2026-W52"), "random"))
    for day in (date(2026, 12, 20), date(2027, 1, 3)):
        assert judge.periodic(WEEKLY, document, day)[0] == "tower-2026-W52-r2"
    for day in (date(2026, 12, 19), date(2027, 1, 4)):
        with pytest.raises(ValueError, match="not open"):
            judge.periodic(WEEKLY, document, day)


def test_runs_of_different_rules_are_never_ranked_together(client, address, capsys):
    week = WEEKLY.period_of(datetime.now(UTC).date() - timedelta(weeks=1))
    old, new = (recorded(blank_weekly(week, rules), "random") for rules in (1, 2))

    def scores(query="", **caller):
        ranking = client.get(f"/boards/tower-{week}{query}", **caller).json()
        return [(entry["rank"], entry["score"]) for entry in ranking["entries"]]

    send(client, old, player=3)
    assert scores() == [(1, verify(old).score)]
    send(client, new, player=4)
    assert scores() == scores("?rules=2", headers=bearer(3)) == [(1, verify(new).score)]
    assert scores("?rules=1") == scores(headers=bearer(3)) == [(1, verify(old).score)]
    assert scores("/me", headers=bearer(3)) == [(1, verify(old).score)]
    main(["moderate", "list", "--board", f"tower-{week}", "--database", address])
    assert capsys.readouterr().out.count(f"tower-{week}") == 2


def test_the_days_league_is_ranked_and_a_run_on_another_tier_is_not(client):
    day = LEAGUE.period_of(datetime.now(UTC).date())
    run = a_run("league", LEAGUE.seed(day), "good", day=day)

    def put(replay):
        body = {"name": "Ann", "replay": to_data(replay)}
        return client.put("/boards/league/me", json=body, headers=bearer(3)).status_code

    assert put(replace(run, options=run.options | {"tier": "1"})) == 422
    assert put(run) == 200
    (entry,) = client.get(f"/boards/league-{day}").json()["entries"]
    assert entry["score"] == verify(run).score > 0
