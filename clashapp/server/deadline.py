"""Closes a connection that stalls. uvicorn times only the pause between two requests."""

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol

# For a whole request and its answer. The app gives up sooner.
EXCHANGE_SECONDS = 15


class DeadlineProtocol(H11Protocol):
    _cut_off: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_deadline()

    def on_response_complete(self) -> None:
        self._cut_off.cancel()
        self._start_deadline()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._cut_off.cancel()
        super().connection_lost(exc)

    def _start_deadline(self) -> None:
        self._cut_off = self.loop.call_later(EXCHANGE_SECONDS, self.transport.abort)
