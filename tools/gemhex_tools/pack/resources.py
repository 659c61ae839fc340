"""Our resources folder, with a language and a user's own files laid over it."""

import logging
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path

from PIL import Image

from gemhex.core.errors import Faults, InputError
from gemhex.core.lines import blaming
from gemhex.games import all_games, game_names
from gemhex.machines import MACHINES
from gemhex.shell.descriptor import Program
from gemhex.shell.machine import Screen
from gemhex.shell.skin import Skin
from gemhex.skins import read_skin
from gemhex_tools.formats.png import read_png
from gemhex_tools.limits import read_limited
from gemhex_tools.pack.catalogue import (
    Catalogue,
    Entry,
    Use,
    blamed_on_entry,
    look_up,
    read_catalogue,
    where_is,
    words_for,
)
from gemhex_tools.pack.our_files import MAX_PICTURE_SIZE
from gemhex_tools.pack.overlay import Overlay, read_overlay
from gemhex_tools.pack.phrases import WORDED_FILES, Phrase, phrases_in, reworded
from gemhex_tools.pack.targets import CHOOSER
from gemhex_tools.paths import RESOURCES
from gemhex_tools.textfile import MAX_TEXT_SIZE, decode_text

LANGUAGES, ENGLISH = "languages", "en"
_log = logging.getLogger(__name__)


def catalogue_path(language: str) -> str:
    return f"{LANGUAGES}/{language}/texts.po"


def only_our_games() -> bool:
    """False while a user's game is loaded."""
    return not any(game.folder for game in all_games())


def _our_folders() -> list[Path]:
    return [*(Path(game.folder, "resources") for game in all_games() if game.folder), RESOURCES]


def _our_path(path: str) -> Path:
    """A game from elsewhere has its resources with it."""
    first, _, rest = path.partition("/")
    folder = next((game.folder for game in all_games() if game.name == first), None)
    return Path(folder, "resources", rest) if folder else RESOURCES / path


def read_text(path: Path) -> str:
    if not path.exists():
        raise InputError(f"{shown(path)}: is missing")
    return decode_text(shown(path), read_limited(path, MAX_TEXT_SIZE))


def shown(path: Path) -> str:
    ours = path.is_relative_to(RESOURCES)
    return f"resources/{path.relative_to(RESOURCES)}" if ours else str(path)


