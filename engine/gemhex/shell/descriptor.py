"""All that shared code knows of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from gemhex.core.book_ids import BOOK_IDS
from gemhex.core.codes import mistyped, read_code, write_code
from gemhex.core.ids import Id, Ids
from gemhex.core.shell_ids import SHELL_IDS
from gemhex.shell.app import App
from gemhex.shell.book import Puzzles
from gemhex.shell.commands import Commands
from gemhex.shell.native import Native
from gemhex.shell.view import View
from gemhex.storage.version1 import SavedGame

if TYPE_CHECKING:
    from gemhex.play.player import Player


@dataclass(frozen=True, eq=False, kw_only=True)
class Program:
    """A game, or the chooser."""

    name: str  # of its folders, files and scripts: up to eight small letters and digits
    own_ids: Sequence[type[Id]]

    puzzles: Puzzles | None = None  # with a book, it also keeps a file of progress

    @cached_property
    def declared(self) -> list[Id]:
        groups = (*SHELL_IDS, *(BOOK_IDS if self.puzzles else ()), *self.own_ids)
        return [member for group in groups for member in group]

    @cached_property
    def ids(self) -> Ids:
        return Ids(self.declared)


@dataclass(frozen=True, eq=False, kw_only=True)
class Descriptor(Program):
    title: str
    tagline: str = ""  # after the title, in the chooser, unless its forms have that message
    home: str  # the machine of the original, on whose screen the oracle plays by default

    # Players' files and codes hold these, so they never change.
    number: int  # 1 to 255
    creator: str  # four characters that tell a system whose files these are
    first_kind: int
    kinds: Sequence[Any]  # its settings, as game codes number them; new ones go last

    flow: type[App[Any]]
    view: View
    native: Native
    commands: Commands
    player: "type[Player]"

    timed: bool = False  # it has a clock
    has_levels: bool = False  # its score table has a second column of numbers
    version_1: SavedGame | None = None
    folder: str | None = None  # of its C and its resources, unless they are among ours

    @property
    def kind_numbers(self) -> range:
        return range(self.first_kind, self.first_kind + len(self.kinds))

    def encode_code(self, settings: object, seed: int) -> str:
        return write_code(self.kind_numbers[self.kinds.index(settings)], seed)

    def decode_code(self, code: str) -> tuple[Any, int]:
        """The settings and the seed."""
        kind, seed = read_code(code)
        if kind not in self.kind_numbers:
            raise mistyped(code)
        return self.kinds[kind - self.first_kind], seed
