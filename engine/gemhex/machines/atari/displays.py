"""The ST's two monitors."""

from gemhex.graphics.displays import WIDE, Display

LEVEL = 34  # between two of the eight levels of red, green or blue

COLOUR_MONITOR = Display(
    "atari", WIDE, colours=16, channel_step=LEVEL, planar=True, styles="styles"
)
MONO_MONITOR = Display("mono", WIDE, colours=2, scale=2, styles="mono_styles")