@dataclass(frozen=True)
class Resources:
    """Raises InputError for a language that has no catalogue."""

    overlay: Path | None = None
    language: str | None = None  # a folder of `languages`; None or "en" is English
    machine: str = ""  # a translation may have a shorter text for one
    # Skins are cached, and the same relative name may later mean another folder.
    _from: Path | None = field(init=False, default=None, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_from", self.overlay and self.overlay.absolute())
        language = (self.language or ENGLISH).strip().lower()
        object.__setattr__(self, "language", None if language == ENGLISH else language)
        if self.language and self.language not in (known := self.languages()):
            raise InputError(
                f"there is no language {self.language!r}, only {', '.join([ENGLISH, *known])}; "
                "`gemhex translate` starts a new one"
            )

    def changed_to(self, overlay: Path | None, language: str | None) -> "Resources":
        """What is not given stays as it is."""
        return Resources(overlay or self.overlay, language or self.language)

    @cached_property
    def own(self) -> Overlay:
        return read_overlay(self.overlay) if self.overlay else Overlay()

    def own_files(self) -> list[str]:
        """Our names for the user's files that make a difference. Refuses a misnamed one."""
        self.own.faults.report()
        return sorted({*self.own.files, *self.own.kept})

    def own_path(self, name: str) -> Path:
        """Of one of `own_files`, even if a language's file lies over it."""
        return self.own.files.get(name) or _our_path(name)

    def languages(self) -> list[str]:
        """All but English."""
        pattern = catalogue_path("*")
        ours = [path for folder in _our_folders() for path in folder.glob(pattern)]
        own = [Path(name) for name in self.own.files if Path(name).match(pattern)]
        return sorted({path.parent.name for path in (*ours, *own)})

    def catalogue_files(self) -> list[Path]:
        """The user's comes first."""
        name = catalogue_path(self.language or ENGLISH)
        paths = [self.own.files.get(name), *(folder / name for folder in _our_folders())]
        return [path for path in paths if self.language and path and path.is_file()]

    @cached_property
    def catalogues(self) -> list[Catalogue]:
        return [read_catalogue(shown(path), read_text(path)) for path in self.catalogue_files()]

    def entry_for(self, path: str, phrase: Phrase) -> Entry | None:
        where = where_is(path, phrase._replace(machine=phrase.machine or self.machine))
        return look_up(self.catalogues, phrase.text, where)

    def phrases(self) -> list[tuple[str, Phrase]]:
        """Of our English files, each with its file's path, and once for each machine."""
        chooser = [CHOOSER.game] if only_our_games() else []
        folders = ["", *(f"{name}/" for name in (*game_names(), *chooser))]
        paths = [folder + name for folder in folders for name in WORDED_FILES]
        return [
            (path, phrase._replace(machine=machine.name))
            for path in filter(OURS.has, paths)
            for phrase in phrases_in(path, OURS.text(path))
            for machine in MACHINES
            if phrase.machine in ("", machine.name)
        ]

    def warnings(self) -> list[str]:
        """A missing text is no fault, so that a translation can be tried while it grows."""
        phrases = self.phrases() if self.language else []
        missing = {phrase.text for path, phrase in phrases if not self.entry_for(path, phrase)}
        if not missing:
            return self.own.warnings
        lack = f"{self.language} lacks {len(missing)} of the texts, which stay English"
        return [*self.own.warnings, f"{lack}; `gemhex translate` lists them"]

    def warn(self) -> None:
        for warning in self.warnings():
            _log.warning("%s", warning)

    def _layers(self, path: str) -> list[Path]:
        """Ours, which may be missing, and then those that lie over it."""
        layers = [_our_path(path), self.own.files.get(path)]
        if self.language:
            name = f"{LANGUAGES}/{self.language}/{path}"
            layers.insert(1, RESOURCES / name if (RESOURCES / name).is_file() else None)
            layers.append(self.own.files.get(name))
        return list(filter(None, layers))

    def is_own(self, path: str) -> bool:
        return self.path(path) in self.own.files.values()

    def is_chosen(self, path: str) -> bool:
        return self.is_own(path) or path in self.own.kept

    def path(self, path: str) -> Path:
        return self._layers(path)[-1]

    def has(self, path: str) -> bool:
        return self.path(path).is_file()

    def name(self, path: str) -> str:
        return shown(self.path(path))

    def text(self, path: str) -> str:
        return self._translated(path, self.path(path))

    def texts(self, path: str) -> list[tuple[str, str]]:
        return [(shown(file), self._translated(path, file)) for file in self._layers(path)]

    def _translated(self, path: str, file: Path) -> str:
        """A user's copy of our English is translated too. What no catalogue has stays as it is."""
        text = read_text(file)

        def translate(phrase: Phrase) -> str:
            if entry := self.entry_for(path, phrase):
                with suppress(InputError):  # `load_skin` names it, beside the faults of the rest
                    return words_for(phrase, entry)
            return phrase.text

        if self.language and not file.match(f"{LANGUAGES}/{self.language}/{path}"):
            text = reworded(path, text, translate)
        return text

    def ours(self) -> "Resources":
        return OURS

    def picture(self, path: str) -> Image.Image:
        data = read_limited(self.path(path), MAX_PICTURE_SIZE)
        with blaming(self.name(path)):
            return read_png(data)


OURS = Resources()


@cache
def load_skin(program: Program, screen: Screen, resources: Resources = OURS) -> Skin:
    if not resources.language:
        return read_skin(program, screen, resources)
    resources, faults = replace(resources, machine=screen.machine.name), Faults()
    uses = [
        Use(OURS.name(path), game, phrase, entry)
        for path, phrase in resources.phrases()
        if (game := path.rpartition("/")[0]) in ("", program.name)
        if phrase.machine == resources.machine
        if (entry := resources.entry_for(path, phrase))
    ]
    for use in uses:
        with faults.noting():
            words_for(use.phrase, use.entry)
    try:
        skin = read_skin(program, screen, resources)
    except InputError as error:
        for fault in str(error).split("\n"):
            faults.add(blamed_on_entry(fault, uses))
    faults.report()
    return skin
