"""Running the cross compiler and its binutils."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from gemhex_tools.errors import BuildError, MissingTool
from gemhex_tools.toolchain.versions import too_old, version_of

DEFAULT_PREFIX = "m68k-linux-gnu-"


@dataclass(frozen=True)
class Cross:
    prefix: str

    @classmethod
    def choose(cls) -> Self:
        return cls(os.environ.get("CROSS") or DEFAULT_PREFIX)

    def find(self, tool: str) -> Path:
        found = shutil.which(self.prefix + tool)
        if found is None:
            raise MissingTool(
                f"{self.prefix}{tool} is not installed; get Debian's gcc-m68k-linux-gnu, "
                "or set CROSS to the prefix of another m68k ELF gcc"
            )
        return Path(found).absolute()

    def check_versions(self) -> None:
        for tool in ("gcc", "ld"):
            if complaint := too_old(tool, self.prefix + tool, version_of(self.find(tool))):
                raise MissingTool(f"{complaint}; CROSS takes the prefix of another")

    def run(self, tool: str, *arguments: str | Path, cwd: Path) -> tuple[bytes, str]:
        """The tool's output and its warnings."""
        done = subprocess.run(
            [self.find(tool), *arguments],
            cwd=cwd,
            env={**os.environ, "LC_ALL": "C", "PWD": str(cwd)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
        messages = done.stderr.decode(errors="replace").strip()
        if done.returncode:
            raise BuildError(messages or f"{self.prefix}{tool} ended with {done.returncode}")
        return done.stdout, messages
