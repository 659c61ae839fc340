"""The packer of each machine, by the machine's name."""

from gemhex_tools.pack.atari import AtariPacker
from gemhex_tools.pack.packer import Packer
from gemhex_tools.pack.palm import PalmPacker

PACKERS: dict[str, Packer] = {"palm": PalmPacker(), "atari": AtariPacker()}
