"""Object files, cached by the content of all that goes into them."""

import hashlib
import os
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from gemhex_tools.paths import TARGETS
from gemhex_tools.toolchain.cross import Cross
from gemhex_tools.toolchain.direct_calls import with_direct_calls
from gemhex_tools.toolchain.includes import Includes
from gemhex_tools.toolchain.strictness import report_warnings


def compile_objects(
    cross: Cross,
    flags: Sequence[str],
    sources: Sequence[Path],
    include_dirs: Sequence[Path],
    work_dir: Path,
) -> list[Path]:
    """One object for each source, in order. All paths must be absolute."""
    folders = [*include_dirs, *(source.parent for source in sources)]
    flags = [*flags, *(f"-I{folder}" for folder in include_dirs), *_anonymise(folders, work_dir)]
    version, _ = cross.run("gcc", "--version", cwd=work_dir)
    includes = Includes([work_dir, *include_dirs])

    def compile_object(source: Path) -> Path:
        inputs = includes.digests(source)
        # Where the build lies is no part of an object, so one that was moved keeps its cache.
        recipe = repr((version, flags, source, inputs)).replace(f"{work_dir.parent}/", "./")
        key = hashlib.sha256(recipe.encode()).hexdigest()
        # The linker records an object's name, so the key goes in the name of its folder.
        target = work_dir / "objects" / key[:20] / f"{source.stem}.o"
        if inputs is None or not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
                unfinished = Path(scratch, target.name)
                _compile(cross, flags, source, unfinished, work_dir)
                unfinished.replace(target)
        return target

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(compile_object, sources))


def _compile(cross: Cross, flags: Sequence[str], source: Path, target: Path, cwd: Path) -> None:
    if "-mpcrel" in flags and source.suffix == ".c":
        assembly, warnings = cross.run("gcc", *flags, "-S", source, "-o", "-", cwd=cwd)
        report_warnings(warnings)
        source = target.with_suffix(".s")
        source.write_bytes(with_direct_calls(assembly))
    report_warnings(cross.run("gcc", *flags, "-c", source, "-o", target, cwd=cwd)[1])


def _anonymise(folders: Sequence[Path], work_dir: Path) -> list[str]:
    """Flags that keep this computer's paths out of the debugging information."""
    names = {folder: "." for folder in (*folders, work_dir) if not folder.is_relative_to(TARGETS)}
    names[TARGETS] = "targets"
    # Of several prefixes that match, gcc takes the last.
    longest_last = sorted(names, key=lambda folder: len(str(folder)))
    return [f"-ffile-prefix-map={folder}={names[folder]}" for folder in longest_last]
