"""As much of GDB's remote protocol as CloudpilotEmu's stub speaks."""

import re
import socket
import struct
from collections.abc import Mapping

from gemhex_tools.emulators.cloudpilot.process import TIMEOUT_SECONDS
from gemhex_tools.errors import Crash

D0, A0, A5, SP, PC = 0, 8, 13, 15, 17
_CHUNK = 480  # bytes of memory that fit the stub's packet buffer


class GdbClient:
    """Changes are held back and sent with the next question, to save round trips."""

    def __init__(self, host: str, port: int) -> None:
        self._socket = socket.create_connection((host, port), TIMEOUT_SECONDS)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._received = b""
        self._changes: list[str] = []
        self._breakpoints: set[int] = set()
        self._watched: set[int] = set()
        self.watched_at: int | None = None  # if an access there is what ended the latest run

    def close(self) -> None:
        self._socket.close()

    def read(self, address: int, size: int) -> bytes:
        end = address + size
        asked = [f"m{at:x},{min(_CHUNK, end - at):x}" for at in range(address, end, _CHUNK)]
        return bytes.fromhex("".join(self._ask(asked)))

    def long(self, address: int) -> int:
        return int.from_bytes(self.read(address, 4))

    def write(self, address: int, data: bytes) -> None:
        for at in range(0, len(data), _CHUNK):
            chunk = data[at : at + _CHUNK]
            self._changes.append(f"M{address + at:x},{len(chunk):x}:{chunk.hex()}")

    def registers(self) -> tuple[int, ...]:
        return struct.unpack_from(">18I", bytes.fromhex(self._ask(["g"])[0]))

    def set_registers(self, values: Mapping[int, int]) -> None:
        self._changes += [f"P{number:x}={value:x}" for number, value in values.items()]

    def watch_writes(self, longs: set[int]) -> None:
        self._changes += [f"z2,{address:x},4" for address in self._watched - longs]
        self._changes += [f"Z2,{address:x},4" for address in longs - self._watched]
        self._watched = longs

    def watch_reads(self, longs: set[int]) -> None:
        self._changes += [f"Z3,{address:x},4" for address in longs]

    def run_to(self, breakpoints: set[int], seconds: float) -> bool:
        """Continue to one of them. False if the time ran out, and the machine was interrupted."""
        self._changes += [f"z0,{address:x},2" for address in self._breakpoints - breakpoints]
        self._changes += [f"Z0,{address:x},2" for address in breakpoints - self._breakpoints]
        self._breakpoints = set(breakpoints)
        self._send(["c"])
        self._socket.settimeout(seconds)
        try:
            reason = self._reply()
        except TimeoutError:
            self._socket.settimeout(TIMEOUT_SECONDS)
            self._socket.sendall(b"\x03")
            reason = self._reply()
        self._socket.settimeout(TIMEOUT_SECONDS)
        watched = re.fullmatch(r"T05[ra]?watch:(\w+);", reason)
        self.watched_at = int(watched[1], 16) if watched else None
        return reason != "S02"

    def _ask(self, questions: list[str]) -> list[str]:
        self._send(questions)
        return [self._reply() for _ in questions]

    def _send(self, packets: list[str]) -> None:
        changes, self._changes = self._changes, []
        encoded = (packet.encode() for packet in changes + packets)
        try:
            self._socket.sendall(b"".join(b"$%s#%02x" % (p, sum(p) & 0xFF) for p in encoded))
        except ConnectionError:
            raise Crash("CloudpilotEmu has ended") from None
        for change in changes:
            if self._reply() != "OK":
                raise Crash(f"CloudpilotEmu's debugger refused {change[:20]}")

    def _reply(self) -> str:
        while (end := self._received.find(b"#")) < 0 or len(self._received) < end + 3:
            try:
                chunk = self._socket.recv(65536)
            except ConnectionError:
                chunk = b""
            if not chunk:
                raise Crash("CloudpilotEmu has ended")
            self._received += chunk
        reply = self._received[self._received.index(b"$") + 1 : end]
        self._received = self._received[end + 3 :]
        return reply.decode()
