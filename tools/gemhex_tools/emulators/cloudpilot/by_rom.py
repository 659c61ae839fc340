"""CloudpilotEmu is two programs. The ROM says which one it needs."""

from collections.abc import Sequence
from pathlib import Path

from gemhex_tools.emulators.cloudpilot import window
from gemhex_tools.emulators.cloudpilot.arm import window as arm_window
from gemhex_tools.emulators.cloudpilot.arm.emulator import CloudpilotArm
from gemhex_tools.emulators.cloudpilot.arm.finding import is_for_arm
from gemhex_tools.emulators.cloudpilot.emulator import Cloudpilot
from gemhex_tools.emulators.cloudpilot.options import passed_on
from gemhex_tools.emulators.cloudpilot.real_palm import RealPalm
from gemhex_tools.program import Program


def palm_with(program: Program, rom: Path) -> RealPalm:
    return CloudpilotArm(program, rom) if is_for_arm(rom) else Cloudpilot(program, rom)


def play_in_window(prc: Path, rom: Path, keep: Path, options: Sequence[str] = ()) -> None:
    is_arm = is_for_arm(keep if keep.is_file() else rom)
    (arm_window if is_arm else window).play_in_window(prc, rom, keep, passed_on(options, is_arm))
