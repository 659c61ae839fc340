"""Seeded sittings of several games each, and what to make of one that fails."""

import shlex
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from gemhex.core.errors import InputError
from gemhex.core.ids import DialogId
from gemhex.core.rng import SEEDS
from gemhex.machines.palm import PALM
from gemhex.machines.palm.displays import DISPLAYS
from gemhex.play.operator import Steps
from gemhex.script import Script, parse_script
from gemhex_tools.compare.monkey import Monkey
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened, play_lines
from gemhex_tools.compare.report import report, verdict
from gemhex_tools.compare.session import Session
from gemhex_tools.compare.shrink import shrink
from gemhex_tools.emulators.palm_standin.dispatch import TITLE_OPENS_MENU
from gemhex_tools.emulators.palm_standin.models import MODEL_WITH
from gemhex_tools.errors import Crash
from gemhex_tools.pack.build import default_folder

DEFAULT_GAMES = 12
GAMES_A_SITTING = 4
EVENTS_A_SITTING = 500


@dataclass(frozen=True)
class Sitting:
    """One start of an emulator."""

    game: str
    platform: Platform
    seed: int
    games: int = 0
    monkey_events: int = 0

    def __str__(self) -> str:
        return f"{self.game} on {self.platform}"

    def script_text(self, lines: list[str]) -> str:
        deal = f"{self.game} launch={self.seed} screen={self.platform.screen}"
        return "\n".join([deal, *lines, ""])

    def script(self, lines: list[str], name: str = "script") -> Script:
        return parse_script(name, self.script_text(lines))

    def steps(self, session: Session) -> Steps:
        random, stand_in = Random(f"{self.seed} {self.platform.screen}"), not self.platform.rom
        yield from session.game.player(session.operator, random, faults=stand_in).games(self.games)
        model = MODEL_WITH.get(self.platform.screen.display)
        title_opens_menu = model is not None and model.version >= TITLE_OPENS_MENU
        monkey = Monkey(session.device, random, stand_in, title_opens_menu)
        yield from monkey.events(self.monkey_events)


@dataclass
class Outcome:
    sitting: Sitting
    compared: int = 0
    seen: Counter[DialogId] = field(default_factory=Counter)
    failure: str = ""
    verdict: str = ""
    lines: list[str] = field(default_factory=list)  # up to the failure


def plan(game: str, platform: Platform, seed: int, games: int, events: int) -> list[Sitting]:
    random = Random(f"{game} {seed}")

    def portions(total: int, each: int) -> list[int]:
        return [min(each, total - done) for done in range(0, total, each)]

    sizes = [(count, 0) for count in portions(games, GAMES_A_SITTING)]
    sizes += [(0, count) for count in portions(events, EVENTS_A_SITTING)]
    return [Sitting(game, platform, random.randrange(SEEDS), *size) for size in sizes]


def run_sitting(sitting: Sitting) -> Outcome:
    lines: list[str] = []
    try:
        with opened(sitting.script([]).deal, sitting.platform, judged=True) as session:
            for step in sitting.steps(session):
                lines.append(str(step))
                session.step(step)
            if session.emulator:
                session.emulator.check_memory()
    except Crash as failure:
        return Outcome(
            sitting, len(lines), failure=str(failure), verdict=verdict(failure), lines=lines
        )
    return Outcome(sitting, session.compared, session.seen)


def _attempt(
    sitting: Sitting, lines: list[str], name: str = "script"
) -> tuple[int, Exception | None]:
    """How many lines ran, and the failure."""
    script, done = sitting.script(lines, name), 0

    def count_step() -> None:
        nonlocal done
        done += 1

    try:
        with opened(script.deal, sitting.platform, judged=True) as session:
            play_lines(session, script, count_step)
    except Crash as failure:
        return done + 1, failure
    except InputError:
        pass  # without the lines that were cut, the rest makes no sense
    return done, None


def on_options(platform: Platform) -> list[str]:
    """What chooses it on the command line, but for its ROM."""
    screen, lite = platform.screen, ["--lite"] if platform.lite else []
    if screen.machine != PALM:
        return ["--on", str(screen)]
    if platform.rom:
        return ["--on", "pose", *lite]
    name = next(name for name, display in DISPLAYS.items() if display == screen.display)
    return ["--on", "palm", *(["--display", name] if screen.display.plainer else []), *lite]


def replay_command(platform: Platform, script: Path, disk: Path | None = None) -> str:
    words = ["gemhex", "replay", str(script), *on_options(platform)]
    if platform.rom:
        words += ["--rom", str(platform.rom)]
    if platform.build and platform.build.folder != default_folder():
        words += ["--build", str(platform.build.folder)]
    if disk:
        words += ["--disk", str(disk)]
    return shlex.join(words)


def write_failure(outcome: Outcome, folder: Path, shorten: bool = True) -> tuple[Path, Path]:
    """The shortest script that still fails, and the report on it."""
    sitting = outcome.sitting

    def fails_after(lines: list[str]) -> int | None:
        length, failure = _attempt(sitting, lines)
        return length if failure else None

    lines = shrink(outcome.lines, fails_after) if shorten else outcome.lines
    folder.mkdir(parents=True, exist_ok=True)
    script = folder / f"{sitting.game}-{sitting.platform.screen}-{sitting.seed}.play"
    script.write_text(sitting.script_text(lines), encoding="utf-8")
    failure = _attempt(sitting, lines, script.name)[1] or Crash(f"{outcome.failure} (once only)")
    page = script.with_suffix(".html")
    command = replay_command(sitting.platform, script)
    title = f"{sitting} {verdict(failure)}"
    page.write_text(report(title, failure, sitting.script_text(lines), command), encoding="utf-8")
    return script, page
