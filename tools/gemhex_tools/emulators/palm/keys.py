"""The events by which the scroll buttons and the makes of five-way reach a program."""

from enum import Enum, auto
from typing import NamedTuple

from gemhex.core.inputs import HardKey, KeyMove, KeyName
from gemhex_tools.emulators.palm.traps import COMMAND_MODIFIER

PAGE_UP, PAGE_DOWN, ROCKER_UP, NAVIGATOR_CHANGE = 0x0B, 0x0C, 0x132, 0x503
REPEAT_MODIFIER, WILL_SEND_UP_MODIFIER = 0x0040, 0x0800
_FIVE_WAYS = (KeyName.UP, KeyName.DOWN, KeyName.LEFT, KeyName.RIGHT, KeyName.CENTRE)
_SCROLLS = {KeyName.SCROLL_UP: PAGE_UP, KeyName.SCROLL_DOWN: PAGE_DOWN}
_PAGES = {KeyName.UP: PAGE_UP, KeyName.DOWN: PAGE_DOWN}


class FiveWay(Enum):
    NONE = auto()  # a script's five-way keys then come as CHANGES
    CHANGES = auto()  # one character, whose key code says what is held and what has changed
    PAGES = auto()  # likewise, but up and down are the scroll buttons' characters
    ROCKER = auto()  # a character for each, and an event of its own for a release
    PAGED_ROCKER = auto()  # likewise, but with PAGES' up and down, and no releases

    @property
    def features(self) -> dict[tuple[bytes, int], int]:
        if self in (FiveWay.ROCKER, FiveWay.PAGED_ROCKER):
            return {(b"psys", 27): 1}
        return {} if self is FiveWay.NONE else {(b"fway", 0): 0x10000}


class KeyEvent(NamedTuple):
    character: int
    key_code: int = 0
    modifiers: int = 0
    is_up: bool = False


def key_event(key: HardKey, five_way: FiveWay) -> KeyEvent | None:
    pressed, released = key.move is KeyMove.PRESS, key.move is KeyMove.RELEASE
    modifiers = COMMAND_MODIFIER | (0 if pressed else REPEAT_MODIFIER)
    if key.name in _SCROLLS:
        return None if released else KeyEvent(_SCROLLS[key.name], 0, modifiers)
    index = _FIVE_WAYS.index(key.name)
    if five_way is FiveWay.ROCKER and released:
        return KeyEvent(ROCKER_UP + index, 0, COMMAND_MODIFIER, is_up=True)
    if five_way is FiveWay.ROCKER:
        return KeyEvent(ROCKER_UP + index, 0, modifiers | WILL_SEND_UP_MODIFIER)
    if five_way is FiveWay.PAGED_ROCKER:
        return None if released else KeyEvent(_PAGES.get(key.name, ROCKER_UP + index), 0, modifiers)
    held, changed = not released, key.move is not KeyMove.REPEAT
    paged = five_way is FiveWay.PAGES and held and key.name in _PAGES
    character = _PAGES[key.name] if paged else NAVIGATOR_CHANGE
    return KeyEvent(character, (held | changed << 8) << index, modifiers)
