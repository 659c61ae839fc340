"""The packing of the ST's art, which has to hold colour and mono within 64 KB.

Each item starts with a control byte:

    0            the end
    1 to 63      that many literal bytes follow
    64 to 127    copy (control - 62) bytes, from as far back as the last copy did
    128 to 191   copy (control - 126) bytes, from the distance in the next byte
    192 to 255   copy (control - 190) bytes, from the distance in the next two
"""

from gemhex.core.errors import InputError

_SHORTEST, _LONGEST, _MOST_LITERALS = 2, 65, 63
_KEY, _CANDIDATES = 3, 24


def _distance_bytes(distance: int, last: int) -> int:
    return 0 if distance == last else 1 if distance < 256 else 2


def _best_copy(data: bytes, at: int, starts: list[int], last: int) -> tuple[int, int, int]:
    """The bytes saved, the length and the distance."""
    ahead = data[at : at + _LONGEST]
    wanted, best = int.from_bytes(ahead), (0, 0, 0)
    for start in (*starts[-_CANDIDATES:], at - last):
        if 0 < (distance := at - start) <= 0xFFFF:
            differing = wanted ^ int.from_bytes(data[start : start + len(ahead)])
            length = len(ahead) - (differing.bit_length() + 7) // 8
            best = max(best, (length - 1 - _distance_bytes(distance, last), length, distance))
    return best


def pack(data: bytes) -> bytes:
    packed, literals = bytearray(), bytearray()
    seen: dict[bytes, list[int]] = {}
    at = last = 0

    def flush() -> None:
        for start in range(0, len(literals), _MOST_LITERALS):
            run = literals[start : start + _MOST_LITERALS]
            packed.extend(bytes([len(run)]) + run)
        literals.clear()

    def copy_at(place: int) -> tuple[int, int, int]:
        return _best_copy(data, place, seen.get(data[place : place + _KEY], []), last)

    while at < len(data):
        saved, length, distance = copy_at(at)
        if saved > 0 and (length > 16 or copy_at(at + 1)[0] <= saved):
            flush()
            size = _distance_bytes(distance, last)
            packed.append(64 * (size + 1) + length - _SHORTEST)
            packed.extend(distance.to_bytes(size) if size else b"")
            last = distance
        else:
            length = 1
            literals.append(data[at])
        for start in range(at, at + length):
            seen.setdefault(data[start : start + _KEY], []).append(start)
        at += length
    flush()
    return bytes(packed) + b"\0"


def unpack(packed: bytes) -> bytes:
    data, at, distance = bytearray(), 0, 0
    while at < len(packed):
        kind, count = divmod(packed[at], 64)
        at += 1
        if not kind and not count:
            return bytes(data)
        if not kind:
            data += packed[at : at + count]
            at += count
            continue
        if kind > 1:
            distance = int.from_bytes(packed[at : at + kind - 1])
            at += kind - 1
        if not 0 < distance <= len(data):
            raise InputError("packed data refers to bytes before its start")
        for _ in range(count + _SHORTEST):
            data.append(data[-distance])
    raise InputError("packed data is cut short")
