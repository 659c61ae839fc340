"""Our resources, by the name of a game or of the chooser."""

from gemhex_tools.pack.resources import OURS, load_skin
from gemhex_tools.pack.targets import target_for


def skin_of(name, screen, resources=OURS):
    return load_skin(target_for(name, screen.machine.name).program, screen, resources)
