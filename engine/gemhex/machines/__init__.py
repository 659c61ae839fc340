"""The machines, and their screens by the names that scripts and `--on` use."""

from gemhex.core.errors import InputError
from gemhex.machines.atari import ATARI
from gemhex.machines.palm import PALM
from gemhex.shell.machine import Machine

MACHINES = (PALM, ATARI)
SCREENS = {str(screen): screen for machine in MACHINES for screen in machine.screens}


def find_machine(name: str) -> Machine:
    for machine in MACHINES:
        if machine.name == name:
            return machine
    raise InputError(f"there is no machine called {name!r}")
