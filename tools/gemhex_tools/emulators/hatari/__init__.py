"""ST programs in Hatari, under a real TOS or under our stand-in."""

from gemhex_tools.emulators.hatari.emulator import Hatari
from gemhex_tools.emulators.hatari.window import play_in_window

__all__ = ["Hatari", "play_in_window"]
