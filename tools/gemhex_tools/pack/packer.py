"""What a machine does to turn a program into its own kind of file."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gemhex.core.tables import Table
from gemhex.forms.form import Form, Widget
from gemhex.shell.descriptor import Program
from gemhex.shell.native import Constants
from gemhex.shell.skin import Skin
from gemhex.sound.music import Voice
from gemhex_tools.toolchain.compiler import Linked

KB = 1024


@dataclass
class Generated:
    """What the C gets from Python."""

    tables: dict[str, Table] = field(default_factory=dict)
    constants: Constants = field(default_factory=dict)


class Placed(NamedTuple):
    widget: Widget
    object: int = 0  # its index in a native form


class Packer(ABC):
    budget: int  # for a file, in bytes
    lite_budget: int | None = None  # if it has a second file too, for its first display alone

    @abstractmethod
    def file_name(self, program: str) -> str: ...

    @abstractmethod
    def own_data(self, skins: Sequence[Skin]) -> Generated:
        """Its art, and whatever else only its own C reads. There is a skin for each display."""

    @abstractmethod
    def voice(self, voice: Voice) -> list[int]: ...

    @abstractmethod
    def executable(self, linked: Linked, program: Program, entries: Mapping[str, bytes]) -> bytes:
        """`entries` are those of the program's resource file."""

    def widgets(self, skin: Skin, form: Form) -> list[Placed]:
        """Those that our own code looks after."""
        return [Placed(widget) for widget in form.widgets]

    def native_resources(self, skins: Sequence[Skin]) -> dict[str, bytes]:
        """What the system loads, by names with a dot."""
        return {}
