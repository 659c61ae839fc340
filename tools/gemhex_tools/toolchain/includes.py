"""The files that go into an object. Asking gcc would take a fifth of a build's time."""

import hashlib
import os
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

# The name is empty where a macro stands for it.
_DIRECTIVE = re.compile(rb'(?:#\s*include|\.incbin|\.include)\b\s*(?:\\?(["<])([^"\\>]*))?')


class Includes:
    """For one build: each file is read once. `#if` is ignored, which can only add files."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders
        self._scanned = cache(self._scan)

    def digests(self, source: Path) -> dict[Path, bytes] | None:
        """Of the source and all that it includes, or None if only gcc can tell what that is."""
        found, waiting = dict[Path, bytes](), [source]
        while waiting:
            if (path := waiting.pop()) not in found:
                found[path], included = self._scanned(path)
                if included is None:
                    return None
                waiting += included
        return found

    def _scan(self, path: Path) -> tuple[bytes, list[Path] | None]:
        data = path.read_bytes()
        digest, included = hashlib.sha256(data).digest(), []
        for bracket, name in _DIRECTIVE.findall(data):
            candidates = [folder / os.fsdecode(name) for folder in (path.parent, *self._folders)]
            present = [each.resolve() for each in candidates if each.is_file()]
            if not present and bracket != b"<":  # those are the compiler's own
                return digest, None
            included += present
        return digest, included
