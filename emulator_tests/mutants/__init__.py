"""Plants faults one at a time, and checks that each is caught."""

from mutants.game_faults import GAME_FAULTS
from mutants.machine_faults import MACHINE_FAULTS
from mutants.python_faults import PYTHON_FAULTS
from mutants.shared_faults import SHARED_FAULTS
from mutants.shell_faults import SHELL_FAULTS

MUTANTS = [*GAME_FAULTS, *SHELL_FAULTS, *MACHINE_FAULTS, *PYTHON_FAULTS, *SHARED_FAULTS]
