"""The budget of each figure. A game's workload adds those of its own."""

from gemhex_tools.bench.workload import workloads
from gemhex_tools.emulators.hatari.model import CYCLES_PER_FRAME
from gemhex_tools.pack.targets import Target, game_editions


def size_key(target: Target) -> str:
    return f"{target.name.replace('-', '_')}_bytes"


BUDGETS = {
    "click_cycles": 60_000,
    "after_aid_click_cycles": 160_000,
    "last_click_cycles": 800_000,
    "dialog_cycles": 480_000,
    "palm_tap_cycles": 60_000,
    "palm_after_aid_tap_cycles": 160_000,
    "palm_last_tap_cycles": 800_000,
    "palm_colour_tap_cycles": 120_000,
    "idle_stretch_cycles": CYCLES_PER_FRAME[50],
    "palm_idle_stretch_cycles": CYCLES_PER_FRAME[50],
    "tune_cycles": CYCLES_PER_FRAME[50] * 3 // 100,
    "pointer_missed_frames": 0,
    "palm_stack_bytes": 1536,
    "palm_heap_bytes": 12 * 1024,
    **{key: budget for game in workloads() for key, budget in game.budgets.items()},
    **{size_key(target): target.budget for target in game_editions()},
}
