"""Runs long work on a thread, one job at a time, while the window goes on drawing."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import current_thread, main_thread
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot

T = TypeVar("T")

WORK_SECONDS, PAUSE_SECONDS = 0.001, 0.001


class _Job(NamedTuple):
    work: Callable[[], Any]
    then: Callable[[Future[Any]], object]


def with_pauses(items: Iterable[T]) -> Iterator[T]:
    """The items of a job's long loop, with regular pauses in which the window can have the GIL.

    A frame calls into Python hundreds of times. While a job computes without a pause, each of
    those calls waits 5 ms.
    """
    resumed_at = time.perf_counter()
    for item in items:
        yield item
        if (
            time.perf_counter() > resumed_at + WORK_SECONDS
            and current_thread() is not main_thread()
        ):
            time.sleep(PAUSE_SECONDS)
            resumed_at = time.perf_counter()


class Worker(QObject):
    _finished = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1)
        # The first is the one that is running.
        self._jobs: deque[_Job] = deque()
        self._running: Future[Any] | None = None
        self._finished.connect(self._deliver_if_done, Qt.ConnectionType.QueuedConnection)

    def run(self, work: Callable[[], T], then: Callable[[Future[T]], object]) -> None:
        """`work` must touch only QObjects of its own. `then` runs here, before the next job."""
        self._jobs.append(_Job(work, then))
        self._start_next()

    def finish(self) -> None:
        """Waits for the jobs that there are now, and not for those that they add."""
        for _ in range(len(self._jobs)):
            self._start_next()
            self._deliver()

    def close(self) -> None:
        self.finish()
        self._jobs = deque(_Job(job.work, lambda _: None) for job in self._jobs)
        self.finish()
        self._thread.shutdown()

    def _start_next(self) -> None:
        if self._running or not self._jobs:
            return
        self._running = self._thread.submit(self._jobs[0].work)
        self._running.add_done_callback(lambda _: self._finished.emit())

    @Slot()
    def _deliver_if_done(self) -> None:
        if self._running and self._running.done():
            self._deliver()

    def _deliver(self) -> None:
        outcome, self._running = self._running, None
        if not outcome:
            return
        wait([outcome])
        try:
            self._jobs.popleft().then(outcome)
        finally:
            self._start_next()
