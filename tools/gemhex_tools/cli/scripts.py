"""`gemhex replay` and `gemhex solve`."""

import io
import json
import sys
from pathlib import Path

import click
from PIL import Image

from gemhex.core.errors import InputError
from gemhex.graphics.displays import Screen
from gemhex.script import Script, parse_script
from gemhex_tools import explain
from gemhex_tools.cli.options import PATH, build_option, json_option, rom_for, rom_option
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened, play_lines
from gemhex_tools.limits import read_limited
from gemhex_tools.pack.build import find_build
from gemhex_tools.textfile import MAX_TEXT_SIZE, decode_text
from gemhex_tools.writing import write_whole

MOST_FRAMES = 2000
_HOME_SCREENS = {"gemhunt": Screen.PALM, "hexmines": Screen.ATARI}


def _read_script(path: Path) -> Script:
    name = "standard input" if str(path) == "-" else str(path)
    if str(path) != "-":
        data = read_limited(path, MAX_TEXT_SIZE)
    elif sys.stdin is None:
        data = b""
    elif len(data := sys.stdin.buffer.read(MAX_TEXT_SIZE + 1)) > MAX_TEXT_SIZE:
        raise InputError(f"{name}: is larger than the limit of {MAX_TEXT_SIZE:,} bytes")
    return parse_script(name, decode_text(name, data))


def _screen(script: Script, on: str) -> Screen:
    written_for = script.deal.screen
    if on == "oracle":
        return written_for or _HOME_SCREENS[script.deal.game]
    screen = Screen.PALM if on == "pose" else Screen(on)
    if written_for and written_for.machine != screen.machine:
        raise InputError(f"{script.name}: is written for screen={written_for}, not for --on {on}")
    return Screen.MONO if written_for is Screen.MONO else screen


def _save(path: Path, kind: str, first: Image.Image, **options: object) -> None:
    data = io.BytesIO()
    first.save(data, kind, **options)
    write_whole(path, data.getvalue())


def _save_gif(path: Path, frames: list[Image.Image]) -> None:
    zoom = max(480 // frames[0].height, 1)
    first, *rest = (frame.resize((frame.width * zoom, frame.height * zoom)) for frame in frames)
    durations = [*[700] * len(rest), 3000]
    _save(path, "GIF", first, save_all=True, append_images=rest, duration=durations, loop=0)


@click.command()
@click.argument("script", type=PATH)
@click.option(
    "--on",
    type=click.Choice(("oracle", "atari", "mono", "palm", "pose")),
    default="oracle",
    show_default=True,
    help="The engine, Hatari in colour or mono, the Palm stand-in, or CloudpilotEmu.",
)
@rom_option
@build_option
@json_option
@click.option("--screenshot", type=PATH, help="Save the last screen as PNG.")
@click.option("--gif", type=PATH, help="Record the game.")
def replay(
    script: Path,
    on: str,
    rom: Path | None,
    build_folder: Path | None,
    as_json: bool,
    screenshot: Path | None,
    gif: Path | None,
) -> None:
    """Play a script on the oracle or on a binary.

    A binary is compared with the oracle after every move. SCRIPT may be - for standard input.
    Exits with 1 for a difference or a crash.

    \b
    Example:
      echo 'gemhunt gems=4 seed=7
      fire left 3' | gemhex replay - --on palm --json
    """
    parsed = _read_script(script)
    screen, rom = _screen(parsed, on), rom_for(on, rom)
    if on == "oracle":
        build = find_build(build_folder) if build_folder else None
        platform = Platform(screen, build, oracle_only=True)
    else:
        platform = Platform(screen, find_build(build_folder), rom)
    frames: list[Image.Image] = []
    with opened(parsed.deal, platform) as session:

        def film() -> None:
            if gif and len(frames) == MOST_FRAMES:
                raise InputError(f"a GIF has at most {MOST_FRAMES:,} frames")
            if gif:
                frames.append(session.picture())

        film()
        play_lines(session, parsed, film)
        result = session.summary()
        if screenshot:
            _save(screenshot, "PNG", session.picture())
    if gif:
        _save_gif(gif, frames)
    click.echo(json.dumps(result) if as_json else explain.describe(result))
    if on != "oracle":
        click.echo(f"{platform} agrees with the oracle in {session.compared} comparisons", err=True)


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
    parsed = _read_script(script)
    with opened(parsed.deal, Platform(_screen(parsed, "oracle"))) as session:
        play_lines(session, parsed)
    facts, text = explain.solve(session.app.game, session.device.skin)
    click.echo(json.dumps(facts) if as_json else text)
