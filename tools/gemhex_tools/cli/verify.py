"""`gemhex verify`."""

import sys
import time
from collections import Counter
from pathlib import Path

import click

from gemhex.core.errors import InputError
from gemhex.core.ids import DialogId
from gemhex.games import game_names
from gemhex.machines import SCREENS
from gemhex.machines.palm import PALM
from gemhex_tools import workers
from gemhex_tools.cli.messages import tell
from gemhex_tools.cli.options import (
    DISPLAY,
    PATH,
    build_option,
    chosen_game,
    lite_option,
    palm_screen,
    rom_for,
    rom_option,
)
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.verify import (
    DEFAULT_GAMES,
    Outcome,
    Sitting,
    plan,
    run_sitting,
    write_failure,
)
from gemhex_tools.emulators.cloudpilot.arm.finding import is_for_arm
from gemhex_tools.errors import Crash, MissingTool
from gemhex_tools.extras import require_extras
from gemhex_tools.pack.build import find_build

_ROM_FREE = ("palm", "atari", "mono")


def _left_out(on: tuple[str, ...]) -> list[str]:
    """Of the default targets, those that lack an extra. One that was asked for must be there."""
    left_out = []
    for name in on or _ROM_FREE:
        try:
            require_extras(name)
        except MissingTool as error:
            if on:
                raise
            tell(f"warning: {name} is left out, because {error}")
            left_out.append(name)
    return left_out


def _platforms(
    on: tuple[str, ...],
    displays: tuple[str, ...],
    lite: bool,
    rom: Path | None,
    build_folder: Path | None,
) -> list[Platform]:
    """A ROM is used only for a target that was asked for by name."""
    if displays and "palm" not in on:
        raise InputError("--display is for --on palm")
    if lite and not {"palm", "pose"} >= set(on):
        raise InputError("--lite is for --on palm and --on pose")
    if rom and not (on and len({name == "pose" for name in on}) == 1):
        raise InputError("--rom needs --on pose, or else --on atari or --on mono")
    roms = {name: rom_for(name, rom) for name in on} or dict.fromkeys(_ROM_FREE)
    build, platforms = find_build(build_folder), []
    for name, its_rom in roms.items():
        if name == "palm" and not on:
            platforms += [Platform(screen, build) for screen in PALM.screens]
            platforms.append(Platform(SCREENS[name], build, lite=True))
        elif name == "palm" and displays:
            platforms += [
                Platform(palm_screen(each), build, lite=lite) for each in dict.fromkeys(displays)
            ]
        else:
            screen = SCREENS["palm" if name == "pose" else name]
            platforms.append(Platform(screen, build, its_rom, lite=lite).following_rom())
    return platforms


def _on(platform: Platform) -> str:
    return "palm" if platform.screen.machine == PALM else str(platform.screen)


def _moves(count: int | None) -> str:
    return f"{count or 0:,} moves compared"


def _run(sittings: list[Sitting], jobs: int | None) -> tuple[dict[str, Outcome], Outcome | None]:
    """The totals of each game and platform, and the first failure."""
    totals = {str(sitting): Outcome(sitting) for sitting in sittings}
    live = sys.stderr.isatty()
    with (
        workers.results(run_sitting, sittings, jobs) as outcomes,
        click.progressbar(
            length=len(sittings), item_show_func=_moves, file=sys.stderr, hidden=not live
        ) as bar,
    ):
        for done, outcome in enumerate(outcomes, 1):
            if outcome.failure:
                return totals, outcome
            total = totals[str(outcome.sitting)]
            total.compared += outcome.compared
            total.seen += outcome.seen
            moves = sum(each.compared for each in totals.values())
            bar.update(1, moves)
            # In a log, where click draws no bar, each tenth gets a line.
            if not live and 10 * done // len(sittings) > 10 * (done - 1) // len(sittings):
                click.echo(f"{100 * done // len(sittings):3}%  {_moves(moves)}", err=True)
    return totals, None


def _dialogs(seen: Counter[DialogId], sitting: Sitting) -> str:
    return f"{len(seen)} of {len(sitting.platform.skin(sitting.game).ui.forms)} screens"


@click.command()
@click.option(
    "--games", type=click.IntRange(0, 100_000), help=f"Of each binary.  [default: {DEFAULT_GAMES}]"
)
@click.option("--monkey", type=click.IntRange(0, 10_000_000), default=0, help="Random events too.")
@click.option("--seed", type=int, default=1, show_default=True)
@click.option("--game", multiple=True, metavar="GAME", help="Only this game.")
@click.option(
    "--on",
    multiple=True,
    type=click.Choice((*_ROM_FREE, "pose")),
    help="Only there.  [default: atari, mono, and palm in every display and lite, without ROMs]",
)
@click.option("--display", multiple=True, type=DISPLAY, help="For --on palm.  [default: 1bit]")
@lite_option
@rom_option
@build_option
@click.option("--jobs", type=click.IntRange(1, 256), help="[default: one for each core]")
@click.option("--report", type=PATH, default="gemhex-failures", show_default=True)
@click.option("--shrink/--no-shrink", default=True, help="Shorten a failing script.")
def verify(
    games: int | None,
    monkey: int,
    seed: int,
    game: tuple[str, ...],
    on: tuple[str, ...],
    display: tuple[str, ...],
    lite: bool,
    rom: Path | None,
    build_folder: Path | None,
    jobs: int | None,
    report: Path,
    shrink: bool,
) -> None:
    """Check the binaries against the oracle and the promises.

    A failure leaves a short script and an HTML page in the report folder, and exits with 1.

    \b
    Example:
      gemhex verify --games 40 --monkey 5000 --game hexmines --on atari
    """
    if games is None:
        games = 0 if monkey else DEFAULT_GAMES
    if not games and not monkey:
        raise InputError("nothing to verify: --games and --monkey are both 0")
    names = dict.fromkeys(map(chosen_game, game or game_names()))
    on = on or (("palm",) if display or lite else ())
    if monkey and "pose" in on and (image := rom_for("pose", rom)) and is_for_arm(image):
        # Its steps take so long there that a resting pen would become a hold.
        raise InputError("--monkey cannot run on Palm OS 5; use --games")
    left_out = _left_out(on)
    platforms = [
        p for p in _platforms(on, display, lite, rom, build_folder) if _on(p) not in left_out
    ]
    started = time.monotonic()
    plans = [plan(g, p, seed, games, monkey) for g in names for p in platforms]
    totals, failed = _run([sitting for turn in zip(*plans, strict=True) for sitting in turn], jobs)
    if failed:
        click.echo(f"\n{failed.sitting}, move {failed.compared}: {failed.failure}", err=True)
        if shrink:
            click.echo("Looking for the shortest script that shows it...", err=True)
        script, page = write_failure(failed, report, shrink)
        raise Crash(f"a binary {failed.verdict}: see {script} and {page}")
    for name, total in totals.items():
        click.echo(f"{name:36} {total.compared:9,} moves, {_dialogs(total.seen, total.sitting)}")
    moves, seconds = sum(t.compared for t in totals.values()), time.monotonic() - started
    click.echo(f"All {moves:,} moves agree with the oracle ({moves / seconds:.0f} a second).")
    if left_out:  # a script that checks only the status must not take this for a pass
        raise MissingTool(f"not verified: {', '.join(left_out)}; --on asks for only some targets")
