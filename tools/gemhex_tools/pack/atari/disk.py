"""The ST's floppy: the chooser, the games and their manuals."""

from collections.abc import Mapping

from gemhex.core.errors import Faults, InputError
from gemhex.core.lines import blaming, plain_text
from gemhex.games import game_names
from gemhex.machines.atari import charset
from gemhex_tools.formats.floppy import SINGLE_SIDED, read_floppy, write_floppy
from gemhex_tools.pack.resources import Resources
from gemhex_tools.pack.targets import CHOOSER, Target

FLOPPY, SMALL_FLOPPY = "gemhex.st", "gemhex360.st"
DOC_WIDTH = 78


def doc_file(game: str, resources: Resources) -> bytes:
    """As the desktop shows it: in the ST's own characters, with CR LF."""
    path = f"{game}/manual.txt"
    lines = [plain_text(line).rstrip() for line in resources.text(path).expandtabs().splitlines()]
    written, faults = b"", Faults()
    for number, line in enumerate(lines, 1):
        with faults.noting(), blaming(f"{resources.name(path)}:{number}"):
            spelt = charset.spelt(line)
            if len(spelt) > DOC_WIDTH:
                raise InputError(f"a line is at most {DOC_WIDTH} characters, not {len(spelt)}")
            written += spelt + b"\r\n"
    faults.report()
    return written


def floppy_image(files: Mapping[str, bytes], resources: Resources) -> bytes:
    content = {f"AUTO/{CHOOSER.file_name}": files[CHOOSER.file_name]}
    for game in game_names():
        program = Target(game, CHOOSER.machine).file_name
        content[program] = files[program]
        content[f"{game.upper()}.DOC"] = doc_file(game, resources)
    return write_floppy(content)


def small_floppy_image(floppy: bytes) -> bytes:
    """The same files, for the single-sided drive of an early 520ST."""
    return write_floppy(read_floppy(floppy), SINGLE_SIDED)
