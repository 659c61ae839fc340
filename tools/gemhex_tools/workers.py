"""Work spread over processes that stop cleanly."""

import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from multiprocessing import get_context
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _prepare_worker() -> None:
    """Ctrl-C is the parent's to handle. Its request to stop unwinds us, and so ends emulators."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(0))


@contextmanager
def results(
    work: Callable[[Job], Result], jobs: Iterable[Job], processes: int | None = None
) -> Iterator[Iterator[Result]]:
    """In the order in which they finish. Leaving the block stops the rest."""
    with get_context("fork").Pool(processes or cores(), _prepare_worker) as pool:
        yield pool.imap_unordered(work, jobs)
