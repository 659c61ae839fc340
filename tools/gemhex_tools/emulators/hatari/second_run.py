"""Finding the instruction behind a stray write.

Hatari can watch one address but no range, so the write is noticed only later. A second machine
then goes through all that the first did, and watches that address.
"""

from collections.abc import Callable
from copy import copy
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from gemhex_tools.emulators.base import Emulator
from gemhex_tools.emulators.hatari.memory_guard import StrayWrite, Suspicion, WriterFound
from gemhex_tools.errors import Crash

Machine = TypeVar("Machine", bound="Repeatable")
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Repeatable(Emulator):
    """Each method that changes the machine must be marked as `repeated`."""

    _steps: list[Callable[[Any], object]] | None = None  # None unless they are being noted
    _as_at_first: "Repeatable | None" = None

    def _begin_noting(self) -> None:
        """While it is switched off."""
        self._steps = self._as_at_first = None
        self._as_at_first, self._steps, self._suspicion = copy(self), [], Suspicion()

    def _writer(self, write: StrayWrite, steps: list[Callable[[Any], object]]) -> str:
        assert self._as_at_first
        with copy(self._as_at_first) as second:
            second.trace, second._suspicion = None, write.suspicion
            try:
                for step in steps:
                    step(second)
            except WriterFound as found:
                return str(found)
            except Crash:
                pass
        return "; a second run did not find its instruction"


def repeated(
    method: Callable[Concatenate[Machine, Arguments], Result],
) -> Callable[Concatenate[Machine, Arguments], Result]:
    @wraps(method)
    def noted(self: Machine, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        if (steps := self._steps) is None:
            return method(self, *args, **kwargs)
        kept = cast("Any", [copy(each) for each in args])
        steps.append(lambda second: method(second, *kept, **kwargs))
        self._steps = None  # what it calls in turn is part of this step
        try:
            return method(self, *args, **kwargs)
        except StrayWrite as write:
            raise Crash(f"{write}{self._writer(write, steps)}") from None
        finally:
            self._steps = steps

    return noted
