"""`gemhex preview`."""

import logging
from pathlib import Path

import click

from gemhex.core.errors import Faults, InputError
from gemhex.games import all_games
from gemhex_tools.cli.language_option import language_option
from gemhex_tools.cli.options import PATH, build_option
from gemhex_tools.pack.build import find_build
from gemhex_tools.pack.resource_checks import resource_faults
from gemhex_tools.pack.resources import ENGLISH, OURS, Resources
from gemhex_tools.preview.collect import galleries
from gemhex_tools.preview.page import PAGE, TITLE, page_files
from gemhex_tools.writing import write_together

_log = logging.getLogger(__name__)


def _check_out(out: Path) -> None:
    if not (nearest := next(path for path in (out, *out.parents) if path.exists())).is_dir():
        raise InputError(f"{nearest}: is not a folder")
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
    resources = Resources(overlay or built.overlay, language or built.language)
    with_chooser, faults = not any(game.folder for game in all_games()), Faults()
    for warning in resources.warnings():
        _log.warning("%s", warning)
    for fault in resource_faults(resources, with_chooser):
        faults.add(fault)
    faults.report()
    given = {"Build": build_folder, "Resources": overlay, "Language": resources.language or ENGLISH}
    sources = " ".join(f"{what}: {value}." for what, value in given.items() if value)
    files = page_files(galleries(resources, with_chooser), sources)
    write_together({out / name: data for name, data in files.items()})
    click.echo(f"Wrote {len(files) - 1} sounds and {out / PAGE}; open that in a browser")
