"""Starts CloudpilotEmu with its debugger on loopback, or not at all.

Left alone, the debugger would listen on every interface. A preloaded library prevents that.
"""

import os
import socket
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from gemhex_tools.emulators.cloudpilot.process import TIMEOUT_SECONDS, Process, require_rom
from gemhex_tools.emulators.host_library import compile_host_library
from gemhex_tools.errors import Crash, MissingTool

LOOPBACK = "127.0.0.1"
_LISTENING = "0A"


def start_confined(emulator: Path, rom: Path, folder: Path) -> tuple[Process, int]:
    """The emulator, waiting for a debugger, and its port."""
    rom = require_rom(rom)
    shim = compile_host_library("cloudpilot_shim", folder)
    # LD_PRELOAD splits a path at spaces and colons, so this one starts at the working folder.
    environment = {**os.environ, "LD_PRELOAD": f"./{shim.name}", "SDL_VIDEODRIVER": "dummy"}
    environment.pop("GEMHEX_PROVE_SHIM", None)
    prove_shim(emulator, folder, environment)
    command = [str(emulator), str(rom), "--small-window", "--listen", "0", "--wait-for-attach"]
    process = Process(command, folder, environment)
    try:
        process.expect("debugger listening")
        addresses = listening_addresses(process.pid)
        if [host for host, _ in addresses] != [LOOPBACK]:
            raise MissingTool(f"{emulator} was stopped, because it listened on {addresses}")
    except BaseException as error:
        process.end()
        if isinstance(error, Crash):
            raise MissingTool(
                f"{emulator.name} did not start {rom.name} with its debugger. {error}"
            ) from None
        raise
    return process, addresses[0][1]


def prove_shim(emulator: Path, folder: Path, environment: Mapping[str, str]) -> None:
    """Refuse, unless this program takes its bind and listen from the shim. Nothing listens yet."""
    refusal = f"{emulator} was not started, because its debugger cannot be confined to loopback"
    if not {"bind", "listen"} <= imported_symbols(emulator):
        raise MissingTool(f"{refusal}: it is not a dynamically linked Linux program with sockets")
    proof = subprocess.run(
        [emulator, "--help"],
        cwd=folder,
        env={**environment, "GEMHEX_PROVE_SHIM": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=TIMEOUT_SECONDS,
    )
    if proof.returncode or proof.stdout != b"confined to loopback\n":
        raise MissingTool(f"{refusal}: the preloaded library has no effect on it")


def imported_symbols(program: Path) -> set[str]:
    with program.open("rb") as file, suppress(ELFError):
        table = ELFFile(file).get_section_by_name(".dynsym")
        if isinstance(table, SymbolTableSection):
            return {each.name for each in table.iter_symbols() if each["st_shndx"] == "SHN_UNDEF"}
    return set()


def listening_addresses(pid: int) -> list[tuple[str, int]]:
    """Host and port of every TCP socket on which that process listens."""
    own = set()
    for descriptor in Path(f"/proc/{pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            own.add(os.readlink(descriptor))
    found = []
    for name, family in (("tcp", socket.AF_INET), ("tcp6", socket.AF_INET6)):
        table = Path(f"/proc/{pid}/net/{name}")
        for row in table.read_text().splitlines()[1:] if table.exists() else []:
            columns = row.split()
            if columns[3] == _LISTENING and f"socket:[{columns[9]}]" in own:
                host, port = columns[1].split(":")
                longs = (int(host[at : at + 8], 16) for at in range(0, len(host), 8))
                packed = b"".join(long.to_bytes(4, sys.byteorder) for long in longs)
                found.append((socket.inet_ntop(family, packed), int(port, 16)))
    return found
