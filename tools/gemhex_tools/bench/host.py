"""Wall-clock figures of this computer. They are reported, and never fail the benchmark."""

import subprocess
import tempfile
import time
from pathlib import Path

from gemhex.games import game_names
from gemhex.machines import SCREENS
from gemhex_tools import workers
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.verify import DEFAULT_GAMES, plan, run_sitting
from gemhex_tools.errors import Crash
from gemhex_tools.pack.build import Build, build_all, default_folder
from gemhex_tools.paths import CHECKOUT


def host_figures(build: Build) -> dict[str, float]:
    figures = {}
    with tempfile.TemporaryDirectory(prefix="gemhex-") as folder:
        start = time.monotonic()
        build_all(Path(folder))
        figures["clean_build_seconds"] = time.monotonic() - start
    if CHECKOUT and (default_folder() / "stamp").is_file():
        for _ in range(2):  # the first may have work to do
            start = time.monotonic()
            subprocess.run(["make", "-s"], cwd=CHECKOUT, check=True, stdout=subprocess.DEVNULL)
        figures["unchanged_build_seconds"] = time.monotonic() - start
    platforms = [Platform(screen, build) for screen in SCREENS.values()]
    sittings = [s for g in game_names() for p in platforms for s in plan(g, p, 1, DEFAULT_GAMES, 0)]
    start, moves = time.monotonic(), 0
    with workers.results(run_sitting, sittings) as outcomes:
        for outcome in outcomes:
            if outcome.failure:
                raise Crash(f"{outcome.sitting}: {outcome.failure}")
            moves += outcome.compared
    figures["verify_moves_per_second"] = moves / (time.monotonic() - start)
    return {key: round(value, 2) for key, value in figures.items()}
