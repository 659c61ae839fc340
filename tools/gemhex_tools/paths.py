"""Where the C sources and resources are: in the installed package, or else in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
CHECKOUT = None if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]
_DATA = CHECKOUT or _PACKAGE / "data"

RESOURCES = _DATA / "resources"
TARGETS = _DATA / "targets"
