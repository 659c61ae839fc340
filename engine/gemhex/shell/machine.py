"""A machine, and one of its screens."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gemhex.core.traits import Trait
from gemhex.forms.style import FormStyle
from gemhex.graphics.displays import Display, Layout

if TYPE_CHECKING:
    from gemhex.play.device import Device


@dataclass(frozen=True)
class Machine:
    name: str  # of its folder of C, and in forms.txt
    traits: Trait
    displays: tuple[Display, ...]  # one program serves them all, so they share a layout
    form_style: FormStyle = field(compare=False, repr=False)
    device: "type[Device]"
    strokes: Callable[[str], str] = field(default=str, repr=False)  # the keys that type a text

    def __str__(self) -> str:
        return self.name

    @property
    def layout(self) -> Layout:
        return self.displays[0].layout

    @property
    def screens(self) -> list["Screen"]:
        return [Screen(self, display) for display in self.displays]


@dataclass(frozen=True, repr=False)
class Screen:
    """A machine with one of its displays."""

    machine: Machine
    display: Display

    def __repr__(self) -> str:
        return self.display.name

    @property
    def size(self) -> tuple[int, int]:
        """In layout units, which are `scale` pixels each."""
        return self.display.layout.size

    @property
    def scale(self) -> int:
        return self.display.scale

    def has(self, trait: Trait) -> bool:
        return trait in self.machine.traits
