import shlex
import shutil
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from uuid import uuid4

import httpx
import pytest
import sqlalchemy as sa
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext

from clashapp.cli import main
from clashapp.replays import verify
from clashapp.rules.boards import DAILY
from clashapp.rules.documents import to_data
from clashapp.server import database
from clashapp.server.boards import Blocked, Boards, Entry
from tests.profiles import FIXTURES
from tests.rules.test_names import FAMILY
from tests.server.processes import bearer, postgresql, server, token
from tests.test_replays import ladder_replay

TODAY = datetime.now(UTC).date()


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def address(request, tmp_path_factory):
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path_factory.mktemp('server')}/boards.db"
    else:
        with postgresql() as url:
            yield url


@pytest.fixture(scope="module")
def running(address):
    with server(address) as (_, client):
        yield client


@pytest.fixture
def engine(address, running):
    engine = database.connect(address)
    with engine.begin() as db:
        for table in reversed(database.metadata.sorted_tables):
            db.execute(table.delete())
    yield engine
    engine.dispose()


@pytest.fixture
def client(running, engine):
    return running


def equip(client, player, level, name=None):
    body = {"name": name or f"P{player}", "items": {"oak_wand": level}}
    return client.put("/boards/power/me", json=body, headers=bearer(player))


def climb(client, replay):
    body = {"name": "Ann", "replay": to_data(replay)}
    return client.put("/boards/daily/me", json=body, headers=bearer(1))


def daily(player="good", day=TODAY):
    return replace(ladder_replay(DAILY.seed(day.isoformat()), player, day=day.isoformat()), rules=2)


def lines(answer):
    return [tuple(entry.values()) for entry in answer.json()["entries"]]


def test_the_migrations_build_the_tables_that_the_code_uses(engine):
    with engine.connect() as db:
        assert compare_metadata(MigrationContext.configure(db), database.metadata) == []


@pytest.fixture
def released(address, tmp_path):
    """Gives a function that makes a database as a release left it, and gives its engine."""
    engines = []

    def restore(version):
        dump = (FIXTURES / f"server-v{version}.sql").read_text("utf-8")
        engines.append(source := database.connect(f"sqlite:///{tmp_path}/v{version}.db"))
        with source.connect() as db:
            db.connection.executescript(dump)
        if address.startswith("postgresql"):
            engines.append(copy_to_postgresql(source, address, version))
        return engines[-1]

    yield restore
    for engine in engines:
        engine.dispose()


def copy_to_postgresql(source, address, version):
    """A released migration never changes, so it builds the very tables that its release had."""
    name, admin = f"released_{uuid4().hex}", database.connect(address)
    with admin.execution_options(isolation_level="AUTOCOMMIT").connect() as db:
        db.exec_driver_sql(f"CREATE DATABASE {name}")
    admin.dispose()
    engine, tables = database.connect(f"{address.rpartition('/')[0]}/{name}"), sa.MetaData()
    tables.reflect(source, only=list(database.metadata.tables))
    with source.connect() as old, engine.begin() as db:
        config = Config(attributes={"connection": db})
        config.set_main_option("script_location", "clashapp.server:migrations")
        command.upgrade(config, str(version))
        for table in tables.sorted_tables:
            db.execute(table.insert(), old.execute(table.select()).mappings().all())
        # As after years of play, the last id of 32 bits has been drawn.
        db.exec_driver_sql(f"SELECT setval('players_id_seq', {2**31 - 1})")
    return engine


def test_a_database_of_the_first_format_opens_whole_and_takes_new_players(released):
    database.migrate(engine := released(1))
    boards = Boards(engine)
    boards.submit("power", token(2), "Bo", 20, keep_best=False)
    assert boards.around("power", token(1)) == [
        Entry(1, "Bo", 20, False),
        Entry(2, "Ann", 13, True),
    ]
    with engine.connect() as db:
        assert compare_metadata(MigrationContext.configure(db), database.metadata) == []


