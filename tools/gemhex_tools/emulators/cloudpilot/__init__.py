"""Real Palm OS ROMs, in CloudpilotEmu."""

from gemhex_tools.emulators.cloudpilot.emulator import Cloudpilot
from gemhex_tools.emulators.cloudpilot.window import play_in_window

__all__ = ["Cloudpilot", "play_in_window"]
