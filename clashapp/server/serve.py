"""`clash-arcade serve`."""

import os

import uvicorn
from fastapi import FastAPI

from clashapp.server import database
from clashapp.server.boards import Boards
from clashapp.server.deadline import DeadlineProtocol
from clashapp.server.routes import create_app

# Each worker is a process of its own, and learns its settings from these.
DATABASE, RATE, RELAY = "CLASH_ARCADE_DATABASE", "CLASH_ARCADE_RATE", "CLASH_ARCADE_RELAY"
# How long a stopping server waits for the requests that are under way.
STOP_SECONDS = 3


def worker() -> FastAPI:
    boards = Boards(database.connect(os.environ[DATABASE]))
    return create_app(boards, int(os.environ[RATE]), os.environ[RELAY])


def serve(host: str, port: int, address: str, workers: int, rate: int, relay: str) -> None:
    engine = database.open_or_exit(address, may_create=True)
    engine.dispose()
    os.environ.update({DATABASE: address, RATE: str(rate), RELAY: relay})
    factory = f"{__name__}:worker"
    uvicorn.run(
        factory,
        factory=True,
        host=host,
        port=port,
        workers=workers,
        access_log=False,
        http=DeadlineProtocol,
        timeout_graceful_shutdown=STOP_SECONDS,
    )
    if engine.dialect.name == "sqlite":
        # Workers that close at the same moment each leave the log to the other.
        Boards(engine).check()
        engine.dispose()
