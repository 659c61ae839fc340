"""Commands that read Palm, Atari and Gemhex files."""

from collections.abc import Iterable
from pathlib import Path

import click

from gemhex_tools.cli.options import PATH
from gemhex_tools.inspection.extract import extract_parts
from gemhex_tools.inspection.recognise import open_file
from gemhex_tools.inspection.report import as_json, as_text, printable


@click.command()
@click.argument("file", type=PATH)
@click.option("--json", "wants_json", is_flag=True, help="Print JSON, with the warnings in it.")
def inspect(file: Path, wants_json: bool) -> None:
    """Describe a Palm, Atari or Gemhex file.

    FILE is a Palm PRC or PDB, an Atari PRG, TOS or TTP, a .st or .msa floppy image, or one of our
    resource files, score files, saved games or preferences. Its content decides, not its name.

    \b
    Example:
      gemhex inspect gemhunt.prc --json
    """
    contents = open_file(file)
    if wants_json:
        click.echo(as_json(contents))
    else:
        click.echo(as_text(contents))
        _warn(contents.warnings)


@click.command()
@click.argument("file", type=PATH)
@click.argument("folder", metavar="DIR", type=PATH)
def extract(file: Path, folder: Path) -> None:
    """Write a file's resources, or a floppy's files, into a folder.

    FILE is anything that `gemhex inspect` reads. Palm bitmaps become PNG files, and all else is
    written as it is. Palm strings, alerts, menus and forms also get a text file. Files of the same
    names in DIR are replaced.

    \b
    Example:
      gemhex extract gemhunt.prc parts
    """
    contents = open_file(file)
    done = extract_parts(contents, folder, file)
    _warn(contents.warnings)
    _warn(f"left {name} raw: {reason}" for name, reason in done.left_raw.items())
    if name := contents.facts.get("application_name"):
        click.echo(printable(f"{name} {contents.facts.get('application_version', '')}".rstrip()))
    count = len(done.files)
    click.echo(f"Wrote {count} file{'' if count == 1 else 's'} to {printable(folder)}")


def _warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        click.echo(f"warning: {printable(warning)}", err=True)
