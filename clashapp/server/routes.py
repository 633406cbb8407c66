"""The HTTP interface."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Path, Query, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field, StrictInt, field_validator
from sqlalchemy.exc import OperationalError

from clashapp import __version__
from clashapp.rules.boards import BOARDS, NAMES, PeriodicBoard
from clashapp.rules.names import checked_name
from clashapp.server import judge
from clashapp.server.boards import Blocked, Boards, Entry
from clashapp.server.limits import Limits

Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


class Problem(BaseModel):
    detail: str


class Ranking(BaseModel):
    entries: list[Entry]


class NamedRelay(BaseModel):
    relay: str | None = Field(description="HOST:PORT", examples=["example.org:7777"])


class Submission(BaseModel):
    name: str = Field(examples=["Ann"])

    @field_validator("name")
    @classmethod
    def tidy(cls, name: str) -> str:
        return checked_name(name)


class Loadout(Submission):
    items: dict[str, StrictInt] = Field(
        description="The level of each equipped item.", examples=[{"oak_wand": 2}]
    )


class PeriodicRun(Submission):
    replay: dict[str, Any] = Field(description="The replay file's JSON document.")


async def _token(credentials: Credentials) -> str:
    if not credentials or not re.fullmatch(r"[\w-]{32,128}", credentials.credentials, re.ASCII):
        cause = "Send a random bearer token of 32 to 128 letters, digits, - or _."
        raise HTTPException(401, cause, {"WWW-Authenticate": "Bearer"})
    return credentials.credentials


async def _store(request: Request) -> Boards:
    boards: Boards = request.app.state.boards
    return boards


Token = Annotated[str, Depends(_token)]
Store = Annotated[Boards, Depends(_store)]
RULES = (
    "The version of the rules. Without it: the newest in which the caller has an entry, "
    "or else the newest that has any."
)
Board = Annotated[str, Path(pattern=f"^({NAMES})$")]


def _ranking(
    board: Board,
    boards: Store,
    credentials: Credentials,
    rules: Annotated[int | None, Query(ge=1, le=999, description=RULES)] = None,
) -> str:
    token = credentials.credentials if credentials else ""
    return boards.first_in_use(judge.stored_names(board, rules), token)


StoredName = Annotated[str, Depends(_ranking)]
FAULTS = (400, 401, 403, 404, 411, 413, 422, 429, 503)
v1 = APIRouter(prefix="/v1", responses={status: {"model": Problem} for status in FAULTS})


@v1.get("/health")
def health(boards: Store) -> dict[str, str]:
    boards.check()
    return {"status": "ok"}


@v1.get("/relay")
def relay(request: Request) -> NamedRelay:
    """The relay at which this server's players meet online, if it names one."""
    return NamedRelay(relay=request.app.state.relay or None)


@v1.get("/boards/{board}")
def top(
    ranking: StoredName,
    boards: Store,
    credentials: Credentials,
    limit: Annotated[int, Query(ge=1, le=100)] = 100,
) -> Ranking:
    """The best entries. With a token, the caller's own is marked."""
    token = credentials.credentials if credentials else ""
    return Ranking(entries=boards.top(ranking, limit, token))


@v1.get("/boards/{board}/me")
def my_rank(ranking: StoredName, boards: Store, token: Token) -> Ranking:
    """The caller's entry, between its neighbours."""
    if not (near := boards.around(ranking, token)):
        raise HTTPException(404, "You have no entry on this board.")
    return Ranking(entries=near)


@v1.put("/boards/power/me")
def submit_power(loadout: Loadout, boards: Store, token: Token) -> Ranking:
    """Replaces the caller's power with that of these items."""
    try:
        score = judge.power(loadout.items)
    except ValueError as fault:
        raise HTTPException(422, _sendable(f"Impossible items: {fault}.")) from None
    boards.submit("power", token, loadout.name, score, keep_best=False)
    return Ranking(entries=boards.around("power", token))


def _add_route_for(board: PeriodicBoard) -> None:
    @v1.put(f"/boards/{board.id}/me", name=f"submit_{board.id}")
    def submit(run: PeriodicRun, boards: Store, token: Token) -> Ranking:
        """Plays the replay, and keeps its score if that is the caller's best of its period."""
        try:
            ranking, score = judge.periodic(board, run.replay, datetime.now(UTC).date())
        except ValueError as fault:
            raise HTTPException(422, _sendable(str(fault))) from None
        boards.submit(ranking, token, run.name, score, keep_best=True)
        return Ranking(entries=boards.around(ranking, token))


for _board in BOARDS.values():
    _add_route_for(_board)


@v1.delete("/me", status_code=204)
def delete_me(boards: Store, token: Token) -> None:
    """Removes the caller from every board."""
    boards.delete(token)


def _sendable(text: str) -> str:
    return text[:300].encode(errors="replace").decode()


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    yield
    # SQLite moves its write-ahead log into the database when the last connection closes.
    app.state.boards.close()


def create_app(boards: Boards, requests_a_minute: int, relay: str = "") -> FastAPI:
    # The interactive pages would load scripts from another host, so only the schema is served.
    app = FastAPI(
        title="Clash Arcade", version=__version__, docs_url=None, redoc_url=None, lifespan=_lifespan
    )
    app.state.boards, app.state.relay = boards, relay
    app.include_router(v1)
    app.add_middleware(Limits, requests_a_minute=requests_a_minute)

    @app.exception_handler(RequestValidationError)
    def name_the_field(_request: Request, error: RequestValidationError) -> JSONResponse:
        fault = error.errors()[0]
        cause = f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"
        return JSONResponse({"detail": _sendable(cause)}, 422)

    @app.exception_handler(Blocked)
    def tell_of_block(_request: Request, _error: Blocked) -> JSONResponse:
        cause = "This server's host has blocked you."
        return JSONResponse({"detail": cause, "blocked": True}, 403)

    @app.exception_handler(OperationalError)
    def admit_outage(_request: Request, _error: OperationalError) -> JSONResponse:
        return JSONResponse({"detail": "The database does not answer."}, 503)

    return app