def test_a_database_of_the_second_format_opens_whole(released):
    database.migrate(engine := released(2))
    boards = Boards(engine)
    assert boards.around("power", token(1)) == [Entry(1, "Renamed", 13, True)]
    with pytest.raises(Blocked):
        boards.submit("power", token(2), "Bo", 20, keep_best=False)


def test_a_migration_that_fails_half_way_leaves_the_database_as_it_was(released):
    engine = released(1)

    @sa.event.listens_for(engine, "before_cursor_execute")
    def fail(_connection, _cursor, statement, *_):
        if "is_blocked" in statement:
            raise OSError("the disk is full")

    with pytest.raises(OSError, match="full"):
        database.migrate(engine)
    sa.event.remove(engine, "before_cursor_execute", fail)
    database.migrate(engine)
    assert Boards(engine).top("power", 1, "") == [Entry(1, "Ann", 13, False)]


def test_an_update_uses_up_no_id(client, engine):
    for player, level in [(1, 1), (1, 2), (1, 2), (2, 1)]:
        equip(client, player, level).raise_for_status()
    with engine.connect() as db:
        first, second = sorted(db.scalars(sa.select(database.players.c.id)))
    assert second == first + 1


def test_names_follow_the_apps_rule_and_a_stored_blank_one_is_shown_as_player(client, engine):
    assert equip(client, 1, 1, "\u3164\u200b").status_code == 422
    assert equip(client, 1, 1, FAMILY * 21).status_code == 422
    assert lines(equip(client, 1, 1, FAMILY * 20))[0][1] == FAMILY * 20
    with engine.begin() as db:
        db.execute(database.players.update().values(name="\u3164"))
    assert lines(client.get("/boards/power")) == [(1, "Player", 10, False)]


@pytest.fixture
def host(address, capsys):
    """Runs `clash-arcade moderate`, and gives the words of each line that it prints."""

    def run(*arguments):
        assert main(["moderate", *arguments, "--database", address]) == 0
        return [line.split() for line in capsys.readouterr().out.splitlines()]

    return run


def id_of(host, name):
    return host("list", "--name", name)[1][0]


def test_a_host_lists_entries_and_removes_them_and_the_ranks_close_up(client, host):
    for player, name in enumerate(["100%", "Ann", "Bo"]):
        equip(client, player, 3 - player, name)
    score = str(lines(climb(client, daily()))[0][2])
    ann = id_of(host, "ANN")
    assert [line[1:] for line in host("list", "--name", "ann")] == [
        ["board", "score", "status", "name"],
        ["power", "13", "-", "Ann"],
        [f"daily-{TODAY}", score, "-", "Ann"],
    ]
    assert [line[-1] for line in host("list", "--board", "power", "--limit", "2")[1:]] == [
        *("100%", "Ann")
    ]
    assert len(host("list", "--name", "%")) == 2
    host("remove", ann, "--board", "power")
    assert [line[:2] for line in lines(client.get("/boards/power"))] == [(1, "100%"), (2, "Bo")]
    assert len(lines(client.get(f"/boards/daily-{TODAY}"))) == 1
    assert host("remove", ann) == [["Removed", "player", f"{ann}:", "Ann"]]
    assert lines(client.get(f"/boards/daily-{TODAY}")) == []
    with pytest.raises(SystemExit, match="has no entry on any board"):
        host("remove", ann)
    with pytest.raises(SystemExit, match="there is no player"):
        host("block", str(2**63 - 1))


def test_a_hosts_name_outlasts_uploads_and_leaving_until_it_is_undone(client, host):
    equip(client, 1, 1, "Rude")
    host("rename", player := id_of(host, "Rude"), "--to", " Kind  one")
    assert lines(equip(client, 1, 2, "Rude"))[0][1] == "Kind one"
    client.delete("/me", headers=bearer(1))
    assert lines(client.get("/boards/power")) == []
    assert lines(equip(client, 1, 2, "Sorry"))[0][1] == "Kind one"
    with pytest.raises(SystemExit, match="2"):
        host("rename", player, "--to", "\u3164")
    host("rename", player, "--undo")
    assert lines(client.get("/boards/power"))[0][1] == "Sorry"


