"""Files that survive a power cut, as targets/shell/store.c keeps them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum, Flag, auto

from gemhex.core.errors import InputError
from gemhex.storage.envelope import (
    LARGEST_FILE,
    FileKind,
    Stored,
    is_whole,
    read_stored,
    write_stored,
)
from gemhex.storage.fields import require

MOST_SET_ASIDE = 999


@dataclass
class Disk:
    """One that is not writable is protected if it is removable, and otherwise full."""

    removable: bool
    files: dict[str, bytes] = field(default_factory=dict)
    writable: bool = True
    read_only: set[str] = field(default_factory=set)  # the files with that attribute

    @property
    def protected(self) -> bool:
        return self.removable and not self.writable

    def rename(self, old: str, new: str) -> bool:
        if not self.protected:
            self.files[new] = self.files.pop(old)
        return not self.protected

    def delete(self, name: str) -> None:
        if not self.protected:
            self.files.pop(name, None)


class Outcome(Flag):
    NOTHING = 0
    FOUND = auto()
    SET_ASIDE = auto()  # a damaged, newer or foreign file was renamed
    UNREADABLE = auto()  # ... or could not be
    DRAFT_ONLY = auto()  # the only copy is the draft, which could not be renamed


class Saved(Enum):
    DONE = auto()
    FAILED = auto()
    READ_ONLY = auto()  # the file has that attribute
    FOREIGN = auto()  # the file is not the one that was read: it is another disk's


class _Condition(Enum):
    GOOD = auto()
    MISSING = auto()
    DAMAGED = auto()  # its envelope is not whole
    REFUSED = auto()  # it is newer, too long, someone else's or impossible


Accept = Callable[[Stored], None]


def _draft_of(name: str) -> str:
    return f"{name[:-1]}N"


def _spare_names(game: str) -> Iterator[str]:
    """For files that are set aside, in the order in which they are tried."""
    return (f"{game.upper()}.{number:03}" for number in range(1, MOST_SET_ASIDE + 1))


class StoredFile:
    def __init__(self, disk: Disk, game: str, number: int, kind: FileKind) -> None:
        self._disk, self._game, self._number, self.kind = disk, game, number, kind
        self.name = kind.file_name(game)
        self._draft = _draft_of(self.name)
        self.fingerprint = b""  # the checksum of the file that was last found or saved
        self._refused: bytes | None = None  # remembered, because a save cannot judge content

    def load(self, accept: Accept = lambda stored: None) -> Outcome:
        """Puts the files in order. `accept` raises InputError for impossible content."""
        disk, outcome = self._disk, Outcome.NOTHING
        if self._examine(self.name, accept) is _Condition.GOOD:
            disk.delete(self._draft)
            return Outcome.FOUND
        if self.name in disk.files:
            if not self._set_aside(self.name):
                return Outcome.UNREADABLE
            outcome = Outcome.SET_ASIDE
        draft = self._examine(self._draft, accept)
        if draft is _Condition.REFUSED:  # it may be a later release's only copy
            moved = self._set_aside(self._draft)
            return outcome | (Outcome.SET_ASIDE if moved else Outcome.UNREADABLE)
        if draft is not _Condition.GOOD:
            return outcome
        renamed = disk.rename(self._draft, self.name)
        return outcome | Outcome.FOUND | (Outcome.NOTHING if renamed else Outcome.DRAFT_ONLY)

    def save(self, payload: bytes, loaded: Outcome) -> Saved:
        """Must follow a load at once, and takes its outcome."""
        if loaded & (Outcome.UNREADABLE | Outcome.DRAFT_ONLY):
            return Saved.FAILED
        self._disk.delete(self._draft)
        if not self._disk.writable:
            return Saved.FAILED
        if Outcome.FOUND in loaded and self.name in self._disk.read_only:
            return Saved.READ_ONLY
        data = write_stored(Stored(self._number, self.kind, self.kind.version, payload))
        self._disk.files[self.name], self.fingerprint = data, data[-2:]
        return Saved.DONE

    def _examine(self, name: str, accept: Accept) -> _Condition:
        if (data := self._disk.files.get(name)) is None:
            return _Condition.MISSING
        if len(data) <= LARGEST_FILE and not is_whole(data):
            return _Condition.DAMAGED
        if len(data) > LARGEST_FILE or data == self._refused:
            return _Condition.REFUSED
        try:
            stored = read_stored(data)
            ours = (stored.game, stored.kind) == (self._number, self.kind)
            require(ours and 1 <= stored.version <= self.kind.version, "it is newer, or not ours")
            accept(stored)
        except InputError:
            self._refused = data
            return _Condition.REFUSED
        self.fingerprint = data[-2:]
        return _Condition.GOOD

    def _set_aside(self, name: str) -> bool:
        spares = _spare_names(self._game)
        spare = next((each for each in spares if each not in self._disk.files), None)
        if spare is None or not self._disk.rename(name, spare):
            return False
        self._refused = None
        return True


def is_own_file(game: str, name: str) -> bool:
    """Whether a game may have written it: one of its files, a draft, or one that it set aside."""
    files = [kind.file_name(game) for kind in FileKind]
    return name in (*files, *map(_draft_of, files), *_spare_names(game))
