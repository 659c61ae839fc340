"""How much input we accept. Each limit is far above real use."""

import stat
from pathlib import Path

from gemhex.core.errors import InputError

MEGABYTE = 1024 * 1024
MAX_FILE_SIZE = 64 * MEGABYTE
MAX_BITMAP_SIDE = 4096
MAX_FLOPPY_SIZE = 4 * MEGABYTE
MAX_FLOPPY_NAMES = 5000
MAX_FLOPPY_DEPTH = 32
MAX_TEXT_RESOURCES = 4 * MEGABYTE  # in one file


def read_limited(path: Path, limit: int = MAX_FILE_SIZE) -> bytes:
    """A file's content. One that is too large is refused unread; a pipe, once it passes `limit`."""
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise InputError(f"{path}: is a folder, not a file")
    if status.st_size <= limit:
        data = bytearray()
        with path.open("rb") as file:
            while len(data) <= limit:
                piece = file.read(min(MEGABYTE, limit + 1))
                if not piece:
                    return bytes(data)
                data += piece
    size = f"{limit:,} bytes" if limit % MEGABYTE else f"{limit // MEGABYTE} MB"
    raise InputError(f"{path}: is larger than the limit of {size}")
