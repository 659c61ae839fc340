"""The raw steps of a play script: what a player or the system does, one comparison's worth each."""

from dataclasses import dataclass
from string import digits

from gemhex.core.inputs import KEY_NAMES, Buttons, HardKey, Input, Key, KeyMove, KeyName, Pointer

_LONGEST_DRAG = 60  # that one mouse packet holds on every display


@dataclass(frozen=True)
class PointerStep:
    """`click`, `press`, `move` or `release`."""

    verb: str
    x: int = 0
    y: int = 0
    buttons: Buttons = Buttons.LEFT

    def inputs(self, now: Pointer) -> list[Pointer]:
        if self.verb == "release":
            return [Pointer(now.x, now.y)]
        way = self._way_from(now) if now.buttons == Buttons.RIGHT else []
        if self.verb == "move":
            return [*way, Pointer(self.x, self.y, now.buttons)]
        press = [*way, Pointer(self.x, self.y, self.buttons)]
        return [*press, Pointer(self.x, self.y)] if self.verb == "click" else press

    def _way_from(self, now: Pointer) -> list[Pointer]:
        """A mouse reports a long drag in parts, and a game may act on each."""
        right, down = self.x - now.x, self.y - now.y
        parts = max(abs(right), abs(down)) // _LONGEST_DRAG + 1
        return [
            Pointer(now.x + right * part // parts, now.y + down * part // parts, now.buttons)
            for part in range(1, parts)
        ]

    def __str__(self) -> str:
        place = "" if self.verb == "release" else f" {self.x} {self.y}"
        button = "" if self.buttons == Buttons.LEFT else f" {str(self.buttons.name).lower()}"
        return self.verb + place + button


@dataclass(frozen=True)
class ButtonStep:
    """A hard key. With no move, it is pressed and released."""

    name: KeyName
    move: KeyMove | None = None

    def inputs(self) -> list[HardKey]:
        moves = [self.move] if self.move else [KeyMove.PRESS, KeyMove.RELEASE]
        return [HardKey(self.name, move) for move in moves]

    def __str__(self) -> str:
        return f"button {self.name.value}" + (f" {self.move.value}" if self.move else "")


@dataclass(frozen=True)
class Burst:
    """One pointer step or key, or several that do not wait for the game."""

    parts: tuple[PointerStep | Key | ButtonStep, ...]
    about: str = ""

    def inputs(self, now: Pointer) -> list[Input]:
        result: list[Input] = []
        for part in self.parts:
            if isinstance(part, Key):
                result.append(part)
            elif isinstance(part, ButtonStep):
                result += part.inputs()
            else:
                result += (moves := part.inputs(now))
                now = moves[-1]
        return result

    def __str__(self) -> str:
        text = "; ".join(_key_text(g) if isinstance(g, Key) else str(g) for g in self.parts)
        return f"{text}  # {self.about}" if self.about else text


def _key_text(key: Key) -> str:
    """Scripts ignore case, so a capital is written as its code."""
    character = key.character
    plain = character.islower() or character in digits
    return f"key {KEY_NAMES.get(key.code) or (character if plain else key.code)}"


@dataclass(frozen=True)
class SystemStep:
    """`wait`, `menu`, `shortcut`, `switch`, `disk` or `spoil`, and its argument."""

    verb: str
    argument: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.argument}".strip()


RawStep = Burst | SystemStep
