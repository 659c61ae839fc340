"""Watch over the memory that a program must leave alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from gemhex_tools.emulators.hatari.debugger import Debugger
from gemhex_tools.emulators.hatari.hardware import SCREEN_SIZE
from gemhex_tools.emulators.hatari.loaded import DIRT, Loaded
from gemhex_tools.emulators.hatari.model import MEMORY_SIZE
from gemhex_tools.errors import Crash

_SLICE_SIZE, _EDGE_SIZE = 8192, 1024


@dataclass
class Suspicion:
    """Lasts over relaunches. A second run stops where the first found a byte changed."""

    guards_made: int = 0
    guard_number: int | None = None
    address: int = 0


class StrayWrite(Crash):
    def __init__(self, message: str, suspicion: Suspicion) -> None:
        super().__init__(message)
        self.suspicion = suspicion


class WriterFound(Crash):
    """The message is the end of a StrayWrite's."""


class MemoryGuard:
    """Dirties free memory, and notes that, all behind the screen, and the `system`'s areas."""

    def __init__(
        self,
        debugger: Debugger,
        loaded: Loaded,
        screen: int,
        system: Sequence[range],
        suspicion: Suspicion,
    ) -> None:
        self._debugger = debugger
        free = range(loaded.end, min(loaded.top, MEMORY_SIZE))
        behind_screen = range(screen + SCREEN_SIZE, MEMORY_SIZE)
        debugger.write(free.start, DIRT * len(free))
        self._areas = [area for area in (free, behind_screen, *system) if area]
        self._expected = debugger.read(0, MEMORY_SIZE)
        self._landmarks = {
            "the end of the program": loaded.end,
            "the start of the program": loaded.base,
            "the start of the screen": screen,
            "the end of the screen": behind_screen.start,
        }
        # Stray writes land mostly at the edges of what the program owns, so those come up often.
        edges = [behind_screen, free[-_EDGE_SIZE:], free[:_EDGE_SIZE]]
        slices = [
            area[start : start + _SLICE_SIZE]
            for area in self._areas
            for start in range(0, len(area), _SLICE_SIZE)
        ]
        self._turns = cycle([edges[n % len(edges)], each] for n, each in enumerate(slices))
        self._number = suspicion.guards_made = suspicion.guards_made + 1
        self.watches: list[str] = []  # breakpoints
        if suspicion.guard_number == self._number:
            address = suspicion.address
            self.watches = [f"(${address:x}).b ! ${self._expected[address]:x}"]

    def check(self, everything: bool) -> None:
        """For a program that is idle or quitting. Memory is checked a few slices at a time."""
        areas = self._areas if everything else list(filter(None, next(self._turns, [])))
        contents = self._debugger.read_all([(area.start, len(area)) for area in areas])
        for area, content in zip(areas, contents, strict=True):
            if content != self._expected[area.start : area.stop]:
                changed = next(a for a in area if content[a - area.start] != self._expected[a])
                raise StrayWrite(
                    f"a write outside the program's memory, {self._describe(changed)}",
                    Suspicion(guard_number=self._number, address=changed),
                )

    def _describe(self, address: int) -> str:
        name = min(self._landmarks, key=lambda name: abs(address - self._landmarks[name]))
        return f"at ${address:x} ({address - self._landmarks[name]:+} from {name})"
