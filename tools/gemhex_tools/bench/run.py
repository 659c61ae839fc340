"""Runs the measurements, and boils their samples down to figures."""

from collections.abc import Collection
from functools import partial

from gemhex.games import game_names
from gemhex.machines import SCREENS
from gemhex.machines.palm import PALM
from gemhex.shell.machine import Screen
from gemhex_tools import workers
from gemhex_tools.bench import atari, palm
from gemhex_tools.bench.budgets import size_key
from gemhex_tools.bench.dialogs import dialogs
from gemhex_tools.bench.figures import Samples
from gemhex_tools.bench.workload import Job, workloads
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.pack.build import Build
from gemhex_tools.pack.targets import game_editions

_OWN_TOPICS = dict.fromkeys(topic for game in workloads() for topic in game.topics)
TOPICS = ("click", "dialog", *_OWN_TOPICS, "palm_tap", "tune", "memory")
_AFTERMATHS = dict.fromkeys(kind for game in workloads() for kind in game.aftermaths)
# Each figure that has a profile, and the topic that measures it.
PROFILES = {
    **{f"{kind}click": "click" for kind in _AFTERMATHS},
    **{f"{stem}_{kind}tap": "palm_tap" for stem in palm.STEMS.values() for kind in _AFTERMATHS},
    **{key: topic for game in workloads() for key, topic in game.profiles.items()},
    "dialog": "dialog",
    "tune": "tune",
}


def _jobs(build: Build, quick: bool) -> list[Job]:
    colour, mono = (Platform(SCREENS[name], build) for name in ("atari", "mono"))
    palms = pilot, *deeper = [Platform(screen, build) for screen in PALM.screens]
    jobs = [Job("memory", palm.memory, pilot, (game, 8 if quick else 80)) for game in game_names()]
    jobs += [
        Job("memory", palm.memory, on, (game, 2 if quick else 8))
        for on in deeper
        for game in game_names()
    ]
    for game in workloads():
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
    """The worst of each kind of sample, unless a game sums it up otherwise."""
    values, own = dict(samples.values), dict[str, int]()
    for game in workloads():
        own |= game.own_figures(values)
    result = {key: max(each) for key, each in sorted(values.items())} | own
    for target in game_editions():
        result[size_key(target)] = (build.folder / target.file_name).stat().st_size
    return result
