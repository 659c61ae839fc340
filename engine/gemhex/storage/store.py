"""What becomes of stored data, seen from the player's side."""

from copy import deepcopy
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, TypeVar

T = TypeVar("T")


class Trouble(Enum):
    SET_ASIDE = auto()  # a damaged file was moved out of the way
    UNREADABLE = auto()  # ... or could not be


@dataclass
class Disk:
    renames_when_full: bool  # a full Palm does; a protected floppy does not
    writable: bool = True


class StoredFile(Generic[T]):
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self.content: T | None = None
        self.damaged = False

    def spoil(self) -> None:
        self.content, self.damaged = None, True

    def load(self) -> tuple[T | None, Trouble | None]:
        if not self.damaged:
            return deepcopy(self.content), None
        if not (self._disk.writable or self._disk.renames_when_full):
            return None, Trouble.UNREADABLE
        self.damaged = False
        return None, Trouble.SET_ASIDE

    def save(self, content: T) -> bool:
        if self._disk.writable:
            self.content, self.damaged = deepcopy(content), False
        return self._disk.writable
