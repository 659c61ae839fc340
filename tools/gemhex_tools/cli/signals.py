"""A kill or a closed terminal unwinds us as Ctrl-C does, so that emulators save and end."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType


def _stop(number: int, frame: FrameType | None) -> None:
    # A closing terminal sends two hang-ups, and the second must not cut the tidying short.
    signal.signal(signal.SIGHUP, lambda number, frame: None)
    raise KeyboardInterrupt


@contextmanager
def stopped_as_by_ctrl_c() -> Iterator[None]:
    before = {number: signal.getsignal(number) for number in (signal.SIGTERM, signal.SIGHUP)}
    signal.signal(signal.SIGTERM, _stop)
    if before[signal.SIGHUP] != signal.SIG_IGN:  # as it is under nohup
        signal.signal(signal.SIGHUP, _stop)
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
