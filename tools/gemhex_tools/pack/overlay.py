"""Which of the files in a user's folder replace which of ours."""

import os
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from gemhex.core.errors import Faults, InputError
from gemhex.machines import SCREENS
from gemhex_tools.pack.our_files import is_copy, our_files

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
    # Unchanged pictures that hold their display against a changed one of a plainer display.
    kept: set[str] = field(default_factory=set)
    warnings: list[str] = field(default_factory=list)
    faults: Faults = field(default_factory=Faults)  # the other files are still worth checking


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


def _nearest(name: str, ours: Collection[str]) -> str:
    namesakes = [our for our in ours if _stem(our) == _stem(name)]
    return get_close_matches(name, namesakes or list(ours), n=1, cutoff=0)[0]


def _plainer_pictures(name: str) -> Iterator[str]:
    """Those that would stand in for it, the best first."""
    path = Path(name)
    display = next((s.display for s in SCREENS.values() if str(s) == path.parent.name), None)
    while display := display and display.plainer:
        yield (path.parent.with_name(display.folder) / path.name).as_posix()


def _set_copies_aside(overlay: Overlay, ours: dict[str, Path]) -> None:
    """A copy of ours replaces nothing, so a new palette or language applies to it as to ours."""
    found = overlay.files
    copies = {name for name in found if name in ours and is_copy(found[name], ours[name])}
    overlay.files = {name: path for name, path in found.items() if name not in copies}
    for name in sorted(copies):
        if changed := next((n for n in _plainer_pictures(name) if n in overlay.files), None):
            overlay.kept.add(name)
            overlay.warnings.append(
                f"{found[name]} is still ours, so its display does not show {found[changed]}; "
                "redraw it, or delete it"
            )


def named_files(folder: Path) -> list[tuple[str, Path]]:
    """Each with the name that it would have among ours. Letter case does not matter."""
    if not folder.is_dir():
        raise InputError(f"{folder}: is not a folder")
    return [(path.relative_to(folder).as_posix().lower(), path) for path in _walk(folder)]


def read_overlay(folder: Path) -> Overlay:
    """A misspelt name is a fault, since it would silently change nothing."""
    ours, overlay = our_files(), Overlay()
    stems = {_stem(our) for our in ours}
    for name, path in named_files(folder):
        if not os.path.isfile(path):
            overlay.warnings.append(f"{path} is ignored: it is a broken link, or cannot be read")
        elif name in overlay.files:
            overlay.faults.add(f"{path}: replaces the same file as {overlay.files[name]}")
        elif name in ours or _IN_A_LANGUAGE.sub("", name) in ours or _CATALOGUE.fullmatch(name):
            overlay.files[name] = path
        elif _PAPERWORK.match(path.name.lower()):
            continue
        elif name.endswith(_READ_BY_US):
            overlay.faults.add(
                f"{path}: replaces none of the game's resources; "
                f"the nearest name is {_nearest(name, ours)}"
            )
        elif get_close_matches(_stem(name), stems, cutoff=_ALIKE):
            overlay.warnings.append(
                f"{path} is ignored: only .png, .txt and .toml files are read, "
                f"such as {_nearest(name, ours)}"
            )
    if not (overlay.files or overlay.faults):
        overlay.faults.add(f"{folder}: holds no .png, .txt or .toml file of the games")
    _set_copies_aside(overlay, ours)
    return overlay
