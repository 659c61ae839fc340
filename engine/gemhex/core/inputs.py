"""The input that a player gives a machine."""

from dataclasses import dataclass
from enum import Enum, IntFlag, auto

from gemhex.core.charset import decode, encode


class Gesture(Enum):
    """What is done to a cell: with the left button, the right, or both."""

    PRIMARY = auto()
    SECONDARY = auto()
    BOTH = auto()


class Buttons(IntFlag):
    """The values of an ST mouse packet. A pen that touches the screen is LEFT."""

    NONE = 0
    RIGHT = 1
    LEFT = 2
    BOTH = 3


GESTURES = {
    Buttons.LEFT: Gesture.PRIMARY,
    Buttons.RIGHT: Gesture.SECONDARY,
    Buttons.BOTH: Gesture.BOTH,
}
BUTTONS = {gesture: buttons for buttons, gesture in GESTURES.items()}


@dataclass(frozen=True)
class Pointer:
    """The mouse or pen is now here, with these buttons down.

    An ST screen counts as 320 x 200 on either monitor. Only a pen that is down can move.
    """

    x: int
    y: int
    buttons: Buttons = Buttons.NONE


# The Palm's codes for these keys, which the ST front end uses too.
NAMED_KEYS = {
    "backspace": 0x08,
    "tab": 0x09,
    "return": 0x0A,
    "escape": 0x1B,
    "left": 0x1C,
    "right": 0x1D,
    "up": 0x1E,
    "down": 0x1F,
    "space": 0x20,
}
KEY_NAMES = {code: name for name, code in NAMED_KEYS.items()}


@dataclass(frozen=True)
class Key:
    """One key struck or Graffiti character written: its Windows-1252, or one of NAMED_KEYS."""

    code: int

    @classmethod
    def of(cls, character: str) -> "Key":
        return cls(encode(character)[0])

    @property
    def character(self) -> str:
        return decode(bytes([self.code]))


class KeyName(Enum):
    """The two scroll buttons and the five ways of a navigator, as scripts spell them."""

    SCROLL_UP = "scroll-up"
    SCROLL_DOWN = "scroll-down"
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    CENTRE = "centre"


class KeyMove(Enum):
    PRESS = "press"
    REPEAT = "repeat"
    RELEASE = "release"


@dataclass(frozen=True)
class HardKey:
    """One of a handheld's own buttons goes down, repeats or comes up."""

    name: KeyName
    move: KeyMove


Input = Pointer | Key | HardKey
