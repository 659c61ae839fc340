"""Chunks of the dynamic heap."""

from gemhex_tools.emulators.palm.traps import LARGE_FIXED_CHUNK, Trap
from gemhex_tools.emulators.palm_standin.calls import Heap, call
from gemhex_tools.emulators.palm_standin.guard import Right
from gemhex_tools.emulators.palm_standin.machine import DIRT, Machine, Violation

_LARGEST_POINTER = 65_505


class Memory:
    def __init__(self, machine: Machine, heap: Heap) -> None:
        self._machine, self._heap = machine, heap
        self._chunks: dict[int, tuple[int, int]] = {}  # size, and where in the code it was made

    def check_tidy(self) -> None:
        for _, offset in self._chunks.values():
            raise Violation("a chunk is not freed at the end; it was made", offset)

    @call(Trap.MemPtrNew, "I", "P")
    def new(self, size: int) -> int:
        return self._new(size) if size <= _LARGEST_POINTER else 0

    @call(Trap.MemChunkNew, "HIH", "P", since=0x0350)
    def new_large(self, heap: int, size: int, flags: int) -> int:
        if heap or flags != LARGE_FIXED_CHUNK:
            raise Violation("not a large, fixed chunk of the dynamic heap")
        return self._new(size)

    def _new(self, size: int) -> int:
        if not size or not self._heap.has_room(size):
            return 0
        self._heap.take(size)
        address = self._machine.lend(bytes([DIRT]) * size)
        self._machine.allow(address, size, Right.WRITABLE)
        self._chunks[address] = size, self._machine.guard.offset
        return address

    @call(Trap.MemChunkFree, "I", "H")
    def free(self, address: int) -> int:
        if address not in self._chunks:
            raise Violation(f"{address:#x} is not a chunk")
        self._heap.give_back(self._chunks.pop(address)[0])
        self._machine.reclaim(address)
        return 0
