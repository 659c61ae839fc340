"""Runs the measurements, and boils their samples down to figures."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from statistics import median_high

from gemhex.games.hexmines.grid import ZONES
from gemhex.graphics.displays import Screen
from gemhex_tools import workers
from gemhex_tools.bench import atari, palm
from gemhex_tools.bench.clicks import SEQUELS
from gemhex_tools.bench.figures import Samples
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.pack.build import Build
from gemhex_tools.pack.targets import BINARIES, GAMES

TOPICS = ("click", "flood", "deal", "hint", "palm_tap", "tune", "pointer", "memory")
# Each figure that has a profile, and the topic that measures it.
PROFILES = {
    **{f"{kind}click": "click" for kind in SEQUELS},
    **{f"palm_{kind}tap": "palm_tap" for kind in SEQUELS},
    **{topic: topic for topic in ("flood", "deal", "hint", "tune")},
}
_SEEDS_A_JOB = 100


@dataclass(frozen=True)
class _Job:
    topic: str
    measure: Callable[..., None]
    on: Platform
    arguments: tuple[object, ...] = ()


def _jobs(build: Build, quick: bool) -> list[_Job]:
    st, mono, pilot = (Platform(s, build) for s in (Screen.ATARI, Screen.MONO, Screen.PALM))
    seeds, games, few = (30, 2, 1) if quick else (1000, 100, 10)
    batches = [range(at, min(at + _SEEDS_A_JOB, seeds)) for at in range(0, seeds, _SEEDS_A_JOB)]
    jobs = [_Job("deal", atari.deals, st, (zones, batch)) for zones in ZONES for batch in batches]
    jobs += [_Job("hint", atari.hints, on, (seed,)) for seed in range(games) for on in (st, mono)]
    jobs += [_Job("tune", atari.tune, st, (game, 50 if quick else 2400)) for game in GAMES]
    jobs += [_Job("memory", palm.memory, pilot, (game, 8 if quick else 80)) for game in GAMES]
    for seed in range(few):
        jobs += [_Job("palm_tap", palm.taps, pilot, (game, seed)) for game in GAMES]
        for on in (st, mono):
            jobs += [_Job("click", atari.clicks, on, (game, seed)) for game in GAMES]
            jobs.append(_Job("flood", atari.flood, on, (seed,)))
    return [*jobs, _Job("pointer", atari.pointer, st)]


def _run(job: _Job, profiled: str | None) -> Samples:
    samples = Samples()
    job.measure(job.on, samples, profiled, *job.arguments)
    return samples


def measure(build: Build, topics: tuple[str, ...], quick: bool, profiled: str | None) -> Samples:
    jobs, total = [job for job in _jobs(build, quick) if job.topic in topics], Samples()
    with workers.results(partial(_run, profiled=profiled), jobs) as results:
        for samples in results:
            total.merge(samples)
    return total


def figures(build: Build, samples: Samples) -> dict[str, int]:
    """The worst of each kind of sample; of deals also the median, for the slowest zone setting."""
    deals = [values for key, values in samples.values.items() if key.startswith("deal_")]
    result = {k: max(v) for k, v in sorted(samples.values.items()) if not k.startswith("deal_")}
    if deals:
        result["deal_median_cycles"] = max(map(median_high, deals))
        result["deal_worst_cycles"] = max(map(max, deals))
    for target in BINARIES:
        size = (build.folder / target.file_name).stat().st_size
        result[f"{target.game}_{target.machine}_bytes"] = size
    return result