def test_a_blocked_token_is_off_the_boards_and_refused_until_it_is_unblocked(client, host):
    equip(client, 1, 2, "Cheat")
    equip(client, 2, 1)
    host("block", player := id_of(host, "Cheat"))
    assert host("list", "--blocked")[1:] == [[player, "-", "-", "blocked", "Cheat"]]
    assert client.delete("/me", headers=bearer(1)).status_code == 204
    my_rank = client.get("/boards/power/me", headers=bearer(1))
    for answer in (equip(client, 1, 2), climb(client, daily()), my_rank):
        assert (answer.status_code, "has blocked you" in answer.json()["detail"]) == (403, True)
    assert lines(client.get("/boards/power")) == [(1, "P2", 10, False)]
    host("unblock", player)
    assert lines(equip(client, 1, 2))[0] == (1, "P1", 13, True)


def test_moderating_creates_no_database_and_leaves_a_newer_one_alone(tmp_path):
    arguments = ["moderate", "list", "--database", f"sqlite:///{tmp_path}/boards.db"]
    with pytest.raises(SystemExit, match=r"there is no .*boards\.db"):
        main(arguments)
    assert list(tmp_path.iterdir()) == []
    with closing(sqlite3.connect(tmp_path / "boards.db")) as db:
        db.executescript((FIXTURES / "server-v1.sql").read_text().replace("('1')", "('99')"))
    with pytest.raises(SystemExit, match="newer version"):
        main(arguments)


def test_the_manuals_backup_line_works_again_and_again_beside_open_connections(tmp_path):
    manual = (FIXTURES.parent.parent / "docs/hosting.md").read_text("utf-8")
    _, *arguments = shlex.split(next(x for x in manual.splitlines() if x.startswith("python3 -c")))

    def back_up():
        return subprocess.run([sys.executable, *arguments], cwd=tmp_path, capture_output=True)

    assert (back_up().returncode, list(tmp_path.iterdir())) == (1, [])
    database.migrate(engine := database.connect(f"sqlite:///{tmp_path}/clash-arcade.db"))
    for players in (1, 2):
        Boards(engine).submit("power", token(players), "Ann", 10, keep_best=False)
        back_up().check_returncode()
        with closing(sqlite3.connect(tmp_path / "backup.db")) as backup:
            assert backup.execute("SELECT count(*) FROM entries").fetchone() == (players,)
    engine.dispose()


@pytest.mark.parametrize(("workers", "stop"), [("1", "SIGTERM"), ("1", "SIGINT"), ("2", "SIGTERM")])
def test_a_stopped_server_leaves_one_whole_file(tmp_path, workers, stop):
    (folder := tmp_path / "data").mkdir()
    with server(f"sqlite:///{folder}/boards.db", "--workers", workers) as (process, client):
        equip(client, 1, 2).raise_for_status()
        process.send_signal(signal.Signals[stop])
        process.wait()
    assert [file.name for file in folder.iterdir()] == ["boards.db"]
    with sa.create_engine(
        f"sqlite:///{shutil.copy(folder / 'boards.db', tmp_path)}"
    ).connect() as db:
        assert db.scalars(sa.select(database.players.c.name)).all() == ["P1"]


def test_power_is_computed_ranked_and_replaced(client):
    for player, level in enumerate([1, 4, 4, 7, 10, 2, 3, 5, 6]):
        equip(client, player, level)
    equip(client, 4, 1, name=" <b>';--ليلى\0 ")
    assert lines(client.get("/boards/power?limit=2")) == [
        (1, "P3", 30, False),
        (2, "P8", 26, False),
    ]
    near = lines(client.get("/boards/power/me", headers=bearer(2)))
    assert [(rank, mine) for rank, *_, mine in near] == [
        *((2, False), (3, False), (4, False), (4, True), (6, False), (7, False), (8, False))
    ]
    assert lines(client.get("/boards/power"))[-1] == (8, "<b>';--ليلى", 10, False)


