"""The program's databases on a real Palm OS, reached through its own calls."""

from collections.abc import Iterator
from contextlib import contextmanager

from gemhex.core.errors import InputError
from gemhex_tools.emulators.cloudpilot.system import Buffer, System, byte, long, word
from gemhex_tools.emulators.palm.application import encode_database_name
from gemhex_tools.emulators.palm.traps import DATA_TYPE, READ_ONLY, READ_WRITE, Trap
from gemhex_tools.formats.palm_database import NAME_SIZE, Attribute

CARD = word(0)
_NULL = long(0)
_FILLER, _FILLER_CREATOR = "Filler", b"Fill"
_LARGEST_RECORD = 60_000
_WRITE_SIZE = 256  # it passes through the program's small stack


class Store:
    def __init__(self, system: System, creator: int) -> None:
        self._system, self._call, self._creator = system, system.call, long(creator)
        self._full = False

    def find(self, name: str) -> int:
        return self._call(Trap.DmFindDatabase, CARD, Buffer(encode_database_name(name))).d0

    def attributes(self, name: str) -> int:
        if not (database := self.find(name)):
            raise InputError(f"there is no database {name!r}")
        return self._describe(database)[1]

    def files(self) -> dict[str, bytes]:
        return {self._describe(each)[0]: self._first_record(each) for each in self._own()}

    def put(self, name: str, data: bytes | None) -> None:
        was_full = self._full
        self.set_full(False)
        self._delete(name)
        if data is not None:
            with self._opened(self._create(name, self._creator), READ_WRITE) as reference:
                if data:
                    self._add_record(reference, data)
        self.set_full(was_full)

    def set_full(self, full: bool) -> None:
        """Fill every gap with records of another application's, or remove them."""
        if full and not self._full:
            with self._opened(self._create(_FILLER, _FILLER_CREATOR), READ_WRITE) as reference:
                size = _LARGEST_RECORD
                while size:
                    if not self._new_record(reference, size):
                        size //= 2
        elif self._full and not full:
            self._delete(_FILLER)
        self._full = full

    def _own(self) -> list[int]:
        found: list[int] = []
        search = bytes(32)
        while True:
            result = self._call(
                Trap.DmGetNextDatabaseByTypeCreator,
                *(byte(not found), Buffer(search), DATA_TYPE, self._creator, byte(False)),
                *(Buffer(CARD), Buffer(_NULL)),
            )
            if result.word:
                return found
            search = result.buffers[0]
            found.append(int.from_bytes(result.buffers[2]))

    def _describe(self, database: int) -> tuple[str, int]:
        wanted = Buffer(bytes(NAME_SIZE)), Buffer(word(0))
        result = self._call(Trap.DmDatabaseInfo, CARD, long(database), *wanted, _NULL * 9)
        name, attributes = result.buffers
        return name.split(b"\0")[0].decode("latin-1"), int.from_bytes(attributes)

    def _first_record(self, database: int) -> bytes:
        with self._opened(database, READ_ONLY) as reference:
            if not self._call(Trap.DmNumRecords, reference).word:
                return b""
            handle = long(self._call(Trap.DmQueryRecord, reference, word(0)).a0)
            size = self._call(Trap.MemHandleSize, handle).d0
            data = self._system.read(self._call(Trap.MemHandleLock, handle).a0, size)
            self._call(Trap.MemHandleUnlock, handle)
            return data

    def _create(self, name: str, creator: bytes) -> int:
        encoded = Buffer(encode_database_name(name))
        if self._call(Trap.DmCreateDatabase, CARD, encoded, creator, DATA_TYPE, byte(False)).word:
            raise InputError(f"Palm OS refuses to create the database {name!r}")
        database = self.find(name)
        backup = Buffer(word(Attribute.BACKUP))
        self._call(Trap.DmSetDatabaseInfo, CARD, long(database), _NULL, backup, _NULL * 9)
        return database

    def _delete(self, name: str) -> None:
        database = self.find(name)
        if database and self._call(Trap.DmDeleteDatabase, CARD, long(database)).word:
            raise InputError(f"Palm OS refuses to delete the database {name!r}")

    def _new_record(self, reference: bytes, size: int) -> int:
        return self._call(Trap.DmNewRecord, reference, Buffer(word(0)), long(size)).a0

    def _add_record(self, reference: bytes, data: bytes) -> None:
        if not (handle := self._new_record(reference, len(data))):
            raise InputError(f"Palm OS has no room for a record of {len(data)} bytes")
        record = long(self._call(Trap.MemHandleLock, long(handle)).a0)
        for at in range(0, len(data), _WRITE_SIZE):
            part = data[at : at + _WRITE_SIZE]
            self._call(Trap.DmWrite, record, long(at), Buffer(part), long(len(part)))
        self._call(Trap.MemHandleUnlock, long(handle))
        self._call(Trap.DmReleaseRecord, reference, word(0), byte(True))

    @contextmanager
    def _opened(self, database: int, mode: int) -> Iterator[bytes]:
        reference = self._call(Trap.DmOpenDatabase, CARD, long(database), word(mode)).a0
        if not reference:
            raise InputError("Palm OS refuses to open a database that is in use")
        try:
            yield long(reference)
        finally:
            self._call(Trap.DmCloseDatabase, long(reference))
