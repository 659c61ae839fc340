"""A folder of the host's that holds a machine's stored files."""

import logging
from collections.abc import Mapping
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex.core.lines import blaming
from gemhex.storage.store import is_own_file
from gemhex_tools.formats.palm_database import read_database, write_database
from gemhex_tools.limits import read_limited
from gemhex_tools.writing import write_together

LARGEST_STORED_FILE = 60_000  # what one Palm record holds
_BACKUP = ".pdb"  # HotSync adds it
_log = logging.getLogger(__name__)


def _is_backup(path: Path) -> bool:
    return path.suffix.lower() == _BACKUP


def _was_set_aside(name: str) -> bool:
    return name.partition(".")[2].isdigit()


class DiskFolder:
    """Letter case does not matter, and other files are left alone."""

    def __init__(self, folder: Path, game: str) -> None:
        if not folder.is_dir():
            raise InputError(f"{folder}: there is no such folder")
        self._folder, self._game = folder, game
        self.paths: dict[str, Path] = {}  # by the machine's name for each
        for path in sorted(folder.iterdir()):
            name = (path.stem if _is_backup(path) else path.name).upper()
            if name in self.paths:
                raise InputError(f"{path}: is the same stored file as {self.paths[name].name}")
            if is_own_file(game, name):
                self.paths[name] = path
        self.files = {name: self._read(path) for name, path in self.paths.items()}

    def _read(self, path: Path) -> bytes:
        data = read_limited(path, LARGEST_STORED_FILE)
        if not _is_backup(path):
            return data
        with blaming(str(path)):
            records = read_database(data).records
            if len(records) != 1:
                raise InputError(f"has {len(records)} records, and a game's database has one")
        return records[0].data

    def _as_it_was_given(self, name: str, data: bytes) -> bytes:
        if name not in self.paths or not _is_backup(self.paths[name]):
            return data
        database = read_database(self.paths[name].read_bytes())
        database.records[0] = database.records[0]._replace(data=data)
        return write_database(database)

    def write(self, files: Mapping[str, bytes]) -> None:
        write_together(
            {
                self.paths.get(name, self._folder / name): self._as_it_was_given(name, data)
                for name, data in files.items()
                if is_own_file(self._game, name) and data != self.files.get(name)
            }
        )
        for name in self.paths.keys() - files.keys():
            self.paths[name].unlink()
        self._warn_of_refusals(files)

    def _warn_of_refusals(self, files: Mapping[str, bytes]) -> None:
        """The game tells its player, but a replay may dismiss that dialog or never show it."""
        gone = [name for name, data in self.files.items() if files.get(name) != data]
        for spare in sorted(filter(_was_set_aside, files.keys() - self.files.keys())):
            if name := next((each for each in gone if self.files[each] == files[spare]), None):
                gone.remove(name)
                _log.warning(
                    "the game could not use %s, and has set it aside; `gemhex inspect` on %s "
                    "says why",
                    self.paths[name],
                    self._folder / spare,
                )
