"""Work done while idle: how long it takes, and how long it can keep an input waiting."""

from gemhex_tools.bench.figures import Samples
from gemhex_tools.emulators.base import Emulator
from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.emulators.palm.traps import TICKS_PER_SECOND
from gemhex_tools.emulators.palm_standin import PalmStandIn


def time_idle_work(emulator: Emulator | None, samples: Samples) -> None:
    """Lets it run to its end, right after an input has been answered."""
    if isinstance(emulator, Hatari):
        stem, stretches = "", _on_the_st(emulator)
    else:
        assert isinstance(emulator, PalmStandIn)
        stem, stretches = "palm_", _on_the_palm(emulator)
    samples.add(f"{stem}idle_work_cycles", sum(stretches))
    samples.add(f"{stem}idle_stretch_cycles", max(stretches))


def _on_the_st(hatari: Hatari) -> list[int]:
    """The cycles from each look at the input to the next."""
    hatari.run_to("game_idle")
    end, stretches, place = hatari.caller(), [], None
    while place != end:
        start = hatari.cycles()
        place = hatari.run_to("platform_disturbed", end)
        stretches.append(hatari.cycles() - start)
    hatari.settle()
    return stretches


def _on_the_palm(palm: PalmStandIn) -> list[int]:
    """There each look is a wait of one tick."""
    stretches = []
    while palm.idle_timeout == 1:
        start = palm.cycles
        palm.wait(1 / TICKS_PER_SECOND)
        stretches.append(palm.cycles - start)
    return stretches
