"""Work on a thread of its own that holds something open, and tidies up when it is told to stop."""

import atexit
from collections.abc import Callable
from threading import Event, Thread
from weakref import WeakSet

TIDYING_SECONDS = 3
_running: "WeakSet[Background]" = WeakSet()


class Background:
    def __init__(self, work: Callable[[Event], None]) -> None:
        """`work` must touch no QObject, and return soon after its event is set."""
        self._stopping = Event()
        self._thread = Thread(target=self._run, args=[work], daemon=True)
        _running.add(self)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()

    def join(self) -> None:
        self.stop()
        self._thread.join(TIDYING_SECONDS)

    def _run(self, work: Callable[[Event], None]) -> None:
        work(self._stopping)


@atexit.register
def _finish_tidying() -> None:
    for each in list(_running):
        each.join()
