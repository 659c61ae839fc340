"""Work spread over processes that stop cleanly."""

import os
import signal
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from typing import TypeVar

from gemhex_tools.errors import Crash

Job = TypeVar("Job")
Result = TypeVar("Result")

_STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _serve(
    work: Callable[[Job], Result],
    jobs: Sequence[Job],
    pipe: Connection,
    parents_pipes: list[Connection],
    scratch: str,
) -> None:
    """Ctrl-C is the parent's to handle. Its request to stop unwinds us, and so ends emulators."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGHUP, signal.SIG_IGN)  # likewise
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(0))
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
    tempfile.tempdir = os.environ["TMPDIR"] = scratch
    for inherited in parents_pipes:
        inherited.close()
    try:
        while True:
            job = jobs[pipe.recv()]
            try:
                pipe.send((work(job), None))
            except Exception as error:
                error.add_note(f"In a worker:\n{traceback.format_exc()}")
                pipe.send((None, error))
    except (EOFError, ConnectionError):
        pass
    finally:  # a request to stop during Python's own exit would print a traceback
        signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)


def _collect(pipes: list[Connection], count: int) -> Iterator[Result]:
    numbers, busy = iter(range(count)), list[Connection]()

    def employ(pipe: Connection) -> None:
        if (number := next(numbers, None)) is not None:
            pipe.send(number)
            busy.append(pipe)

    for pipe in pipes:
        employ(pipe)
    while busy:
        ready = wait(busy)
        for pipe in [each for each in busy if each in ready]:
            busy.remove(pipe)
            try:
                result, error = pipe.recv()
            except (EOFError, ConnectionError):
                raise Crash("a worker process died; is the computer out of memory?") from None
            if error:
                raise error
            employ(pipe)
            yield result


@contextmanager
def results(
    work: Callable[[Job], Result], jobs: Iterable[Job], processes: int | None = None
) -> Iterator[Iterator[Result]]:
    """In the order in which they finish. Leaving the block stops the rest.

    Unlike multiprocessing's pool, this notices a worker that dies, and removes the temporary
    files of one that was stopped halfway.
    """
    listed, context = list(jobs), get_context("fork")
    pipes: list[Connection] = []
    started = []
    with tempfile.TemporaryDirectory(prefix="gemhex-", ignore_cleanup_errors=True) as scratch:
        try:
            with _signals_held():
                for _ in range(min(processes or cores(), len(listed))):
                    ours, theirs = context.Pipe()
                    pipes.append(ours)
                    worker = context.Process(
                        target=_serve, args=(work, listed, theirs, pipes, scratch)
                    )
                    worker.start()
                    started.append(worker)
                    theirs.close()
            yield _collect(pipes, len(listed))
        finally:
            for pipe in pipes:
                pipe.close()
            for worker in started:
                worker.terminate()
            for worker in started:
                worker.join()


@contextmanager
def _signals_held() -> Iterator[None]:
    """Until a new worker has its own handlers."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
