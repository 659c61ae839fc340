"""Where the program and its files are: a host folder as hard disk, or a floppy image."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex_tools.emulators.hatari.debugger import Debugger
from gemhex_tools.formats.floppy import format_of, read_floppy, write_floppy

_READ_ONLY = 0x01  # of the attributes that follow a name in a folder


class Disk(ABC):
    """`debugger` is None while the machine is off."""

    frames_to_notice_change = 0

    @abstractmethod
    def options(self, protected: bool) -> list[str]: ...

    @abstractmethod
    def protect(self, debugger: Debugger, protected: bool) -> None: ...

    @abstractmethod
    def files(self, debugger: Debugger | None) -> dict[str, bytes]:
        """Without those that it came with."""

    @abstractmethod
    def change(self, debugger: Debugger | None, files: Mapping[str, bytes | None]) -> None: ...

    @abstractmethod
    def make_read_only(self, debugger: Debugger, name: str) -> None: ...

    @abstractmethod
    def flush(self, debugger: Debugger) -> None:
        """Before Hatari is killed."""


def _switch(on: bool) -> str:
    return "on" if on else "off"


class HardDisk(Disk):
    def __init__(self, folder: Path, programs: Mapping[str, bytes]) -> None:
        """The first program is the one that Hatari starts."""
        self._folder = folder / "disk"
        self._folder.mkdir()
        self._programs = list(programs)
        self.change(None, programs)

    def options(self, protected: bool) -> list[str]:
        return ["--protect-hd", _switch(protected), str(self._folder / self._programs[0])]

    def protect(self, debugger: Debugger, protected: bool) -> None:
        debugger.ask(f"setopt --protect-hd {_switch(protected)}")

    def files(self, debugger: Debugger | None) -> dict[str, bytes]:
        paths = sorted(self._folder.iterdir())
        return {path.name: path.read_bytes() for path in paths if path.name not in self._programs}

    def change(self, debugger: Debugger | None, files: Mapping[str, bytes | None]) -> None:
        for name, data in files.items():
            if Path(name).name != name:
                raise InputError(f"{name} is not a plain file name")
            if data is None:
                (self._folder / name).unlink(missing_ok=True)
            else:
                (self._folder / name).write_bytes(data)

    def make_read_only(self, debugger: Debugger, name: str) -> None:
        (self._folder / name).chmod(0o444)

    def flush(self, debugger: Debugger) -> None:
        """Hatari writes through."""


class Floppy(Disk):
    # TOS sees a change as a flicker of the write-protect signal, which lasts under a second.
    frames_to_notice_change = 80

    def __init__(self, folder: Path, image: bytes) -> None:
        self._original_names = set(read_floppy(image))
        self._format = format_of(image)
        self._path = folder / "floppy.st"
        self._path.write_bytes(image)

    def options(self, protected: bool) -> list[str]:
        return [
            *("--protect-floppy", _switch(protected), "--drive-b", "off"),
            *("--drive-a-heads", str(self._format.sides), "--disk-a", self._path.name),
        ]

    def protect(self, debugger: Debugger, protected: bool) -> None:
        debugger.ask(f"setopt --protect-floppy {_switch(protected)}")

    def files(self, debugger: Debugger | None) -> dict[str, bytes]:
        if debugger:
            self.flush(debugger)
        files = read_floppy(self._path.read_bytes())
        return {name: files[name] for name in sorted(files) if name not in self._original_names}

    def change(self, debugger: Debugger | None, files: Mapping[str, bytes | None]) -> None:
        if not files:
            return
        if debugger:
            self._eject(debugger)
        changed = {**read_floppy(self._path.read_bytes()), **files}
        kept = {name: data for name, data in changed.items() if data is not None}
        self._path.write_bytes(write_floppy(kept, self._format))
        if debugger:
            self._insert(debugger)

    def make_read_only(self, debugger: Debugger, name: str) -> None:
        self._eject(debugger)
        image, (stem, ending) = bytearray(self._path.read_bytes()), name.split(".")
        entry = f"{stem:8}{ending:3}".encode()
        image[image.index(entry) + len(entry)] |= _READ_ONLY
        self._path.write_bytes(image)
        self._insert(debugger)

    def flush(self, debugger: Debugger) -> None:
        """Hatari writes the image only when it is ejected."""
        self._eject(debugger)
        self._insert(debugger)

    def _eject(self, debugger: Debugger) -> None:
        debugger.ask("setopt --disk-a none")

    def _insert(self, debugger: Debugger) -> None:
        debugger.ask(f"setopt --disk-a {self._path.name}")
