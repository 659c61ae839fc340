"""The Gemhex oracle. Its public API is the names below; docs/architecture.md has the details."""

from gemhex.cells import Cell
from gemhex.codes import decode_code, encode_code
from gemhex.errors import InputError
from gemhex.gemhunt.rules import LASERS, GemHunt, GemHuntSettings
from gemhex.hexmines.grid import HexminesSettings
from gemhex.hexmines.rules import Hexmines
from gemhex.registration import registration_code

__all__ = [
    "LASERS",
    "Cell",
    "GemHunt",
    "GemHuntSettings",
    "Hexmines",
    "HexminesSettings",
    "InputError",
    "decode_code",
    "encode_code",
    "registration_code",
]
