"""Inputs as the bytes that the ST's keyboard processor sends."""

import struct
from collections.abc import Mapping

from gemhex.core.errors import InputError
from gemhex.core.inputs import Buttons, Input, Key, Pointer
from gemhex.graphics.displays import WIDE

_MOUSE_HEADER, _LONGEST_STEP = 0xF8, 127


def _clamp(value: int, lowest: int, highest: int) -> int:
    return max(lowest, min(value, highest))


class Ikbd:
    """Follows the program's pointer, which starts in the centre and stays on the screen."""

    def __init__(self, mono: bool, keys: Mapping[int, bytes]) -> None:
        self._keys = keys
        self._scale = 2 if mono else 1
        self._size = [side * self._scale for side in WIDE.size]
        self._x, self._y = (side // 2 for side in self._size)
        self._buttons = Buttons.NONE

    def encode(self, each: Input) -> list[bytes]:
        """One item for each thing that the program counts: a mouse packet or a key."""
        if isinstance(each, Key):
            if each.code not in self._keys:
                raise InputError(f"an ST keyboard has no key for code {each.code}")
            return [self._keys[each.code]]
        if not isinstance(each, Pointer):
            raise InputError("an ST has no such button")
        return self._packets(each)

    def _packets(self, pointer: Pointer) -> list[bytes]:
        x, y = pointer.x * self._scale, pointer.y * self._scale
        dx, dy = x - self._x, y - self._y
        packets: list[bytes] = []
        while dx or dy or not packets:
            step_x = _clamp(dx, -_LONGEST_STEP, _LONGEST_STEP)
            step_y = _clamp(dy, -_LONGEST_STEP, _LONGEST_STEP)
            dx, dy = dx - step_x, dy - step_y
            buttons = self._buttons if dx or dy else pointer.buttons
            packets.append(struct.pack("Bbb", _MOUSE_HEADER | buttons.value, step_x, step_y))
        self._x = _clamp(x, 0, self._size[0] - 1)
        self._y = _clamp(y, 0, self._size[1] - 1)
        self._buttons = pointer.buttons
        return packets
