"""`gemhex play`."""

import os
import sys
from hashlib import sha256
from pathlib import Path

import click

from gemhex.core.errors import InputError
from gemhex.games import all_games
from gemhex_tools.cli.options import build_option, chosen_game, rom_for, rom_option
from gemhex_tools.emulators import cloudpilot, hatari
from gemhex_tools.emulators.cloudpilot.arm.finding import find_arm_emulator, is_for_arm
from gemhex_tools.emulators.cloudpilot.options import passed_on
from gemhex_tools.emulators.hatari.model import Model
from gemhex_tools.emulators.processes import tied_to_us
from gemhex_tools.errors import MissingTool
from gemhex_tools.pack.build import find_build
from gemhex_tools.pack.targets import target_for
from gemhex_tools.paths import user_folder

# With none of these, Hatari may run unseen for ever.
_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


class _WithEmulatorOptions(click.Command):
    """click would take the first of them for GAME."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        after = range(args.index("--") + 1, len(args)) if "--" in args else ()
        first = next((n for n in after if args[n].startswith("-")), len(args))
        rest = super().parse_args(ctx, args[:first])
        ctx.params["options"] = args[first:]
        return rest

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [*super().collect_usage_pieces(ctx), "[-- EMULATOR OPTIONS]"]


@click.command(cls=_WithEmulatorOptions)
@click.argument("game", required=False)
@click.option(
    "--on",
    type=click.Choice(("atari", "mono", "palm", "pose")),
    default="atari",
    show_default=True,
    help="Hatari in colour or mono, or CloudpilotEmu (palm or pose), which needs a ROM.",
)
@rom_option
@build_option
@click.option("--debug", is_flag=True, help="Start in Hatari's debugger, with the game's symbols.")
def play(
    game: str | None,
    on: str,
    rom: Path | None,
    build_folder: Path | None,
    debug: bool,
    options: list[str],
) -> None:
    """Open a game in an emulator's window.

    Without GAME, it is the one whose original ran on that machine, or your own in --build.
    A ROM of Palm OS 5 needs the ARM emulator, which CLOUDPILOT_ARM names.
    Scores stay in ~/.local/share/gemhex, or under XDG_DATA_HOME.
    Options after -- go to the emulator.

    \b
    Example:
      gemhex play gemhunt --on mono
    """
    game = game and chosen_game(game)
    on_palm = on in ("palm", "pose")
    if debug and on_palm:
        raise InputError("--debug is for Hatari; on a Palm, `replay` finds crashes and has --trace")
    rom = rom_for("pose" if on_palm else on, rom)
    if not on_palm:  # refuse a wrong ROM or a missing Hatari before a build is waited for
        Model(rom)
        tied_to_us("hatari", "hatari")
    elif rom:
        passed_on(options, is_for_arm(rom))
        if is_for_arm(rom):
            find_arm_emulator()
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        raise MissingTool("a window needs a desktop, and DISPLAY is not set")
    machine = "palm" if on_palm else "atari"
    game = game or min(all_games(), key=lambda each: each.home != machine).name
    program = find_build(build_folder).program(target_for(game, machine))
    folder = user_folder("data") / machine
    folder.mkdir(parents=True, exist_ok=True)
    click.echo(f"Scores are kept in {folder}")
    if on_palm and rom:
        device = sha256(rom.read_bytes()).hexdigest()[:8]  # a session belongs to its ROM
        cloudpilot.play_in_window(program.path, rom, folder / f"{game}-{device}.img", options)
    else:
        hatari.play_in_window(program, folder, rom, on == "mono", debug, options)
