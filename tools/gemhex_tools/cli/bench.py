"""`gemhex bench`."""

import json
from pathlib import Path

import click

from gemhex.core.errors import InputError
from gemhex.machines import SCREENS
from gemhex_tools.bench.budgets import BUDGETS
from gemhex_tools.bench.floppy import floppy_budgets, floppy_figures
from gemhex_tools.bench.host import host_figures
from gemhex_tools.bench.run import PROFILES, TOPICS, figures, measure
from gemhex_tools.cli.options import DISPLAY, PATH, json_option, named_roms, palm_screen
from gemhex_tools.pack.build import find_build
from gemhex_tools.pack.own_game import game_in

_OTHERS = ("floppy", "host")


@click.command()
@json_option
@click.option("--build", "build_folder", type=PATH, help="A folder from `gemhex build --out`.")
@click.option("--only", multiple=True, type=click.Choice((*TOPICS, *_OTHERS)), help="Just this.")
@click.option("--on", type=click.Choice(("palm", "atari", "mono")), help="Only there.")
@click.option("--display", multiple=True, type=DISPLAY, help="For --on palm.  [default: 1bit]")
@click.option("--quick", is_flag=True, help="Few samples: a rough guide while tuning.")
@click.option("--profile", type=click.Choice(PROFILES), help="Its slowest sample, by function.")
@click.pass_context
def bench(
    context: click.Context,
    as_json: bool,
    build_folder: Path | None,
    only: tuple[str, ...],
    on: str | None,
    display: tuple[str, ...],
    quick: bool,
    profile: str | None,
) -> None:
    """Measure the binaries in cycles and bytes. Exits with 1 if a budget is exceeded.

    With TOS_ROM set, it also times the floppy, in emulated seconds.

    \b
    Example:
      gemhex bench --quick --profile flood
    """
    if build_folder and (own := game_in(build_folder)):
        raise InputError(f"{build_folder}: is the build of {own}; only our games have benchmarks")
    if display and on not in (None, "palm"):
        raise InputError("--display is for --on palm")
    roms = named_roms("atari")
    if "floppy" in only and not roms:
        raise InputError("timing the floppy needs a TOS image; name one in TOS_ROM")
    screens = [*map(palm_screen, display)] or ([SCREENS[on]] if on else [])
    build = find_build(build_folder)
    everything = TOPICS if quick or screens else (*TOPICS, "host")
    topics = (PROFILES[profile],) if profile else only or everything
    click.echo("Measuring; the whole benchmark takes a few minutes.", err=True)
    samples = measure(build, topics, quick, profile, screens)
    result: dict[str, float] = {**figures(build, samples)}
    limits: dict[str, float] = {**BUDGETS}
    if "floppy" in only or (roms and not (only or profile or screens)):
        result |= floppy_figures(build, roms, quick)
        limits |= floppy_budgets()
    if "host" in topics:
        result |= host_figures(build)
    over = [key for key, value in result.items() if value > limits.get(key, value)]
    if as_json:
        extras = {"palm_tap_calls": samples.calls, "profile": samples.profile}
        budgets = {"budgets": limits, "over_budget": over}
        click.echo(json.dumps(result | {k: v for k, v in extras.items() if v} | budgets))
    else:
        for key, value in result.items():
            budget = f" of {limits[key]:9,}" if key in limits else ""
            verdict = "  OVER BUDGET" if key in over else ""
            click.echo(f"{key:32} {value:11,}{budget}{verdict}")
        if samples.calls:
            calls = ", ".join(f"{name} x{count}" for name, count in sorted(samples.calls.items()))
            click.echo(f"Palm OS calls in the worst tap: {calls}")
        for name, cycles in samples.profile.most_common(20):
            click.echo(f"{cycles / samples.profile.total():6.1%} {cycles:10,}  {name}")
    context.exit(int(bool(over)))
