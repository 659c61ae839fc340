"""`gemhex translate`."""

from pathlib import Path

import click

from gemhex.core.errors import InputError
from gemhex_tools.cli.options import PATH
from gemhex_tools.own_games.loading import loaded
from gemhex_tools.pack.overlay import read_overlay
from gemhex_tools.pack.resources import Resources, catalogue_path
from gemhex_tools.pack.translating import faults_of, language_code, updated_catalogue
from gemhex_tools.paths import RESOURCES
from gemhex_tools.writing import write_whole


@click.command()
@click.argument("language")
@click.option("--resources", type=PATH, help="Your folder; it may be new.")
@click.option("--game-dir", type=PATH, help="Or else your own game. This runs its Python.")
def translate(language: str, resources: Path | None, game_dir: Path | None) -> int:
    """Start or update a translation, and check it.

    It adds the games' English texts to languages/LANGUAGE/texts.po in your folder, and keeps
    what you wrote there. Then it lists each text that is missing or does not fit, and exits
    with 1 if there is any.

    \b
    Example:
      gemhex translate it --resources my-art
    """
    language = language_code(language)
    if game_dir and not resources:
        with loaded(game_dir):
            return _update(language, game_dir / "resources" / catalogue_path(language), None)
    if game_dir or not resources:
        raise InputError("give either --resources or --game-dir")
    name, is_ours = catalogue_path(language), resources.resolve() == RESOURCES
    own = read_overlay(resources).files if resources.exists() and not is_ours else {}
    return _update(language, own.get(name, resources / name), None if is_ours else resources)


def _update(language: str, path: Path, overlay: Path | None) -> int:
    write_whole(path, updated_catalogue(language, path).encode())
    faults = faults_of(Resources(overlay, language))
    for fault in faults:
        click.echo(fault)
    click.echo(f"{path}: {f'{len(faults)} to mend' if faults else 'all is translated, and fits'}")
    return int(bool(faults))
