"""Times the server on PostgreSQL over loopback: .venv/bin/python -m tests.benchmarks.server"""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import sqlalchemy as sa

from clashapp.server import database
from tests.server.processes import bearer, postgresql, server

# Made-up players, in a database that is thrown away, with 1,500 different powers.
FILL = (
    """INSERT INTO players (token_hash, name)
    SELECT encode(sha256(lpad(n::text, 32, '0')::bytea), 'hex'), 'P' || n
    FROM generate_series(CAST(:first AS int), :last) n""",
    """INSERT INTO entries SELECT id, 'power', -(id::bigint * 7919 % 1500) FROM players
    ON CONFLICT DO NOTHING""",
    "DELETE FROM tallies",
    "INSERT INTO tallies SELECT board, deficit, count(*) FROM entries GROUP BY 1, 2",
    "ANALYZE",
)


def median_ms(client, path, players):
    spans = []
    for player in players:
        begun = time.perf_counter()
        client.get(path, headers=bearer(player)).raise_for_status()
        spans.append(time.perf_counter() - begun)
    return round(median(spans) * 1000, 1)


def submissions_a_second(client, players):
    def submit(player):
        body = {"name": "Ann", "items": {"oak_wand": player % 10 + 1}}
        client.put("/boards/power/me", json=body, headers=bearer(player)).raise_for_status()

    begun = time.perf_counter()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(submit, players))
    return round(len(players) / (time.perf_counter() - begun))


with postgresql() as address, server(address, "--workers", "2") as (_, client):
    for first, last in ((1, 100_000), (100_001, 1_000_000)):
        with database.connect(address).begin() as db:
            for statement in FILL:
                db.execute(sa.text(statement), {"first": first, "last": last})
        sample = range(first, last, (last - first) // 200 + 1)
        figures = {
            "players": last,
            "top_100_ms": median_ms(client, "/boards/power", sample),
            "my_rank_ms": median_ms(client, "/boards/power/me", sample),
            "submissions_a_second": submissions_a_second(client, sample),
        }
        print(json.dumps(figures))
