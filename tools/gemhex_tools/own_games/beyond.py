"""Finds where a game reaches past the kit, into what the next release may change."""

import re
from collections.abc import Iterator
from pathlib import Path

from gemhex_tools.own_games.files import game_files
from gemhex_tools.paths import TARGETS

_IMPORT = re.compile(r"\s*(?:from|import)\s+(gemhex(?:_tools)?\.(?!kit\b)[\w.]+)")
_INCLUDE = re.compile(r'\s*#\s*include\s*["<](\w+/\w+\.h)')


def beyond_the_kit(folder: Path) -> Iterator[str]:
    for name, data in game_files(folder).items():
        if name.endswith((".py", ".c", ".h")):
            for number, line in enumerate(data.decode("latin-1").split("\n"), 1):
                header = _INCLUDE.match(line)
                found = header if header and (TARGETS / header[1]).is_file() else None
                if found := found or _IMPORT.match(line):
                    yield f"{folder / name}:{number}: {found[1]} is outside the kit, and may change"
