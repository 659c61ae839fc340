"""`gemhex build` and `gemhex dist`."""

from pathlib import Path

import click

from gemhex_tools.cli.options import PATH, language_option
from gemhex_tools.formats.floppy import FloppyFull
from gemhex_tools.own_games.loading import loaded
from gemhex_tools.pack.atari.disk import FLOPPY, SMALL_FLOPPY, small_floppy_image
from gemhex_tools.pack.build import build_all, build_own
from gemhex_tools.pack.dist import players_zip, zip_name
from gemhex_tools.pack.own_game import floppy_name
from gemhex_tools.pack.resources import Resources
from gemhex_tools.pack.targets import game_editions
from gemhex_tools.writing import write_whole


@click.command()
@click.option("--out", type=PATH, default="build", show_default=True, help="Where to write.")
@click.option("--resources", type=PATH, help="A folder of your own files, laid over ours.")
@language_option
@click.option("--game-dir", type=PATH, help="Build only your own game. This runs its Python.")
def build(out: Path, resources: Path | None, language: str | None, game_dir: Path | None) -> None:
    """Build the games and the floppy images.

    The compiler is m68k-linux-gnu-gcc, or has the prefix in CROSS.

    \b
    Example:
      gemhex build --out games --resources my-art
      gemhex build --out jeux --language fr
      gemhex build --game-dir lamps --out lamps/build
    """
    if game_dir:
        with loaded(game_dir) as game:
            build_own(out, game, Resources(resources, language))
            _show_games(out)
            _show_floppy(out / floppy_name(game))
    else:
        build_all(out, Resources(resources, language))
        _show_games(out)
        _add_small_floppy(out)
        _show_floppy(out / FLOPPY)


def _show_games(out: Path) -> None:
    for target in game_editions():
        size = (out / target.file_name).stat().st_size
        room = target.budget - size
        verdict = f"{room:7,} left of" if room >= 0 else f"{-room:7,} over"
        click.echo(f"{target.file_name:17} {size:7,} bytes, {verdict} {target.budget // 1024} KB")


def _show_floppy(path: Path) -> None:
    click.echo(f"{path.name:17} {path.stat().st_size:7,} bytes; all are in {path.parent}")


def _add_small_floppy(out: Path) -> None:
    """Art that is too large for it is still good for every other drive."""
    try:
        image = small_floppy_image((out / FLOPPY).read_bytes())
    except FloppyFull as error:
        (out / SMALL_FLOPPY).unlink(missing_ok=True)
        click.echo(f"{SMALL_FLOPPY} is left out, because {error}")
    else:
        write_whole(out / SMALL_FLOPPY, image)
        click.echo(f"{SMALL_FLOPPY:17} {len(image):7,} bytes")


@click.command()
@click.option("--out", type=PATH, default="dist", show_default=True, help="Where to write.")
def dist(out: Path) -> None:
    """Write a zip for players.

    It holds the games, the floppies, the guides and checksums, and a folder of games and
    floppies for each other language.

    \b
    Example:
      gemhex dist --out downloads
    """
    write_whole(out / zip_name(), players_zip())
    click.echo(out / zip_name())
