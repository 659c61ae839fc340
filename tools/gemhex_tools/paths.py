"""Where the C sources and resources are: in the installed package, or else in the checkout."""

from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path, user_data_path

_PACKAGE = Path(__file__).resolve().parent
CHECKOUT = None if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]
_DATA = CHECKOUT or _PACKAGE / "data"

RESOURCES = _DATA / "resources"
TARGETS = _DATA / "targets"
TEMPLATE = _DATA / "template"
DOCS = _DATA / "docs"
LICENCE = _DATA / "LICENSE"


def user_folder(kind: Literal["cache", "data"]) -> Path:
    return user_cache_path("gemhex") if kind == "cache" else user_data_path("gemhex")
