"""Runs the measurements, and boils their samples down to figures."""

from collections.abc import Collection
from functools import partial
from math import ceil
from statistics import median_high

from gemhex.games import game_names
from gemhex.machines import SCREENS
from gemhex.machines.palm import PALM
from gemhex.shell.machine import Screen
from gemhex_tools import workers
from gemhex_tools.bench import atari, palm
from gemhex_tools.bench.dialogs import dialogs
from gemhex_tools.bench.figures import Samples, size_key
from gemhex_tools.bench.workload import AFTERMATHS, Job
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.games import modules_named
from gemhex_tools.pack.build import Build
from gemhex_tools.pack.targets import game_editions

TOPICS = (
    "click",
    "dialog",
    "flood",
    "deal",
    "tricky",
    "hint",
    "idle",
    "palm_tap",
    "tune",
    "pointer",
    "memory",
)
# Each figure that has a profile, and the topic that measures it.
PROFILES = {
    **{f"{kind}click": "click" for kind in AFTERMATHS},
    **{f"{stem}_{kind}tap": "palm_tap" for stem in palm.STEMS.values() for kind in AFTERMATHS},
    "deep_hint": "hint",
    **{topic: topic for topic in ("dialog", "flood", "deal", "tricky", "hint", "tune")},
}
_DEALS = ("deal", "tricky")  # these have a median too
_NINETY_FIVE_PERCENT = {"gem_hint_cycles"}  # the budget is for that percentile


def _jobs(build: Build, quick: bool) -> list[Job]:
    colour, mono = (Platform(SCREENS[name], build) for name in ("atari", "mono"))
    palms = pilot, *deeper = [Platform(screen, build) for screen in PALM.screens]
    jobs = [Job("memory", palm.memory, pilot, (game, 8 if quick else 80)) for game in game_names()]
    jobs += [
        Job("memory", palm.memory, on, (game, 2 if quick else 8))
        for on in deeper
        for game in game_names()
    ]
    for _, module in modules_named("bench"):
        game = module.WORKLOAD
        jobs += game.own_jobs(colour, mono, quick)
        jobs.append(Job("tune", atari.tune, colour, (game, 50 if quick else 2400)))
        jobs += [Job("dialog", dialogs, on, (game,)) for on in (colour, mono)]
        for seed in range(1 if quick else 10):
            jobs += [Job("palm_tap", palm.taps, on, (game, seed)) for on in palms]
            jobs += [Job("click", atari.clicks, on, (game, seed)) for on in (colour, mono)]
    return jobs


def _run(job: Job, profiled: str | None) -> Samples:
    samples = Samples()
    job.measure(job.on, samples, profiled, *job.arguments)
    return samples


def measure(
    build: Build,
    topics: tuple[str, ...],
    quick: bool,
    profiled: str | None,
    screens: Collection[Screen] = (),
) -> Samples:
    """On these screens, or else on all."""
    jobs, total = [job for job in _jobs(build, quick) if job.topic in topics], Samples()
    jobs = [job for job in jobs if not screens or job.on.screen in screens]
    with workers.results(partial(_run, profiled=profiled), jobs) as results:
        for samples in results:
            total.merge(samples)
    return total


def figures(build: Build, samples: Samples) -> dict[str, int]:
    """The worst of each kind of sample; of deals also the median, for the slowest zone setting."""
    result = {k: max(v) for k, v in sorted(samples.values.items()) if not k.startswith(_DEALS)}
    for topic in _DEALS:
        if deals := [values for key, values in samples.values.items() if key.startswith(topic)]:
            result[f"{topic}_median_cycles"] = max(map(median_high, deals))
            result[f"{topic}_worst_cycles"] = max(map(max, deals))
    for key in samples.values.keys() & _NINETY_FIVE_PERCENT:
        result[key.replace("_cycles", "_worst_cycles")] = result[key]
        result[key] = sorted(samples.values[key])[ceil(0.95 * len(samples.values[key])) - 1]
    for target in game_editions():
        result[size_key(target)] = (build.folder / target.file_name).stat().st_size
    return result
