"""Makes a failing script as short as it can be."""

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")


def shrink(steps: Sequence[T], fails_after: Callable[[list[T]], int | None]) -> list[T]:
    """`fails_after` says how many steps ran up to a failure, or None if there was none.

    Removes ever smaller runs of steps, until no single step can go.
    """
    best = list(steps)
    size = max(len(best) // 2, 1)
    while True:
        start, removed = 0, False
        while start < len(best):
            trial = best[:start] + best[start + size :]
            if (length := fails_after(trial)) is None:
                start += size
            else:
                best, removed = trial[:length], True
        if size == 1 and not removed:
            return best
        size = max(min(size, len(best)) // 2, 1)
