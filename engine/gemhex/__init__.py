"""The Gemhex oracle. The names below are its whole public API, and keep working across releases."""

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
