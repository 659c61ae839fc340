"""What a player's stored file says, and whether a game would accept it."""

from gemhex.core.errors import InputError
from gemhex.games import FIRST_USERS_NUMBER, game_numbered
from gemhex.machines import find_machine
from gemhex.shell.contents import read_file, read_scores
from gemhex.shell.progress import Solved
from gemhex.storage.envelope import LARGEST_FILE, FileKind, Stored, write_stored
from gemhex.storage.fields import Reader
from gemhex.storage.version1 import LEVEL_KEY
from gemhex_tools.inspection.contents import Facts

FORMAT_NAMES = {
    FileKind.SCORES: "Gemhex scores",
    FileKind.GAME: "Gemhex saved game",
    FileKind.PREFERENCES: "Gemhex preferences",
    FileKind.PROGRESS: "Gemhex progress",
}


def stored_facts(stored: Stored, warnings: list[str]) -> Facts:
    """Of a user's game only the scores are known, since nothing here runs its Python."""
    game = game_numbered(stored.game) if stored.game < FIRST_USERS_NUMBER else None
    facts: Facts = {
        "game": game.name if game else f"a user's own ({stored.game})",
        "kind": stored.kind.key,
        "payload_version": stored.version,
        "payload_size": len(stored.payload),
    }
    if not 1 <= stored.version <= stored.kind.version:
        warnings.append(
            f"the payload has version {stored.version}; we read 1 to {stored.kind.version}"
        )
        return facts
    try:
        if stored.kind is FileKind.SCORES:
            facts["scores"] = [
                {"name": s.name, "points": s.points, "merit": s.merit, LEVEL_KEY: s.level}
                for s in read_scores(stored)
            ]
        if len(write_stored(stored)) > LARGEST_FILE:
            raise InputError(f"it has more than {LARGEST_FILE} bytes")
        if game:
            read_file(game.flow(game, find_machine(game.home).traits, seed=0), stored)
        if stored.kind is FileKind.PROGRESS:
            solved = Reader(stored.payload).data("solved") or b""
            for key, least in (("solved", Solved.SOMEHOW), ("clean", Solved.CLEAN)):
                facts[key] = [number for number, how in enumerate(solved, 1) if how >= least]
    except InputError as error:
        title = game.title if game else "its game"
        warnings.append(f"its content is impossible, so {title} will set it aside: {error}")
    return facts
