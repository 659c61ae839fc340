"""Every fault in the resources, each named once although many screens read the same files."""

import re
from collections.abc import Iterator

from gemhex.core.errors import Faults
from gemhex.games import all_games
from gemhex.machines import MACHINES, find_machine
from gemhex.shell.descriptor import Program
from gemhex.shell.descriptor_checks import can_be_drawn
from gemhex.shell.machine import Machine
from gemhex_tools.pack.atari.disk import doc_file
from gemhex_tools.pack.packers import PACKERS
from gemhex_tools.pack.resources import Resources, load_skin
from gemhex_tools.pack.screen_data import screen_data
from gemhex_tools.pack.targets import CHOOSER

# What may differ when another game or screen meets the same fault.
_CIRCUMSTANCES = re.compile(r"(?<=: )\w+ on \w+(?= has no)|\d+(?= pixels| lines)|(?<=limit is )\d+")


def _programs(with_chooser: bool) -> Iterator[tuple[Program, Machine]]:
    games = all_games()
    yield from ((game, machine) for game in filter(can_be_drawn, games) for machine in MACHINES)
    # The chooser has a button for each name, with the game's title and tagline on it.
    if with_chooser and len({game.name for game in games}) == len(games):
        yield CHOOSER.program, find_machine(CHOOSER.machine)


def _check(program: Program, machine: Machine, resources: Resources, faults: Faults) -> None:
    skins = []
    for screen in machine.screens:
        with faults.noting():
            skins.append(load_skin(program, screen, resources))
    if resources.own.files and len(skins) == len(machine.screens):
        packer = PACKERS[machine.name]  # some limits show only once all is packed
        with faults.noting():
            packer.native_resources(skins)
        with faults.noting():
            screen_data(skins, packer)


def _place(fault: str) -> tuple[str, int]:
    file, _, rest = fault.partition(":")
    line = re.match(r"\d+(?=: )", rest)
    return file, int(line[0]) if line else 0


def resource_faults(resources: Resources, with_chooser: bool = True) -> list[str]:
    """In the order of files and lines."""
    faults = Faults()
    with faults.noting():
        resources.own_files()
    for game in all_games():
        with faults.noting():
            doc_file(game.name, resources)
    for program, machine in _programs(with_chooser):
        _check(program, machine, resources, faults)
    distinct: dict[str, str] = {}
    for fault in faults:
        distinct.setdefault(_CIRCUMSTANCES.sub("", fault), fault)
    return sorted(
        distinct.values(), key=lambda fault: (fault.endswith(": and more"), _place(fault))
    )
