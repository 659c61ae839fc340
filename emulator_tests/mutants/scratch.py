"""A copy of the project, in which a fault can be planted, built and judged."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from enum import Enum
from importlib.util import cache_from_source
from pathlib import Path

from mutants.mutant import Check, Mutant

_PARTS = ("engine", "tools", "resources", "targets", "template", "emulator_tests")


class Verdict(Enum):
    CAUGHT = "caught"
    SURVIVED = "SURVIVED"
    INVALID = "INVALID"  # the pattern is gone, the build fails, or the check itself breaks


def copy_project(source: Path, folder: Path) -> None:
    for part in _PARTS:
        shutil.copytree(source / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "conftest.py"):
        shutil.copy(source / name, folder)


def _gist(output: str, mark: str) -> str:
    start = output.rfind("\n", 0, output.find(mark)) + 1
    return " ".join(output[start:].split())[:150]


@dataclass(frozen=True)
class Scratch:
    folder: Path

    def _python(self, *arguments: str) -> tuple[int, str]:
        path = os.pathsep.join(str(self.folder / part) for part in ("engine", "tools"))
        with subprocess.Popen(
            [sys.executable, "-m", *arguments],
            cwd=self.folder,
            env={**os.environ, "PYTHONPATH": path, "TOS_ROM": "", "PALM_ROM": ""},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as process:
            try:
                output = process.communicate()[0]
            finally:
                process.terminate()
        return process.returncode, output

    def judge(self, check: Check) -> tuple[Verdict, str]:
        status, output = self._python("gemhex_tools", "build")
        if status:
            return Verdict.INVALID, f"does not build: {output}"
        status, output = self._python(*check.command)
        if status == 0:
            return Verdict.SURVIVED, ""
        if status == 1 and check.sign_of_a_catch in output and "Traceback (most" not in output:
            return Verdict.CAUGHT, _gist(output, check.sign_of_a_catch)
        return Verdict.INVALID, f"the check itself breaks: {output}"

    def try_mutant(self, mutant: Mutant) -> tuple[Verdict, str]:
        paths = [self.folder / edit.file for edit in mutant.edits]
        originals = [path.read_text() if path.is_file() else "" for path in paths]
        for edit, original in zip(mutant.edits, originals, strict=True):
            if (count := original.count(edit.old)) != 1:
                return Verdict.INVALID, f"its pattern occurs {count} times in {edit.file}"
        try:
            for edit, path in zip(mutant.edits, paths, strict=True):
                _rewrite(path, path.read_text().replace(edit.old, edit.new))
            return self.judge(mutant.check)
        finally:
            for path, original in zip(paths, originals, strict=True):
                _rewrite(path, original)


def _rewrite(path: Path, text: str) -> None:
    """Python's cache goes by a file's size and second, which a mutant may leave as they were."""
    path.write_text(text)
    Path(cache_from_source(str(path))).unlink(missing_ok=True)
