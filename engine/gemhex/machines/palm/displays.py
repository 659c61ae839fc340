"""What a Palm can show, from the plainest to the best."""

from dataclasses import replace

from gemhex.graphics.displays import COMPACT, Display

ONE_BIT = Display("palm", COMPACT, colours=2)
COLOUR = Display(
    "palm-colour", COMPACT, colours=24, styles="palm_styles", prefix="palm_", plainer=ONE_BIT
)
GREY = replace(COLOUR, name="palm-grey", greys_of=COLOUR)
HIRES = replace(COLOUR, name="palm-hires", scale=2, plainer=COLOUR)

# By the names that `--display` takes.
DISPLAYS = {"1bit": ONE_BIT, "grey": GREY, "colour": COLOUR, "hires": HIRES}
