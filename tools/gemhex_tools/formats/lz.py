"""The packing of the ST's art, which has to hold colour and mono within 64 KB.

A control byte of 1 to 127 is followed by that many literal bytes. One of 128 or more copies
(control - 124) bytes from a 16-bit distance back. 0 ends the data.
"""

from gemhex.errors import InputError

_SHORTEST, _LONGEST, _MOST_LITERALS = 4, 131, 127
_CANDIDATES = 6


def _longest_match(data: bytes, at: int, starts: list[int]) -> tuple[int, int]:
    ahead = data[at : at + _LONGEST]
    wanted = int.from_bytes(ahead)
    best = (0, 0)
    for start in starts[-_CANDIDATES:]:
        differing = wanted ^ int.from_bytes(data[start : start + len(ahead)])
        if at - start <= 0xFFFF:
            best = max(best, (len(ahead) - (differing.bit_length() + 7) // 8, at - start))
    return best


def pack(data: bytes) -> bytes:
    packed, literals = bytearray(), bytearray()
    seen: dict[bytes, list[int]] = {}

    def flush() -> None:
        for start in range(0, len(literals), _MOST_LITERALS):
            run = literals[start : start + _MOST_LITERALS]
            packed.extend(bytes([len(run)]) + run)
        literals.clear()

    at = 0
    while at < len(data):
        length, distance = _longest_match(data, at, seen.get(data[at : at + _SHORTEST], []))
        if length >= _SHORTEST:
            flush()
            packed.extend(bytes([0x80 + length - _SHORTEST]) + distance.to_bytes(2))
        else:
            length = 1
            literals.append(data[at])
        for start in range(at, at + min(length, 16)):
            seen.setdefault(data[start : start + _SHORTEST], []).append(start)
        at += length
    flush()
    return bytes(packed) + b"\0"


def unpack(packed: bytes) -> bytes:
    data, at = bytearray(), 0
    while at < len(packed):
        control = packed[at]
        if control == 0:
            return bytes(data)
        if control < 0x80:
            data += packed[at + 1 : at + 1 + control]
            at += 1 + control
            continue
        distance = int.from_bytes(packed[at + 1 : at + 3])
        if not 0 < distance <= len(data):
            raise InputError("packed data refers to bytes before its start")
        for _ in range(control - 0x80 + _SHORTEST):
            data.append(data[-distance])
        at += 3
    raise InputError("packed data is cut short")
