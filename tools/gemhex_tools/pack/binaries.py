"""One program, from resources and C to the bytes of its file."""

from collections.abc import Iterable
from pathlib import Path

from gemhex.machines import find_machine
from gemhex.shell.tables import rule_tables
from gemhex_tools.formats.resource_file import entry_spans, read_resource_file, write_resource_file
from gemhex_tools.pack.headers import edition_header, file_formats, rule_header, screen_header
from gemhex_tools.pack.id_tables import id_tables
from gemhex_tools.pack.packers import PACKERS
from gemhex_tools.pack.resources import Resources, load_skin
from gemhex_tools.pack.screen_data import screen_data
from gemhex_tools.pack.targets import Target
from gemhex_tools.toolchain.compiler import Linked, link_program

RESOURCE_FILE = "resources.res"


def resource_file(target: Target) -> str:
    """A lite build has the same tables, which the linker takes from RESOURCE_FILE."""
    return "lite.res" if target.lite else RESOURCE_FILE


def _linked_entries(spans: Iterable[tuple[str, tuple[int, int]]]) -> str:
    """Assembly that gives each entry of the resource file a symbol."""
    return "".join(
        f'.section .rodata.{name}, "a"\n.balign 2\n.globl {name}\n.type {name}, @object\n'
        f'{name}: .incbin "{RESOURCE_FILE}", {offset}, {size}\n.size {name}, {size}\n'
        for name, (offset, size) in spans
        if "." not in name
    )


def generate(target: Target, resources: Resources, folder: Path) -> None:
    """Write the resource file, and the headers and assembly that tie it to the C."""
    program, machine, packer = target.program, find_machine(target.machine), PACKERS[target.machine]
    skins = [load_skin(program, screen, resources) for screen in machine.screens]
    data = screen_data(skins, packer)
    data.tables |= id_tables(program.ids, skins[0].ui.forms) | {"file_formats": file_formats()}
    entries = {name: table.packed() for name, table in (rule_tables(program) | data.tables).items()}
    packed = write_resource_file(entries | packer.native_resources(skins))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / RESOURCE_FILE).write_bytes(packed)
    for lite in target.editions[1:]:
        fewer = write_resource_file(entries | packer.native_resources(skins[:1]))
        (folder / resource_file(lite)).write_bytes(fewer)
    (folder / "resources.S").write_text(_linked_entries(entry_spans(packed).items()))
    (folder / "rule_tables.h").write_text(rule_header(program))
    (folder / "screen_tables.h").write_text(screen_header(program, machine.traits, data))


def link(target: Target, generated: Path, work_dir: Path) -> tuple[Linked, bytes]:
    """Editions can share both folders, and with them each object that does not ask which it is."""
    (generated / "edition.h").write_text(edition_header(target.lite))
    sources = [*target.sources(), generated / "resources.S"]
    linked = link_program(target.machine, sources, [generated, *target.include_folders()], work_dir)
    entries = read_resource_file((generated / resource_file(target)).read_bytes())
    return linked, PACKERS[target.machine].executable(linked, target.program, entries)
