"""Changes a saved game of version 1, at the offsets that release 1 had."""

from gemhex.storage.envelope import read_stored
from support.stored_files import rewritten

_SHELL_PART = 206, 620  # where it starts in Gem Hunt and in Hexmines
_IN_SHELL_PART = {"choices": 36, "dialogs": 60, "code": 94, "depth": 182}
_HEXMINES = {"size": 312}


def patched(data, **changes):
    stored = read_stored(data)
    payload, shell = bytearray(stored.payload), _SHELL_PART[stored.game - 1]
    for name, value in changes.items():
        at = _HEXMINES.get(name) or shell + _IN_SHELL_PART[name]
        payload[at : at + len(value)] = value
    return rewritten(data, payload=bytes(payload))
