"""`gemhex preview`."""

from pathlib import Path

import click

from gemhex.core.errors import Faults, InputError
from gemhex_tools.cli.options import PATH, build_option, language_option
from gemhex_tools.pack.build import find_build
from gemhex_tools.pack.resource_checks import resource_faults
from gemhex_tools.pack.resources import ENGLISH, OURS, only_our_games
from gemhex_tools.preview.collect import galleries
from gemhex_tools.preview.page import PAGE, TITLE, page_files
from gemhex_tools.writing import require_folder, write_together


def _check_out(out: Path) -> None:
    require_folder(out)
    if (page := out / PAGE).is_file() and TITLE.encode() not in page.read_bytes():
        raise InputError(f"{page}: is no preview, and would be overwritten; give another --out")


@click.command()
@click.option("--out", type=PATH, default="preview", show_default=True, help="Where to write.")
@click.option("--resources", "overlay", type=PATH, help="A folder of your own files, over ours.")
@language_option
@build_option
def preview(
    out: Path, overlay: Path | None, language: str | None, build_folder: Path | None
) -> None:
    """Write a page with every screen, dialog, note and sound.

    It needs no compiler or emulator. With --build it shows that build's games, resources and
    language, unless you give others.

    \b
    Example:
      gemhex preview --out look --resources my-art --language fr
    """
    _check_out(out)
    built = find_build(build_folder).resources if build_folder else OURS
    resources = built.changed_to(overlay, language)
    with_chooser, faults = only_our_games(), Faults()
    resources.warn()
    for fault in resource_faults(resources, with_chooser):
        faults.add(fault)
    faults.report()
    given = {"Build": build_folder, "Resources": overlay, "Language": resources.language or ENGLISH}
    sources = " ".join(f"{what}: {value}." for what, value in given.items() if value)
    files = page_files(galleries(resources, with_chooser), sources)
    write_together({out / name: data for name, data in files.items()})
    click.echo(f"Wrote {len(files) - 1} sounds and {out / PAGE}; open that in a browser")
