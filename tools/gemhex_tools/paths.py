"""Where the C sources and resources are: in the installed package, or else in the checkout."""

import os
from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent
CHECKOUT = None if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]
_DATA = CHECKOUT or _PACKAGE / "data"

RESOURCES = _DATA / "resources"
TARGETS = _DATA / "targets"
DOCS = _DATA / "docs"
LICENCE = _DATA / "LICENSE"


def user_folder(kind: Literal["cache", "data"]) -> Path:
    usual = Path.home() / (".cache" if kind == "cache" else ".local/share")
    return Path(os.environ.get(f"XDG_{kind.upper()}_HOME") or usual) / "gemhex"
