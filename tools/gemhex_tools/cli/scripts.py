"""`gemhex replay` and `gemhex solve`."""

import json
import sys
from dataclasses import replace
from itertools import chain
from pathlib import Path

import click

from gemhex.core.errors import InputError
from gemhex.games import find_game
from gemhex.machines import SCREENS, find_machine
from gemhex.machines.palm import PALM
from gemhex.script import Script, parse_script
from gemhex.shell.machine import Screen
from gemhex_tools.cli.options import (
    DISPLAY,
    PATH,
    build_option,
    json_option,
    lite_option,
    palm_screen,
    rom_for,
    rom_option,
)
from gemhex_tools.cli.overwriting import files_read, refuse_overwriting
from gemhex_tools.cli.recording import Recording
from gemhex_tools.cli.replaying import play_recorded, reported
from gemhex_tools.compare.disk_folder import DiskFolder
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened, play_lines
from gemhex_tools.errors import Crash
from gemhex_tools.extras import require_extras
from gemhex_tools.limits import read_limited
from gemhex_tools.pack.build import Build, default_folder, default_resources, find_build
from gemhex_tools.pack.resources import OURS
from gemhex_tools.textfile import MAX_TEXT_SIZE, decode_text


def _read_script(path: Path) -> tuple[Script, str]:
    """And its text."""
    name = "standard input" if str(path) == "-" else str(path)
    if str(path) != "-":
        data = read_limited(path, MAX_TEXT_SIZE)
    elif sys.stdin is None:
        data = b""
    elif len(data := sys.stdin.buffer.read(MAX_TEXT_SIZE + 1)) > MAX_TEXT_SIZE:
        raise InputError(f"{name}: is larger than the limit of {MAX_TEXT_SIZE:,} bytes")
    text = decode_text(name, data)
    return parse_script(name, text), text


def _screen(script: Script, on: str, display: str | None = None) -> Screen:
    written_for = script.deal.screen
    if display:
        if on not in ("oracle", "palm"):
            raise InputError(f"--display is for --on palm, not for --on {on}")
        if written_for and written_for.machine != PALM:
            raise InputError(f"{script.name}: is written for screen={written_for}, not for a Palm")
        return palm_screen(display)
    if on == "oracle":
        return written_for or find_machine(find_game(script.deal.game).home).screens[0]
    screen = SCREENS["palm" if on == "pose" else on]
    if written_for and written_for.machine != screen.machine:
        raise InputError(f"{script.name}: is written for screen={written_for}, not for --on {on}")
    # Plain `atari` or `palm` names the machine, and leaves the display to the other of the two.
    return written_for if written_for and screen == screen.machine.screens[0] else screen


def _platform(screen: Screen, on: str, rom: Path | None, build_folder: Path | None) -> Platform:
    if on != "oracle":
        require_extras(on)
        return Platform(screen, find_build(build_folder), rom)
    if build_folder:
        return Platform(screen, find_build(build_folder), oracle_only=True)
    # The oracle needs no compiler, but draws what the binaries would.
    build = Build(default_folder()) if default_resources() != OURS else None
    return Platform(screen, build, oracle_only=True)


def _with_resources(
    screen: Screen, on: str, build_folder: Path | None, folder: Path | None, language: str | None
) -> Platform:
    """What is not given stays as it is in the build, if one is named."""
    if on != "oracle":
        option = "--resources" if folder else "--language"
        raise InputError(
            f"{option} is for the oracle, since a binary has its own: make one with"
            f" `gemhex build {option} {folder or language} --out DIR`, and give --build DIR"
        )
    build = find_build(build_folder) if build_folder else None
    built = build.resources if build else OURS
    resources = built.changed_to(folder, language)
    resources.own_files()  # refuses a folder with none
    resources.warn()
    return Platform(screen, build, oracle_only=True, resources=resources)


