"""One program, from resources and C to the bytes of its file."""

from collections.abc import Iterable
from pathlib import Path

from gemhex.graphics.displays import Screen
from gemhex.shell.tables import rule_tables
from gemhex_tools.formats.palm_database import Resource
from gemhex_tools.formats.resource_file import entry_spans, read_resource_file, write_resource_file
from gemhex_tools.pack.headers import rule_header, screen_header
from gemhex_tools.pack.palm_forms import native_resources
from gemhex_tools.pack.resources import Resources, load_skin
from gemhex_tools.pack.screen_data import screen_data
from gemhex_tools.pack.targets import GAMES, HOT_SOURCES, PALM_NAMES, Target
from gemhex_tools.paths import TARGETS
from gemhex_tools.toolchain.compiler import Linked, link_program
from gemhex_tools.toolchain.executables import prc_file, prg_file

RESOURCE_FILE = "resources.res"


def _linked_entries(spans: Iterable[tuple[str, tuple[int, int]]]) -> str:
    """Assembly that gives each entry of the resource file a symbol."""
    return "".join(
        f'.section .rodata.{name}, "a"\n.balign 2\n.globl {name}\n.type {name}, @object\n'
        f'{name}: .incbin "{RESOURCE_FILE}", {offset}, {size}\n.size {name}, {size}\n'
        for name, (offset, size) in spans
        if "." not in name
    )


def _whole_program(target: Target) -> str:
    """All the C as one file, which saves a twelfth of the code. The Palm's budgets need that."""
    sources = (source for source in target.sources() if source.suffix == ".c")
    return "".join(f'#include "{source.relative_to(TARGETS)}"\n' for source in sources)


def generate(target: Target, resources: Resources, folder: Path) -> None:
    """Write the resource file, and the headers and assembly that tie it to the C."""
    screens = [Screen.PALM] if target.machine == "palm" else [Screen.ATARI, Screen.MONO]
    skins = [load_skin(target.game, screen, resources) for screen in screens]
    tables, constants = screen_data(skins)
    rules = rule_tables(target.game) if target.game in GAMES else {}
    entries = {name: table.packed() for name, table in (rules | tables).items()}
    if target.machine == "palm":
        entries |= native_resources(skins[0])
    packed = write_resource_file(entries)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / RESOURCE_FILE).write_bytes(packed)
    (folder / "resources.S").write_text(_linked_entries(entry_spans(packed).items()))
    (folder / "whole_program.c").write_text(_whole_program(target))
    (folder / "rule_tables.h").write_text(rule_header(target.game))
    (folder / "screen_tables.h").write_text(screen_header(target.game, tables, constants))


def link(target: Target, generated: Path, work_dir: Path) -> tuple[Linked, bytes]:
    sources = [*target.sources(), generated / "resources.S"]
    includes = [generated, TARGETS / target.machine]
    if target.machine == "atari":
        cold = [source for source in sources if source.stem not in HOT_SOURCES]
        linked = link_program(
            "atari", sources, includes, work_dir, flags=dict.fromkeys(cold, "-Os")
        )
        return linked, prg_file(linked)
    unit = generated / "whole_program.c"
    assembly = [source for source in sources if source.suffix != ".c"]
    linked = link_program(
        "palm", [unit, *assembly], includes, work_dir, flags={unit: "-fwhole-program"}
    )
    entries = read_resource_file((generated / RESOURCE_FILE).read_bytes())
    native = [
        Resource(name[:4], int(name[5:]), data) for name, data in entries.items() if "." in name
    ]
    at = linked.symbols["globals_size"].address
    globals_size = int.from_bytes(linked.image[at : at + 2])
    return linked, prc_file(linked, *PALM_NAMES[target.game], globals_size, native)
