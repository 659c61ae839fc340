"""How a game meets its C: the layout of its state, and the numbers and tables that the C gets."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from enum import Enum
from functools import cached_property
from typing import Any

from gemhex.core.cells import Cell
from gemhex.core.charset import encode
from gemhex.core.ids import CounterId
from gemhex.core.records import Member, Record
from gemhex.core.tables import Table

WALL = 0x80

Fields = dict[str, Any]
Constants = dict[str, int | str]


def padded_text(text: str, size: int) -> bytes:
    return encode(text).ljust(size, b"\0")


def enum_constants(prefix: str, kind: type[Enum]) -> Constants:
    """A member that is no number gets its position."""
    return {
        f"{prefix}_{name}": member.value if isinstance(member.value, int) else position
        for position, (name, member) in enumerate(kind.__members__.items())
    }


class Native:
    """The C keeps a board in one array of slots, with walls around it so that it needs no bounds.

    Slot 0 is always a wall, and stands for no cell.
    """

    rules_name: str  # of the struct `app.game`
    slots: int
    members: Sequence[Member]  # of that struct, after its array `cell`

    table_header: str | None = None  # declares the elements of its tables, if they are structs
    in_view = 0  # a cell with one of these bits looks the same after the game has ended
    idle_room = 0  # bytes for what the C's `game_idle` works out, which the oracle knows nothing of

    @abstractmethod
    def slot(self, cell: Cell) -> int: ...

    @abstractmethod
    def cell_bits(self, game: Any) -> Mapping[Cell, int]: ...

    @abstractmethod
    def fields(self, game: Any) -> Fields:
        """The values of `members`."""

    @abstractmethod
    def summary(self, game: Any, counters: Mapping[CounterId, int]) -> dict[str, object]:
        """The struct as `--json` prints it."""

    def aids_summary(self, state: Any) -> dict[str, object]:
        """What `--json` adds from the whole state."""
        return {}

    def extra_members(self) -> Sequence[Member]:
        """Of the struct `app.extras`: what the flow keeps beside the rules."""
        return ()

    def extra_fields(self, app: Any) -> Fields:
        return {}

    def constants(self) -> Constants:
        return {}

    def tables(self) -> dict[str, Table]:
        return {}

    def cell_name(self, cell: Cell) -> str:
        return str(cell)

    @property
    def slot_count(self) -> int:
        """The painting compares four at a time."""
        return self.slots + -self.slots % 4

    @cached_property
    def rules_record(self) -> Record:
        cell = Member("cell", "u8", "the CELL_ bits of each slot", (self.slot_count,))
        return Record(self.rules_name, cell, *self.members)

    def slot_array(self, values: Mapping[Cell, int], elsewhere: int) -> bytes:
        array = bytearray([elsewhere] * self.slot_count)
        for cell, value in values.items():
            array[self.slot(cell)] = value
        return bytes(array)

    def rules_fields(self, game: Any) -> Fields:
        return {"cell": self.slot_array(self.cell_bits(game), WALL), **self.fields(game)}
