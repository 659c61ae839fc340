"""What is measured, and the budget of each figure."""

from collections import Counter
from dataclasses import dataclass, field

from gemhex_tools.emulators.hatari.model import CYCLES_PER_FRAME
from gemhex_tools.pack.targets import Target, game_editions
from gemhex_tools.program import Program


def size_key(target: Target) -> str:
    return f"{target.name.replace('-', '_')}_bytes"


BUDGETS = {
    "click_cycles": 60_000,
    "after_aid_click_cycles": 160_000,
    "mine_click_cycles": 320_000,
    "last_click_cycles": 800_000,
    "dialog_cycles": 480_000,
    "flood_cycles": 640_000,
    "deal_median_cycles": 1_000_000,
    "deal_worst_cycles": 4_000_000,
    "tricky_median_cycles": 8_000_000,
    "tricky_worst_cycles": 40_000_000,
    "hint_cycles": 800_000,
    "gem_hint_cycles": 8_000_000,
    "gem_hint_worst_cycles": 40_000_000,  # five seconds
    "deep_hint_cycles": 8_000_000,
    "palm_deep_hint_cycles": 8_000_000,
    "palm_tap_cycles": 60_000,
    "palm_after_aid_tap_cycles": 160_000,
    "palm_mine_tap_cycles": 320_000,
    "palm_last_tap_cycles": 800_000,
    "palm_colour_tap_cycles": 120_000,
    "idle_stretch_cycles": CYCLES_PER_FRAME[50],
    "palm_idle_stretch_cycles": CYCLES_PER_FRAME[50],
    "tune_cycles": CYCLES_PER_FRAME[50] * 3 // 100,
    "pointer_missed_frames": 0,
    "palm_stack_bytes": 1536,
    "palm_heap_bytes": 12 * 1024,
    **{size_key(target): target.budget for target in game_editions()},
}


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
