"""Which version a program is, and the least that will do."""

import os
import re
import subprocess
import tempfile
from pathlib import Path

# For gcc's --param=min-pagesize, and ld's --no-warn-rwx-segments.
LEAST = {"gcc": "12", "ld": "2.39", "hatari": "2.4"}
# A packager's name and numbers stand in brackets.
_VERSION = re.compile(r"\([^)]*\)|[ v](\d+(?:\.\d+)+)")


def version_of(program: Path | str) -> str | None:
    with tempfile.TemporaryDirectory(prefix="gemhex-") as home:  # Hatari makes a folder there
        done = subprocess.run(
            [program, "--version"],
            env={**os.environ, "HOME": home, "LC_ALL": "C"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
    return next(filter(None, _VERSION.findall(done.stdout.decode(errors="replace"))), None)


def too_old(tool: str, name: str, version: str | None) -> str | None:
    """The complaint, if there is one. `tool` is a key of LEAST."""
    if version and _numbers(version) < _numbers(LEAST[tool]):
        return f"{name} is version {version}, and {LEAST[tool]} or later is needed"
    return None


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]
