"""Palm OS without a ROM: a 68000, and a strict imitation of the calls in targets/palm/os.h."""

from gemhex_tools.emulators.palm_standin.emulator import PalmStandIn

__all__ = ["PalmStandIn"]