def _check_traceable(on: str, rom: Path | None) -> None:
    if on in ("oracle", "pose"):
        raise InputError(f"--trace needs a stand-in: --on palm, atari or mono, not --on {on}")
    if rom := rom_for(on, rom):
        raise InputError(f"--trace needs the stand-in, not {rom}: omit --rom, and unset TOS_ROM")


@click.command()
@click.argument("script", type=PATH)
@click.option(
    "--on",
    type=click.Choice(("oracle", "atari", "mono", "palm", "pose")),
    default="oracle",
    show_default=True,
    help="The engine, Hatari in colour or mono, the Palm stand-in, or CloudpilotEmu.",
)
@click.option("--display", type=DISPLAY, help="The Palm's.  [default: the script's, or 1bit]")
@lite_option
@rom_option
@build_option
@click.option("--resources", type=PATH, help="On the oracle, a folder of your own files.")
@click.option("--language", help="On the oracle, such as fr or de.")
@click.option("--trace", is_flag=True, help="List each move's system calls, on a stand-in.")
@json_option
@click.option("--disk", type=PATH, help="Start with the stored files here, and leave them here.")
@click.option("--screenshot", type=PATH, help="Save the last screen as PNG.")
@click.option("--gif", type=PATH, help="Record the game.")
@click.option("--report", type=PATH, default="gemhex-failures", show_default=True)
def replay(
    script: Path,
    on: str,
    display: str | None,
    lite: bool,
    rom: Path | None,
    build_folder: Path | None,
    resources: Path | None,
    language: str | None,
    trace: bool,
    as_json: bool,
    disk: Path | None,
    screenshot: Path | None,
    gif: Path | None,
    report: Path,
) -> None:
    """Play a script on the oracle or on a binary.

    A binary is compared with the oracle after every move. SCRIPT may be - for standard input.
    A difference or a crash leaves an HTML page in the report folder, and exits with 1.

    \b
    Example:
      echo 'gemhunt gems=4 seed=7
      fire left 3' | gemhex replay - --on palm --json
    """
    parsed, text = _read_script(script)
    game = find_game(parsed.deal.game)
    stored = DiskFolder(disk, game.name) if disk else None
    screen = _screen(parsed, on, display)
    if lite and screen.machine != PALM:
        raise InputError("--lite is for --on palm and --on pose")
    if trace:
        _check_traceable(on, rom)
    rom = rom_for(on, rom)
    if resources or language:
        platform = _with_resources(screen, on, build_folder, resources, language)
    else:
        platform = _platform(screen, on, rom, build_folder)
    platform = replace(platform, lite=lite)
    inputs = [None if str(script) == "-" else script, *filter(None, [platform.rom])]
    inputs += stored.paths.values() if stored else ()
    inputs += platform.resources.own.files.values() if platform.resources else ()
    outputs = {"--screenshot": screenshot, "--gif": gif}
    refuse_overwriting(outputs, chain(inputs, files_read(platform.build)))
    try:
        platform = platform.following_rom()
        result, compared = play_recorded(
            parsed, platform, Recording(screenshot, gif), stored, trace
        )
    except Crash as failure:
        raise reported(failure, game.name, text, platform, report, disk) from None
    click.echo(json.dumps(result) if as_json else game.commands.describe(result))
    if on != "oracle":
        click.echo(f"{platform} agrees with the oracle in {compared} comparisons", err=True)


@click.command()
@click.argument("script", type=PATH)
@json_option
def solve(script: Path, as_json: bool) -> None:
    """Say what follows from the position that a script reaches.

    It uses only what the player can see.

    \b
    Example:
      echo 'hexmines size=S seed=7' | gemhex solve -
    """
    parsed, _ = _read_script(script)
    with opened(parsed.deal, Platform(_screen(parsed, "oracle"))) as session:
        play_lines(session, parsed)
    facts, text = session.game.commands.solve(session.app.game, session.device.skin.ui.notes)
    click.echo(json.dumps({"game": session.game.name} | facts) if as_json else text)
