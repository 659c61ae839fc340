"""A finished binary and its symbol map."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class Symbol(NamedTuple):
    address: int  # from the start of the code
    size: int


@dataclass(frozen=True)
class Program:
    path: Path  # the .prc or .PRG
    elf: Path  # the same code, with line numbers
    symbols: Mapping[str, Symbol]

    def function_at(self, address: int) -> str | None:
        for name, symbol in self.symbols.items():
            if symbol.address <= address < symbol.address + symbol.size:
                return name
        return None
