"""Compiles one of the small C helpers under targets/host for this computer."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

from gemhex_tools.errors import BuildError, MissingTool
from gemhex_tools.paths import TARGETS
from gemhex_tools.toolchain.strictness import report_warnings


def compile_host_library(name: str, folder: Path) -> Path:
    compiler = shlex.split(os.environ.get("CC") or "cc")
    if shutil.which(compiler[0]) is None:
        raise MissingTool(f"{compiler[0]} is not installed; on Debian: apt install gcc libc6-dev")
    source, library = TARGETS / "host" / f"{name}.c", folder / f"{name}.so"
    flags = ["-O2", "-Wall", "-Wextra", "-U_FORTIFY_SOURCE", "-shared", "-fPIC"]
    result = subprocess.run(
        [*compiler, *flags, "-o", library, source], capture_output=True, text=True
    )
    if result.returncode:
        raise BuildError(f"{source.name} does not compile:\n{result.stderr}")
    report_warnings(result.stderr.strip())
    return library
