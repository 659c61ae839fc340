"""`gemhex new`."""

import os
import shlex
import tempfile
from pathlib import Path

import click

from gemhex.core.errors import InputError
from gemhex_tools.cli.options import PATH
from gemhex_tools.own_games.loading import loaded
from gemhex_tools.own_games.manifest import Manifest, game_name, game_title
from gemhex_tools.own_games.starting import check_vacant, write_game
from gemhex_tools.pack.game_checks import check_games
from gemhex_tools.pack.resources import OURS
from gemhex_tools.paths import DOCS


def _try_out(manifest: Manifest) -> None:
    """Whether a title fits every screen depends on its letters."""
    with tempfile.TemporaryDirectory(prefix="gemhex-") as draft:
        write_game(Path(draft), manifest)
        try:
            with loaded(Path(draft)):
                check_games(OURS)
        except InputError as error:
            cause = str(error).split("\n")[0].split(": ", 1)[-1]
            raise InputError(f"{cause}; give another --title") from None


@click.command()
@click.argument("name", type=PATH)
@click.option("--title", help="What players see.  [default: NAME, with capitals]")
def new(name: Path, title: str | None) -> None:
    """Write a folder with a small game, to make your own from.

    NAME is the folder's and the game's: up to 8 letters and digits, as the ST's files are named.

    \b
    Example:
      gemhex new lamps --title "Magic Lamps"
    """
    typed = Path(os.path.abspath(name)).name
    try:
        short = game_name(typed)
    except InputError as error:
        raise InputError(f"{error}. Players see a longer name if you give --title") from None
    words = typed.replace("-", " ").replace("_", " ")
    manifest = Manifest(short, game_title(title or (words.title() if words.islower() else words)))
    check_vacant(name)
    _try_out(manifest)
    write_game(name, manifest)
    folder = os.path.join(".", name) if str(name).startswith("-") else str(name)
    build = shlex.join(
        ["gemhex", "build", "--game-dir", folder, "--out", os.path.join(folder, "build")]
    )
    click.echo(f"{manifest.title} is in {name}, and its README.md says what is where.")
    click.echo(f"The how-to is {DOCS / 'own-game.md'}. To build the game:\n  {build}")
