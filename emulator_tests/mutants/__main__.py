"""`python emulator_tests/mutants [NAME ...]`: runs the mutants whose names hold one of these."""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from gemhex_tools import workers
from mutants import MUTANTS
from mutants.mutant import Check, Mutant
from mutants.scratch import Scratch, Verdict, copy_project


def trial(root: Path, job: Mutant | Check) -> tuple[Mutant | Check, Verdict, str]:
    """Each worker keeps its copy, so that only what a mutant touches is built again."""
    scratch = Scratch(root / f"worker-{os.getpid()}")
    if not scratch.folder.exists():
        copy_project(root / "original", scratch.folder)
    return job, *(scratch.judge(job) if isinstance(job, Check) else scratch.try_mutant(job))


def main(names: list[str]) -> int:
    chosen = [each for each in MUTANTS if not names or any(name in each.name for name in names)]
    if not chosen:
        print(f"No mutant's name holds {' or '.join(names)}.", file=sys.stderr)
        return 2
    controls = {mutant.check.name: mutant.check for mutant in chosen}.values()
    caught, unsound = [], []
    with tempfile.TemporaryDirectory(prefix="gemhex-mutants-") as root:
        copy_project(Path(__file__).resolve().parents[2], Path(root, "original"))
        with workers.results(partial(trial, Path(root)), [*chosen, *controls]) as results:
            for job, verdict, detail in results:
                if isinstance(job, Check):
                    word = "passes" if verdict is Verdict.SURVIVED else "FAILS"
                    unsound += [job.name] * (verdict is not Verdict.SURVIVED)
                    print(f"{word:9} control: {job.name}  {detail}", flush=True)
                else:
                    caught += [job] * (verdict is Verdict.CAUGHT)
                    print(f"{verdict.value:9} {job.name}  {detail}", flush=True)
    # A check that fails with no fault planted has caught nothing.
    count = sum(mutant.check.name not in unsound for mutant in caught)
    print(f"{count} of {len(chosen)} mutants caught")
    return int(count < len(chosen))


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
