"""`replay --trace`: the system calls of each move, on standard error."""

from collections import Counter
from itertools import groupby

from gemhex_tools.cli.messages import tell
from gemhex_tools.emulators.base import Emulator
from gemhex_tools.emulators.tracing import SystemCall
from gemhex_tools.toolchain.source_lines import SourceLine, source_lines

_CALL_WIDTH = 60


class Trace:
    """With no emulator, it says nothing."""

    def __init__(self, emulator: Emulator | None) -> None:
        self._emulator = emulator
        self._calls: list[SystemCall] = []
        self._lines: dict[int, list[SourceLine]] = {}
        if emulator:
            emulator.trace = self._calls

    def begin(self, move: str) -> None:
        self.flush()
        if self._emulator:
            tell(move)

    def flush(self) -> None:
        calls = self._calls.copy()
        self._calls.clear()  # the emulator goes on adding to this very list
        listed = (call for call in calls if not call.polls)
        for call, same in groupby(listed):
            count = len(list(same))
            text = f"{call.name}({call.arguments})"
            if call.result:
                text += f" = {call.result}"
            if count > 1:
                text += f", {count} times"
            tell(f"  {text:{_CALL_WIDTH}} {self._place(call)}")
        if polls := Counter(call.name for call in calls if call.polls):
            tell("  in between: " + ", ".join(f"{n} {name}" for name, n in sorted(polls.items())))

    def _place(self, call: SystemCall) -> SourceLine | str:
        """The innermost line is in the call's wrapper, and so says nothing if there is another."""
        assert self._emulator
        if call.offset not in self._lines:
            self._lines[call.offset] = source_lines(self._emulator.program.elf, call.offset)
        lines = self._lines[call.offset]
        return next(iter([each for each in lines if each.function != call.name] or lines), "")
