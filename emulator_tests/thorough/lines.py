"""Which lines of C an executed address belongs to."""

from collections import defaultdict
from itertools import pairwise
from posixpath import normpath

from elftools.elf.elffile import ELFFile

from gemhex_tools.toolchain.debug_files import NOWHERE


def _sequences(line_program):
    rows = []
    for entry in line_program.get_entries():
        if entry.state:
            rows.append(entry.state)
            if entry.state.end_sequence:
                yield rows
                rows = []


def _file_names(header):
    """By the line table's numbers, which start at 0 from DWARF 5."""
    first = int(header["version"] < 5)
    folders = [b"."] * first + list(header["include_directory"])
    return {
        number: normpath(folders[file.dir_index] + b"/" + file.name).decode()
        for number, file in enumerate(header["file_entry"], first)
    }


def addresses_by_line(elf):
    """{(file, line): offsets in the code}, for each line of C that became instructions."""
    lines = defaultdict(set)
    with elf.open("rb") as stream:
        dwarf = ELFFile(stream).get_dwarf_info(relocate_dwarf_sections=False)
        for unit in dwarf.iter_CUs():
            line_program = dwarf.line_program_for_CU(unit)
            names = _file_names(line_program.header)
            for rows in _sequences(line_program):
                if rows[0].address >= NOWHERE:
                    continue
                for row, following in pairwise(rows):
                    if names[row.file].endswith((".c", ".h")) and following.address > row.address:
                        span = range(row.address, following.address, 2)
                        lines[names[row.file], row.line].update(span)
    return dict(lines)


def unreached(lines, executed):
    return sorted(line for line, addresses in lines.items() if addresses.isdisjoint(executed))


def listing(lines):
    by_file = defaultdict(list)
    for file, number in lines:
        by_file[file].append(str(number))
    return "\n".join(f"{file}: {' '.join(numbers)}" for file, numbers in by_file.items())
