"""The samples that figures are made of."""

from collections import Counter
from dataclasses import dataclass, field

from gemhex_tools.program import Program


@dataclass
class Samples:
    """Of one or more figures, from one run of an emulator."""

    values: dict[str, list[int]] = field(default_factory=dict)
    slowest_tap: int = 0  # of the plain ones
    calls: Counter[str] = field(default_factory=Counter)  # to Palm OS, in that tap
    slowest_profiled: int = 0
    profile: Counter[str] = field(default_factory=Counter)  # of that sample

    def add(self, key: str, value: int) -> None:
        self.values.setdefault(key, []).append(value)

    def merge(self, other: "Samples") -> None:
        for key, values in other.values.items():
            self.values.setdefault(key, []).extend(values)
        if other.slowest_tap > self.slowest_tap:
            self.slowest_tap, self.calls = other.slowest_tap, other.calls
        if other.slowest_profiled > self.slowest_profiled:
            self.slowest_profiled, self.profile = other.slowest_profiled, other.profile

    def offer_profile(self, sample: int, program: Program, cycles_at: Counter[int]) -> None:
        """Keeps it, by function, if it is that of the slowest sample yet."""
        if sample > self.slowest_profiled:
            self.slowest_profiled, self.profile = sample, Counter()
            for offset, cycles in cycles_at.items():
                self.profile[program.function_at(offset) or "?"] += cycles
