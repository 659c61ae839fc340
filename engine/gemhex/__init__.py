"""The Gemhex oracle. Its public API is the names below; docs/architecture.md has the details."""

from gemhex.core.cells import Cell
from gemhex.core.errors import InputError
from gemhex.games import decode_code, encode_code
from gemhex.games.gemhunt.registration import registration_code
from gemhex.games.gemhunt.rules import LASERS, GemHunt, GemHuntSettings
from gemhex.games.hexmines.grid import HexminesSettings
from gemhex.games.hexmines.rules import Hexmines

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
