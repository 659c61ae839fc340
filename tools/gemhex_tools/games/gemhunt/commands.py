"""`gemhex register`."""

import click

from gemhex.games.gemhunt.registration import registration_code


@click.command()
@click.argument("name", nargs=-1, required=True)
def register(name: tuple[str, ...]) -> None:
    """Print Gem Hunt's registration code for a name.

    \b
    Example:
      gemhex register Ada Lovelace
    """
    click.echo(registration_code(" ".join(name)))


COMMANDS = [register]