@pytest.mark.parametrize(
    ("items", "cause"),
    [
        ({"bazooka": 1}, "unknown item"),
        ({"oak_wand": 11}, "from 1 to 10"),
        ({"oak_wand": 1, "ember_blade": 1}, "one item"),
    ],
)
def test_impossible_items_are_refused(client, items, cause):
    answer = client.put("/boards/power/me", json={"name": "A", "items": items}, headers=bearer(1))
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


def test_only_a_tokens_holder_changes_its_entry_and_it_is_stored_hashed(client, engine):
    equip(client, 1, 1, "Ann")
    equip(client, 2, 4, "Ann")
    assert client.delete("/me").status_code == 401
    assert client.delete("/me", headers=bearer(2)).status_code == 204
    assert lines(client.get("/boards/power", headers=bearer(1))) == [(1, "Ann", 10, True)]
    assert client.get("/boards/power/me", headers=bearer(2)).status_code == 404
    with engine.connect() as db:
        assert "0" * 31 not in str(db.execute(database.players.select()).all())


def test_the_daily_score_comes_from_the_replay_and_the_best_is_kept(client):
    worse, better = sorted((daily("good"), daily("random")), key=lambda run: verify(run).score)
    for replay in (worse, better, worse):
        climb(client, replay)
    assert lines(client.get(f"/boards/daily-{TODAY}")) == [(1, "Ann", verify(better).score, False)]


def test_a_replay_with_one_command_changed_is_refused_or_gets_its_true_score(client):
    for place in range(len(daily().commands)):
        client.delete("/me", headers=bearer(1))
        replay = daily()
        replay.commands[place][0] ^= 1
        answer = climb(client, replay)
        assert answer.status_code == 422 or lines(answer)[0][2] == verify(replay).score


def test_other_seeds_closed_days_and_large_requests_are_refused_with_the_cause(client):
    long_run = daily()
    long_run.commands *= 100
    refusals = {
        "that day's seed": climb(client, replace(daily(), seed=1)),
        "is not open": climb(client, daily(day=TODAY - timedelta(8))),
        "over 2000 commands": climb(client, long_run),
        "over 65536 bytes": client.put("/boards/power/me", content=b" " * 65_537),
        "Content-Length": client.put("/boards/power/me", content=iter([b"{}"])),
        "1 to 20 characters": equip(client, 1, 1, "n" * 21),
    }
    for cause, answer in refusals.items():
        assert answer.is_client_error
        assert cause in answer.json()["detail"]


def test_too_many_requests_are_refused(address):
    with server(address, "--rate", "3") as (_, client):
        answers = [client.get("/health") for _ in range(8)]
    assert "3 requests a minute" in next(a for a in answers if a.status_code == 429).text


def test_a_server_killed_under_writes_loses_no_acknowledged_entry(address, client):
    acknowledged = []
    with server(address) as (process, doomed), ThreadPoolExecutor(4) as pool:

        def write(player):
            with suppress(httpx.TransportError):
                if process.poll() is None and equip(victim, player, player % 10 + 1).is_success:
                    acknowledged.append(player)
            if len(acknowledged) >= 40:
                process.kill()

        with httpx.Client(base_url=doomed.base_url) as victim:
            list(pool.map(write, range(90)))
    board = lines(client.get("/boards/power"))
    assert 40 <= len(acknowledged) < 90
    assert {f"P{player}" for player in acknowledged} <= {name for _, name, *_ in board}
    assert all(rank == 1 + sum(line[2] > score for line in board) for rank, _, score, _ in board)


def test_schemathesis_finds_no_server_error(client, tmp_path):
    schema = str(client.base_url.copy_with(path="/openapi.json"))
    options = ["--checks=not_a_server_error", "--max-examples=25", "--seed=1", "--no-color"]
    header = ["--header", ": ".join(*bearer(1).items())]
    command = [Path(sys.executable).with_name("schemathesis"), "run", schema, *options, *header]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-3000:]
