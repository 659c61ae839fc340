"""The databases, which outlast the program, and the faults that can be planted in their calls."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count

from gemhex_tools.emulators.base import StorageFault
from gemhex_tools.emulators.palm.application import encode_database_name
from gemhex_tools.formats.palm_database import Attribute


class PowerCut(Exception):
    pass


@dataclass(eq=False)
class Database:
    id: int
    name: str
    attributes: int = 0
    records: list[bytearray] = field(default_factory=list)


class Store:
    def __init__(self) -> None:
        self.databases: dict[int, Database] = {}
        self.fault = StorageFault()
        self.calls = 0
        self.failures = 0
        self._ids = count(0x8001, 2)

    def named(self, name: str) -> Database | None:
        return next((each for each in self.databases.values() if each.name == name), None)

    def create(self, name: str) -> Database:
        database = Database(next(self._ids), name)
        self.databases[database.id] = database
        return database

    def delete(self, database: Database) -> None:
        del self.databases[database.id]

    def files(self) -> dict[str, bytes]:
        return {each.name: b"".join(each.records[:1]) for each in self.databases.values()}

    def put(self, name: str, data: bytes | None) -> None:
        encode_database_name(name)
        if old := self.named(name):
            self.delete(old)
        if data is not None:
            database = self.create(name)
            database.attributes = Attribute.BACKUP
            database.records = [bytearray(data)] if data else []

    @contextmanager
    def call(self) -> Iterator[bool]:
        """Counts one call, says whether it is to fail, and then cuts the power if that is due."""
        self.calls += 1
        fails = self.calls == self.fault.fail_call
        self.failures += fails
        yield fails
        if self.calls == self.fault.cut_after_call:
            raise PowerCut
