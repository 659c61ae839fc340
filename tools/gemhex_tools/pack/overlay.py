"""Which of the files in a user's folder replace which of ours."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex_tools.paths import RESOURCES

_READ_BY_US = (".png", ".txt", ".toml")
_PAPERWORK = re.compile(
    r"read.?me|licen[cs]e|copying|copyright|notice|authors|credits|change(s|log)|notes|to.?do"
)
_IN_A_LANGUAGE = re.compile(r"^languages/[^/]+/")
_CATALOGUE = re.compile(r"languages/[^/]+/texts\.po")
_ALIKE = 0.8  # one slip in a name of five letters


@dataclass
class Overlay:
    files: dict[str, Path] = field(default_factory=dict)  # by our name for each
    warnings: list[str] = field(default_factory=list)


def _walk(folder: Path, above: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """All but hidden files. Links are followed, unless they lead round in a circle."""
    if (real := folder.resolve()) not in above:
        for path in sorted(folder.iterdir()):
            if not path.name.startswith("."):
                yield from _walk(path, above | {real}) if _can_enter(path) else [path]


def _can_enter(path: Path) -> bool:
    return os.path.isdir(path) and os.access(path, os.R_OK | os.X_OK)


def _stem(name: str) -> str:
    return Path(name).name.partition(".")[0]


def _nearest(name: str, ours: list[str]) -> str:
    namesakes = [our for our in ours if _stem(our) == _stem(name)]
    return get_close_matches(name, namesakes or ours, n=1, cutoff=0)[0]


def read_overlay(folder: Path) -> Overlay:
    """Letter case does not matter. A misspelt name would silently change nothing."""
    if not folder.is_dir():
        raise InputError(f"{folder}: is not a folder")
    ours = [path.relative_to(RESOURCES).as_posix() for path in _walk(RESOURCES)]
    stems, overlay = {_stem(our) for our in ours}, Overlay()
    for path in _walk(folder):
        name = path.relative_to(folder).as_posix().lower()
        if not os.path.isfile(path):
            overlay.warnings.append(f"{path} is ignored: it is a broken link, or cannot be read")
        elif name in overlay.files:
            raise InputError(f"{path}: replaces the same file as {overlay.files[name]}")
        elif name in ours or _IN_A_LANGUAGE.sub("", name) in ours or _CATALOGUE.fullmatch(name):
            overlay.files[name] = path
        elif _PAPERWORK.match(path.name.lower()):
            continue
        elif name.endswith(_READ_BY_US):
            raise InputError(
                f"{path}: replaces none of the game's resources; "
                f"the nearest name is {_nearest(name, ours)}"
            )
        elif get_close_matches(_stem(name), stems, cutoff=_ALIKE):
            overlay.warnings.append(
                f"{path} is ignored: only .png, .txt and .toml files are read, "
                f"such as {_nearest(name, ours)}"
            )
    return overlay
