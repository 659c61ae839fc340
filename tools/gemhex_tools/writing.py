"""Writing files so that a failure leaves the old ones whole."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from gemhex.core.errors import InputError


def require_folder(path: Path) -> None:
    """It need not exist yet, but no file may be in its way."""
    if not (nearest := next(each for each in (path, *path.parents) if each.exists())).is_dir():
        raise InputError(f"{nearest}: is not a folder")


def write_whole(path: Path, data: bytes) -> None:
    """A reader sees the old file or the new one, never a part."""
    write_together({path: data})


def write_together(files: Mapping[Path, bytes]) -> None:
    """None is replaced until all are on the disk."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            if path.exists() and not path.is_file():  # a device or a pipe; a folder is refused
                path.write_bytes(data)
            elif not path.exists() or path.read_bytes() != data:
                real = Path(os.path.realpath(path))
                if not real.parent.exists():
                    real.parent.mkdir(parents=True, exist_ok=True)
                drafts[real] = real.with_name(f".{real.name}.{os.getpid()}")
                drafts[real].write_bytes(data)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
