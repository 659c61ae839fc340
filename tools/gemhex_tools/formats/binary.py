"""construct, with its failures turned into InputError, and names of a fixed size."""

import io
from collections.abc import Mapping
from typing import Any

from construct import Construct, ConstructError

from gemhex.core.charset import decode, encode
from gemhex.core.errors import InputError


def parse(layout: "Construct[Any, Any]", data: bytes, what: str, offset: int = 0) -> Any:
    stream = io.BytesIO(data)
    stream.seek(offset)
    try:
        return layout.parse_stream(stream)
    except ConstructError as error:
        raise InputError(f"{what} is cut short or damaged") from error


def build(layout: "Construct[Any, Any]", values: Mapping[str, object], what: str) -> bytes:
    try:
        return layout.build(values)
    except ConstructError as error:
        field = (error.path or "").rpartition("-> ")[2]
        raise InputError(f"{what}: the value of '{field}' does not fit the format") from error


def decode_name(raw: bytes) -> str:
    """Up to the first NUL; real files have junk after it."""
    return decode(raw.partition(b"\0")[0])


def encode_name(name: str, size: int) -> bytes:
    """Padded to `size` with at least one NUL."""
    if len(name) >= size or "\0" in name:
        raise InputError(f"the name {name!r} must have at most {size - 1} characters, and no NUL")
    return encode(name).ljust(size, b"\0")


def even(data: bytes) -> bytes:
    return data + bytes(len(data) % 2)
