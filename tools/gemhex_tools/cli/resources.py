"""`gemhex resources`."""

import os
from pathlib import Path

import click

from gemhex_tools.cli.options import PATH
from gemhex_tools.pack.our_files import our_files
from gemhex_tools.pack.overlay import named_files
from gemhex_tools.writing import write_together


@click.command()
@click.argument("folder", metavar="DIR", type=PATH)
def resources(folder: Path) -> None:
    """Write our pictures, texts and tunes into a folder, to edit.

    A file that is already there stays as it is.

    \b
    Example:
      gemhex resources my-art
      gemhex preview --resources my-art --out look
    """
    ours = our_files()
    there = dict(named_files(folder)) if os.path.lexists(folder) else {}
    missing = [name for name in ours if not (name in there or os.path.lexists(folder / name))]
    write_together({folder / name: ours[name].read_bytes() for name in missing})
    kept = len(ours) - len(missing)
    done = f"Wrote {len(missing)} file{'' if len(missing) == 1 else 's'} to {folder}"
    click.echo(f"{done}, and kept the {kept} already there" if kept else done)
