"""Refuses requests that are too large or too many, before their bodies are read."""

import time
from collections import Counter

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from clashapp.rules.boards import BOARDS

LARGEST_BODY_BYTES = 65_536
LARGEST_BY_ROUTE = {f"/v1/boards/{board.id}/me": board.largest_bytes for board in BOARDS.values()}


class Limits:
    def __init__(self, app: ASGIApp, requests_a_minute: int) -> None:
        self._app = app
        self._allowance = requests_a_minute
        self._minute = 0
        self._counts = Counter[str]()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(scope) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send)

    def _refusal(self, scope: Scope) -> JSONResponse | None:
        minute, second = divmod(int(time.monotonic()), 60)
        if minute != self._minute:
            self._minute, self._counts = minute, Counter()
        address, headers = (scope.get("client") or [""])[0], Headers(scope=scope)
        self._counts[address] += 1
        if 0 < self._allowance < self._counts[address]:
            cause = f"Over {self._allowance} requests a minute from this address."
            return JSONResponse({"detail": cause}, 429, {"Retry-After": str(60 - second)})
        if "transfer-encoding" in headers:
            return JSONResponse({"detail": "A body needs a Content-Length."}, 411)
        largest = LARGEST_BY_ROUTE.get(scope["path"], LARGEST_BODY_BYTES)
        if int(headers.get("content-length", 0)) > largest:
            return JSONResponse({"detail": f"The body is over {largest} bytes."}, 413)
        return None
