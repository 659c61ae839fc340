"""Finding instructions that a 68000 cannot run, in objdump's listing for that processor.

The listing is linear, so code must hold no data: the build turns jump tables off, and assembly
keeps its tables in `.rodata` or under a label of type `@object`.
"""

import re
from collections.abc import Iterator

_LINE = re.compile(r"^ *([0-9a-f]+):\t((?:[0-9a-f]{4} )+) *\t(\S+) ?(.*)$", re.MULTILINE)
_LABEL = re.compile(r" <[^>]*>")
_INDEXED = re.compile(r"%(\w+)@\((-?\w+),%(\w+):([wl])\)")
_LATER_MODE = re.compile(r":[wl]:[248]|\)@\(|%z|(?:^|,)@\(")
_DISPLACEMENT = re.compile(r"@\((-?\w+)[,)]|(?:^|,)([0-9a-fx]+)(?=,|$)")
_REGISTERS = (*(f"d{n}" for n in range(8)), *(f"a{n}" for n in range(6)), "fp", "sp")


def faults(listing: str) -> Iterator[tuple[int, str]]:
    """The address of each faulty instruction, and what is wrong with it."""
    for match in _LINE.finditer(listing):
        words = [int(word, 16) for word in match[2].split()]
        mnemonic, operands = match[3], _LABEL.sub("", match[4])
        address = int(match[1], 16)
        if _needs_68020(address, words, mnemonic, operands):
            yield address, f"{match[2].strip()} is a 68020 instruction, or data among the code"
        elif _is_odd_access(mnemonic, operands):
            yield address, f"`{mnemonic} {operands}` accesses a word or long at an odd address"


def _needs_68020(address: int, words: list[int], mnemonic: str, operands: str) -> bool:
    if mnemonic == ".short":
        return words[0] >> 12 != 0xA  # a Palm OS trap number, or an Atari Line-A call
    if words[0] & 0xF0FF == 0x60FF or words[0] >> 12 == 0xF:
        return True  # a branch with a 32-bit displacement, or a coprocessor
    if _LATER_MODE.search(operands):
        return True
    indexed = _INDEXED.findall(operands)
    if "@(" in operands and len(indexed) != _indexed_modes(words[0]):
        return True  # indexing without an index, which is how a 32-bit displacement is encoded
    # The 68020's long form of indexing is listed like the 68000's: look for the short encoding.
    for base, displacement, index, size in indexed:
        high = _REGISTERS.index(index) << 12 | (size == "l") << 11
        origins = [address + 2 * n if base == "pc" else 0 for n in range(len(words))]
        short = [high | (int(displacement, 16) - origin) & 0xFF for origin in origins]
        if not any(word == wanted for word, wanted in zip(words[1:], short[1:], strict=True)):
            return True
    return False


def _indexed_modes(opcode: int) -> int:
    """How many operands are indexed, of an instruction that has an effective address."""
    source = opcode & 0o70 == 0o60 or opcode & 0o77 == 0o73
    is_move = 1 <= opcode >> 12 <= 3
    return source + (is_move and opcode & 0o700 == 0o600)


def _is_odd_access(mnemonic: str, operands: str) -> bool:
    if mnemonic[-1] not in "wl" or mnemonic.startswith("movep") or mnemonic == "spl":
        return False
    numbers = (relative or absolute for relative, absolute in _DISPLACEMENT.findall(operands))
    return any(int(number[-1], 16) % 2 for number in numbers)
