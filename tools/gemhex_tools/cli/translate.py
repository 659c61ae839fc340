"""`gemhex translate`."""

from contextlib import nullcontext
from pathlib import Path

import click

from gemhex.core.errors import InputError
from gemhex_tools.cli.options import PATH
from gemhex_tools.own_games.loading import loaded
from gemhex_tools.pack.overlay import named_files
from gemhex_tools.pack.resources import Resources, catalogue_path
from gemhex_tools.pack.translating import faults_of, language_code, updated_catalogue
from gemhex_tools.paths import RESOURCES
from gemhex_tools.writing import write_whole


@click.command()
@click.argument("language")
@click.option("--resources", type=PATH, help="Your folder of resources, which may be new.")
@click.option("--game-dir", type=PATH, help="Translate your own game. This runs its Python.")
def translate(language: str, resources: Path | None, game_dir: Path | None) -> int:
    """Start or update a translation, and check it.

    It adds the games' English texts to languages/LANGUAGE/texts.po in your folder, and keeps
    what you wrote there. Then it lists each text that is missing or does not fit, and exits
    with 1 if there is any.

    \b
    Example:
      gemhex translate it --resources my-art
      gemhex translate fr --game-dir lamps
    """
    language = language_code(language)
    folder = resources or (game_dir and game_dir / "resources")
    if not folder:
        raise InputError("name the folder for the translation with --resources or --game-dir")
    overlay = None if folder.resolve() == RESOURCES else resources
    with loaded(game_dir) if game_dir else nullcontext():
        name = catalogue_path(language)
        path = dict(named_files(overlay) if overlay and overlay.exists() else ()).get(name)
        path = path or folder / name
        write_whole(path, updated_catalogue(language, path).encode())
        faults = faults_of(Resources(overlay, language))
    for fault in faults:
        click.echo(fault)
    click.echo(f"{path}: {f'{len(faults)} to mend' if faults else 'all is translated, and fits'}")
    return int(bool(faults))
