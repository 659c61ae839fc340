"""The Python packages that only some commands need, and how to get them."""

import shlex
import sys
from importlib.metadata import requires
from importlib.util import find_spec

from gemhex_tools.errors import MissingTool


def pip_line(package: str) -> str:
    """For the running Python. Never `gemhex[...]`: on PyPI, anyone could own that name."""
    python = shlex.quote(sys.executable)
    wanted = next(each for each in requires("gemhex") or [] if each.startswith(package))
    line = f"{python} -m pip install {shlex.quote(wanted.partition(';')[0])}"
    return line if find_spec("pip") else f"{python} -m ensurepip && {line}"


def require_extras(on: str) -> None:
    """For a value of `--on`."""
    if on == "palm" and not find_spec("machine68k"):
        raise MissingTool(
            "the Palm stand-in needs machine68k, which compiles with gcc and python3-dev: "
            + pip_line("machine68k")
        )
