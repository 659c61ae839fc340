"""The Data Manager, and the Memory Manager's calls for records and resources."""

from dataclasses import dataclass, field

from gemhex_tools.emulators.palm.application import Application
from gemhex_tools.emulators.palm.traps import DATA_TYPE, READ_ONLY, READ_WRITE, Trap
from gemhex_tools.emulators.palm_standin.calls import Handles, call
from gemhex_tools.emulators.palm_standin.machine import DIRT, Machine, Violation
from gemhex_tools.emulators.palm_standin.store import Database, Store
from gemhex_tools.formats.palm_database import NAME_SIZE, Attribute

_NO_MEMORY, _IS_OPEN, _ALREADY_EXISTS = 0x0201, 0x0205, 0x0219
_LARGEST_RECORD = 64_000


@dataclass(eq=False)
class _Opened:
    database: Database
    writable: bool
    handles: dict[int, int] = field(default_factory=dict)  # by the record's id()


@dataclass(eq=False)
class _Record:
    data: bytearray
    busy: bool = False
    locks: int = 0
    address: int = 0
    is_resource: bool = False


class Databases:
    """A call takes effect, or fails, within `with self._store.call()`, which may cut the power."""

    def __init__(self, machine: Machine, store: Store, application: Application) -> None:
        self._machine, self._store, self._creator = machine, store, application.creator
        self._resources = application.resources
        self._open = Handles[_Opened](machine, "an open database", 0x100000)
        self._records = Handles[_Record](machine, "a record of an open database", 0x200000)
        self._created: dict[Database, int] = {}
        self._failures_before = store.failures

    def check_tidy(self) -> None:
        self._open.check_none_left("a database is still open at the end; it was opened")
        self._records.check_none_left("a resource is not released at the end; it was fetched")
        if self._store.failures == self._failures_before:
            for database, offset in self._created.items():
                if not database.attributes & Attribute.BACKUP:
                    raise Violation(f"{database.name!r} lacks the backup bit; it was made", offset)

    @call(Trap.DmFindDatabase, "HI", "I")
    def find(self, card: int, name: int) -> int:
        with self._store.call():  # cannot fail
            database = self._store.named(self._name(name))
            return database.id if database else 0

    @call(Trap.DmCreateDatabase, "HIIIBx", "H")
    def create(self, card: int, address: int, creator: int, kind: int, resources: int) -> int:
        name = self._name(address)
        if (card, creator, kind, resources) != (0, self._creator, int.from_bytes(DATA_TYPE), 0):
            raise Violation("not a record database of type 'data' with the program's creator")
        with self._store.call() as fails:
            if self._store.named(name):
                return _ALREADY_EXISTS
            if fails or self._store.fault.refuse_writes:
                return _NO_MEMORY
            self._created[self._store.create(name)] = self._machine.guard.offset
            return 0

    @call(Trap.DmDeleteDatabase, "HI", "H")
    def delete(self, card: int, database_id: int) -> int:
        database = self._database(database_id)
        with self._store.call() as fails:
            if fails or self._openings(database):
                return _IS_OPEN
            self._store.delete(database)
            self._created.pop(database, None)
            return 0

    @call(Trap.DmDatabaseInfo, "HI11I", "H")
    def describe(self, card: int, database_id: int, name: int, attributes: int, *rest: int) -> int:
        database = self._database(database_id)
        if name or any(rest):
            raise Violation("the stand-in gives only the attributes")
        with self._store.call() as fails:
            if fails:
                return _NO_MEMORY
            being_written = any(each.writable for each in self._openings(database))
            value = database.attributes | (Attribute.OPEN if being_written else 0)
            self._machine.write(attributes, value.to_bytes(2))
            return 0

    @call(Trap.DmSetDatabaseInfo, "HI11I", "H")
    def change(self, card: int, database_id: int, name: int, attributes: int, *rest: int) -> int:
        database = self._database(database_id)
        new_name = self._name(name) if name else database.name
        value = database.attributes
        if attributes:
            value = int.from_bytes(self._machine.read(attributes, 2, aligned=True))
        if any(rest) or value & ~int(Attribute.BACKUP | Attribute.OPEN):
            raise Violation("the stand-in changes only the name and the backup bit")
        with self._store.call() as fails:
            if fails:
                return _NO_MEMORY
            if self._store.named(new_name) not in (None, database):
                raise Violation("renaming to a name that is taken can crash Palm OS 3.5")
            database.name, database.attributes = new_name, value & Attribute.BACKUP
            return 0

    @call(Trap.DmOpenDatabase, "HIH", "P")
    def open(self, card: int, database_id: int, mode: int) -> int:
        database = self._database(database_id)
        if mode not in (READ_ONLY, READ_WRITE):
            raise Violation(f"unknown mode {mode}")
        writable = mode == READ_WRITE
        with self._store.call() as fails:
            if fails or (writable and any(each.writable for each in self._openings(database))):
                return 0
            return self._open.add(_Opened(database, writable))

    @call(Trap.DmCloseDatabase, "I", "H")
    def close(self, reference: int) -> int:
        for handle in self._open[reference].handles.values():
            if self._records[handle].locks:
                raise Violation("a record is still locked")
            if self._records[handle].busy:
                raise Violation("a new record has not been released")
            self._records.remove(handle)
        self._open.remove(reference)
        with self._store.call() as fails:
            return _NO_MEMORY if fails else 0

    @call(Trap.DmNumRecords, "I", "H")
    def count(self, reference: int) -> int:
        with self._store.call():  # cannot fail
            return len(self._open[reference].database.records)

    @call(Trap.DmNewRecord, "III", "P")
    def new_record(self, reference: int, at: int, size: int) -> int:
        opened = self._open[reference]
        records = opened.database.records
        index = min(int.from_bytes(self._machine.read(at, 2, aligned=True)), len(records))
        if not opened.writable:
            raise Violation("the database is open for reading only")
        if size == 0:
            raise Violation("a record of no size")
        with self._store.call() as fails:
            if fails or self._store.fault.refuse_writes or size > _LARGEST_RECORD:
                return 0
            self._machine.write(at, index.to_bytes(2))
            records.insert(index, bytearray([DIRT]) * size)
            handle = self._handle(opened, index)
            self._records[handle].busy = True
            return handle

    @call(Trap.DmQueryRecord, "IH", "P")
    def query(self, reference: int, index: int) -> int:
        opened = self._open[reference]
        with self._store.call() as fails:
            missing = fails or index >= len(opened.database.records)
            return 0 if missing else self._handle(opened, index)

    @call(Trap.DmReleaseRecord, "IHBx", "H")
    def release(self, reference: int, index: int, dirty: int) -> int:
        opened = self._open[reference]
        exists = index < len(opened.database.records)
        if not exists or not (record := self._records[self._handle(opened, index)]).busy:
            raise Violation(f"record {index} is not busy")
        record.busy = False
        with self._store.call() as fails:
            return _NO_MEMORY if fails else 0

    @call(Trap.DmWrite, "4I", "H")
    def write(self, address: int, offset: int, source: int, size: int) -> int:
        record = next((r for r in self._records if r.locks and r.address == address), None)
        if record is None or not record.busy:
            raise Violation(f"{address:#x} is not the start of a locked, busy record")
        if offset + size > len(record.data):
            raise Violation(f"{size} bytes at {offset} overrun a record of {len(record.data)}")
        data = self._machine.read(source, size)
        with self._store.call() as fails:
            if fails:
                return _NO_MEMORY
            record.data[offset : offset + size] = data
            self._machine.ram.w_block(address + offset, data)
            return 0

    @call(Trap.DmGet1Resource, "4sH", "P")
    def resource(self, kind: bytes, number: int) -> int:
        if any(self._open):
            raise Violation("another database is open, and would be searched instead")
        data = self._resources.get((kind.decode("latin-1"), number))
        return self._records.add(_Record(bytearray(data), is_resource=True)) if data else 0

    @call(Trap.DmReleaseResource, "I", "H")
    def release_resource(self, handle: int) -> int:
        if not self._records[handle].is_resource or self._records[handle].locks:
            raise Violation("not an unlocked resource")
        self._records.remove(handle)
        return 0

    @call(Trap.MemHandleLock, "I", "P")
    def lock(self, handle: int) -> int:
        record = self._records[handle]
        if not record.locks:
            record.address = self._machine.lend(bytes(record.data))
        record.locks += 1
        return record.address

    @call(Trap.MemHandleUnlock, "I", "H")
    def unlock(self, handle: int) -> int:
        record = self._records[handle]
        if not record.locks:
            raise Violation("the record is not locked")
        record.locks -= 1
        if not record.locks:
            self._machine.reclaim(record.address)
        return 0

    @call(Trap.MemHandleSize, "I", "I")
    def size(self, handle: int) -> int:
        return len(self._records[handle].data)

    def _name(self, address: int) -> str:
        name = self._machine.read_string(address)
        if not 0 < len(name) < NAME_SIZE:
            raise Violation(f"{name!r} is no name for a database")
        return name

    def _database(self, database_id: int) -> Database:
        if database_id not in self._store.databases:
            raise Violation(f"{database_id:#x} is not a database")
        return self._store.databases[database_id]

    def _openings(self, database: Database) -> list[_Opened]:
        return [each for each in self._open if each.database is database]

    def _handle(self, opened: _Opened, index: int) -> int:
        data = opened.database.records[index]
        if id(data) not in opened.handles:
            opened.handles[id(data)] = self._records.add(_Record(data))
        return opened.handles[id(data)]
