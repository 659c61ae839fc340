"""The raw steps of a play script: what a player or the system does, one comparison's worth each."""

from dataclasses import dataclass

from gemhex.core.inputs import KEY_NAMES, Buttons, Input, Key, Pointer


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
        if self.verb == "move":
            return [Pointer(self.x, self.y, now.buttons)]
        press = Pointer(self.x, self.y, self.buttons)
        return [press, Pointer(self.x, self.y)] if self.verb == "click" else [press]

    def __str__(self) -> str:
        place = "" if self.verb == "release" else f" {self.x} {self.y}"
        button = "" if self.buttons == Buttons.LEFT else f" {str(self.buttons.name).lower()}"
        return self.verb + place + button


@dataclass(frozen=True)
class Burst:
    """One pointer step or key, or several that do not wait for the game."""

    parts: tuple[PointerStep | Key, ...]
    about: str = ""

    def inputs(self, now: Pointer) -> list[Input]:
        result: list[Input] = []
        for part in self.parts:
            if isinstance(part, Key):
                result.append(part)
            else:
                result += (moves := part.inputs(now))
                now = moves[-1]
        return result

    def __str__(self) -> str:
        text = "; ".join(_key_text(g) if isinstance(g, Key) else str(g) for g in self.parts)
        return f"{text}  # {self.about}" if self.about else text


def _key_text(key: Key) -> str:
    """Scripts ignore case, so a capital is written as its code."""
    character = chr(key.code)
    plain = character.islower() or character.isdigit()
    return f"key {KEY_NAMES.get(key.code) or (character if plain else key.code)}"


@dataclass(frozen=True)
class SystemStep:
    """`wait`, `menu`, `shortcut`, `switch`, `disk` or `spoil`, and its argument."""

    verb: str
    argument: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.argument}".strip()


RawStep = Burst | SystemStep
