"""Real Palm OS ROMs, in CloudpilotEmu."""

from gemhex_tools.emulators.cloudpilot.by_rom import palm_with, play_in_window
from gemhex_tools.emulators.cloudpilot.emulator import Cloudpilot

__all__ = ["Cloudpilot", "palm_with", "play_in_window"]
