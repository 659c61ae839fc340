"""The three ways in which Palm OS compresses a bitmap.

The output grows only as input is consumed, so a header that claims too much allocates nothing.
"""

from gemhex.core.errors import InputError

SCAN_LINE, RUN_LENGTH, PACK_BITS = range(3)


def decompress(method: int, data: bytes, row_bytes: int, height: int, depth: int) -> bytes:
    """The rows, or fewer if the data ends early."""
    size = row_bytes * height
    if method == SCAN_LINE:
        return _scan_line(data, row_bytes, height)
    if method == RUN_LENGTH:
        return _run_length(data, size)
    if method == PACK_BITS:
        return _pack_bits(data, size, unit=2 if depth == 16 else 1)
    raise InputError(f"the bitmap has the unknown compression {method}")


def _scan_line(data: bytes, row_bytes: int, height: int) -> bytes:
    """For each eight bytes of a row: a mask, then those that differ from the row above."""
    rows = bytearray()
    row = bytearray(row_bytes)
    source = iter(data)
    try:
        for _ in range(height):
            for start in range(0, row_bytes, 8):
                if mask := next(source):
                    for index in range(min(8, row_bytes - start)):
                        if mask & 0x80 >> index:
                            row[start + index] = next(source)
            rows += row
    except StopIteration:
        pass
    return bytes(rows)


def _run_length(data: bytes, size: int) -> bytes:
    """Pairs of a count and a byte."""
    rows = bytearray()
    for at in range(0, len(data) - 1, 2):
        if len(rows) >= size:
            break
        rows += data[at + 1 : at + 2] * data[at]
    return bytes(rows)


def _pack_bits(data: bytes, size: int, unit: int) -> bytes:
    """A signed count n, then n + 1 units, or one unit to repeat 1 - n times."""
    rows = bytearray()
    at = 0
    while len(rows) < size and at < len(data):
        count = data[at]
        length, repeats = (unit * (count + 1), 1) if count < 128 else (unit, 257 - count)
        rows += data[at + 1 : at + 1 + length] * repeats
        at += 1 + length
    return bytes(rows)
