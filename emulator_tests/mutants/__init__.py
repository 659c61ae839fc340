"""Plants faults one at a time, and checks that each is caught."""

from mutants.faults import FAULTS
from mutants.shared_faults import SHARED_FAULTS

MUTANTS = [*FAULTS, *SHARED_FAULTS]
