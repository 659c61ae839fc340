"""Reads a skin from the resources, and reports all their faults together."""

import sys
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Protocol

from PIL import Image

from gemhex.core.errors import Faults, InputError
from gemhex.core.ids import SoundId
from gemhex.core.lines import Place, blaming
from gemhex.forms.captions import is_due
from gemhex.forms.form import Forms
from gemhex.forms.messages import tagline_in
from gemhex.forms.reader import read_forms
from gemhex.forms.style import Stage
from gemhex.forms.vocabulary import Vocabulary
from gemhex.games import all_games
from gemhex.graphics import fonts
from gemhex.graphics.art import POINTER_SIZE
from gemhex.graphics.boards import Board
from gemhex.graphics.captions import Caption, write_caption
from gemhex.graphics.displays import Display
from gemhex.graphics.palette import BLACK, BLACK_AND_WHITE, Colour
from gemhex.graphics.schemes import WEB_COLOURS, Scheme, first_alike, read_scheme, salvaged_scheme
from gemhex.graphics.sheets import Sheet
from gemhex.graphics.tiles import INVERT, Tile, flattened, indexed, shaped, where
from gemhex.machines import MACHINES
from gemhex.shell.book import Book, Puzzles, check_book, read_book
from gemhex.shell.chooser import Chooser
from gemhex.shell.descriptor import Descriptor, Program
from gemhex.shell.machine import Screen
from gemhex.shell.skin import Skin, sheets_of
from gemhex.sound.music import Voice, read_effects, read_tune


class Source(Protocol):
    """Resources by their path within the resources folder. A missing one raises InputError."""

    def name(self, path: str) -> str:
        """For messages."""

    def has(self, path: str) -> bool: ...

    def is_own(self, path: str) -> bool:
        """Whether the user has replaced it."""

    def is_chosen(self, path: str) -> bool:
        """Whether the user has replaced it, or keeps a copy of ours."""

    def text(self, path: str) -> str: ...

    def texts(self, path: str) -> list[tuple[str, str]]:
        """Name and text of our file, and then of the user's."""

    def picture(self, path: str) -> Image.Image: ...

    def ours(self) -> "Source":
        """Without the user's files."""


def _lessons(book: Book | None, machine: str) -> dict[int, tuple[Place, str]]:
    lessons = {}
    for number, puzzle in enumerate(book.puzzles if book else (), 1):
        if text := puzzle.lesson_on(machine):
            name, _, line = puzzle.place.rpartition(":")
            lessons[number] = (Place(sys.maxsize, int(line), name), text)
    return lessons


@lru_cache(maxsize=8)
def _checked_book(name: str, text: str, puzzles: Puzzles) -> Book:
    """Every screen has the same one, and grading takes a while."""
    book = read_book(name, text, puzzles, [machine.name for machine in MACHINES])
    check_book(book, puzzles)
    return book


def read_forms_of(
    program: Program,
    screen: Screen,
    font: fonts.Metrics,
    files: Sequence[tuple[str, str]],
    yielding: Collection[str] = (),
    book: Book | None = None,
    taglines: Mapping[str, str] = {},
) -> Forms:
    machine, layout = screen.machine, screen.display.layout
    traits = {each.name: each.traits for each in MACHINES}
    if isinstance(program, Chooser):
        games = [
            (run, ": ".join(filter(None, (game.title, taglines.get(game.name) or game.tagline))))
            for run, game in program.games.items()
        ]
        words = Vocabulary(program.name, machine.name, traits, program.vocabulary, 0, games)
        areas, middle = [], layout.size[0] // 2
    else:
        assert isinstance(program, Descriptor)
        columns = 2 if program.has_levels else 1
        words = Vocabulary(
            program.name,
            machine.name,
            traits,
            program.declared,
            columns,
            (),
            _lessons(book, machine.name),
        )
        areas = [board.area for board in program.view.boards(layout)]
        middle = program.view.dialog_middle
    stage = Stage(
        layout, machine.form_style, font, sheets_of(program, layout), areas, middle, yielding
    )
    return read_forms(words, stage, files)


class _SkinReader:
    def __init__(self, program: Program, screen: Screen, source: Source) -> None:
        self.program, self.screen, self.source = program, screen, source
        self.display = screen.display
        self.game = program if isinstance(program, Descriptor) else None
        self.boards = self.game.view.boards(self.display.layout) if self.game else ()

    def read(self) -> Skin:
        program, source, faults = self.program, self.source, Faults()
        sheets, scheme, drawn = sheets_of(program, self.display.layout), None, {}
        with faults.noting():
            palettes = source.texts(f"{program.name}/palette.toml")
            with suppress(InputError):
                scheme = salvaged_scheme(palettes, self.display)
            scheme = read_scheme(palettes, self.display)
        for name, sheet in sheets.items():
            with faults.noting():
                drawn[name] = self._pixels(name, sheet, scheme)
        book = None
        with faults.noting():
            book = self._book()
        try:
            font, glyphs = self._font(self.display.scale)
        except InputError as error:
            faults.add(error)  # the forms are still checked, in our font
            font, glyphs = _SkinReader(program, self.screen, source.ours())._font(
                self.display.scale
            )
        with faults.noting():
            files = self._forms_files()
            ui = read_forms_of(
                program, self.screen, font, files, self._yielding(), book, self._taglines()
            )
            for name, listed in ui.captions.items():
                if scheme and name in drawn:
                    self._write(listed, name, drawn[name], scheme, faults)
        with faults.noting():
            sounds = self._sounds()
        with faults.noting():
            tune = self._tune()
        with faults.noting():
            pointer = self._picture("pointer.png", POINTER_SIZE, POINTER_SIZE)
        faults.report()
        assert scheme
        tiles = []
        for name, sheet in sheets.items():
            own = self._tiles(name, sheet, drawn[name], scheme)
            tiles += own + own[:1] * sheet.composed  # those hold the places for `_compose`
        colours = (scheme.shown, scheme.styles, scheme.backdrop)
        art = (self.display, *colours, sheets, tiles, font, glyphs, pointer)
        skin = Skin(*art, program, self.screen, ui, sounds, tune, book)
        self._compose(skin)
        return skin

    def _compose(self, skin: Skin) -> None:
        for board in self.boards:
            sheet = skin.sheets[board.sheet]
            for at, picture in enumerate(skin.descriptor.view.composed, sheet.first + sheet.count):
                skin.tiles[at] = picture.as_tile(skin, board)

    def has_boards(self) -> bool:
        """Tiles in black and white may invert, and would not suit our colours."""
        return all(self._drawn_for(board.sheet).plainer for board in self.boards)

    def _path(self, name: str, display: Display) -> str:
        return f"{self.program.name}/{display.folder}/{name}.png"

    def _drawn_for(self, name: str) -> Display:
        """Whose picture this display shows: the best of the user's, or else the best of ours."""
        displays = [self.display]
        while plainer := displays[-1].plainer:
            displays.append(plainer)
        found = (
            display
            for exists in (self.source.is_chosen, self.source.has)
            for display in displays
            if exists(self._path(name, display))
        )
        return next(found, displays[-1])

    def _book(self) -> Book | None:
        if not (self.game and self.game.puzzles):
            return None
        path = f"{self.program.name}/book.txt"
        return _checked_book(self.source.name(path), self.source.text(path), self.game.puzzles)

    def _forms_paths(self) -> list[str]:
        notes = f"{self.program.name}/notes.txt"
        shared = ["forms.txt"] if self.game else []
        return [*shared, *filter(self.source.has, [notes]), f"{self.program.name}/forms.txt"]

    def _forms_files(self) -> list[tuple[str, str]]:
        return [file for path in self._forms_paths() for file in self.source.texts(path)]

    def _taglines(self) -> dict[str, str]:
        games = self.program.games.values() if isinstance(self.program, Chooser) else ()
        paths = {game.name: f"{game.name}/forms.txt" for game in games}
        return {
            name: tagline_in(self.source.texts(path))
            for name, path in paths.items()
            if self.source.has(path)
        }

    def _yielding(self) -> list[str]:
        """Our files, if the user has a font or forms of his own."""
        paths = self._forms_paths()
        if not any(map(self.source.is_own, ("font.png", *paths))):
            return []
        return [self.source.ours().name(path) for path in (*paths, f"{self.program.name}/book.txt")]

    def _sounds(self) -> dict[SoundId, Voice]:
        """A user's sounds.txt at the top may hold any game's effects, and so comes after ours."""
        own = f"{self.program.name}/sounds.txt"
        layers = [self.source.texts(path) for path in ("sounds.txt", own) if self.source.has(path)]
        files = [each[0] for each in layers] + [file for each in layers for file in each[1:]]
        sounds = list(filter(None, self.program.ids.of(SoundId)))
        known = {sound.key for game in all_games() for sound in game.ids.of(SoundId) if sound}
        voices = read_effects(files, [sound.key for sound in sounds], sorted(known))
        return dict(zip(sounds, voices, strict=True))

    def _tune(self) -> list[Voice]:
        path = f"{self.program.name}/tune.txt"
        return read_tune(self.source.name(path), self.source.text(path)) if self.game else []

    def _sized(self, path: str, width: int, height: int) -> Image.Image:
        if not self.source.has(path):
            raise InputError(f"{self.source.name(path)}: is missing, and must be {width}x{height}")
        picture = self.source.picture(path)
        if picture.size != (width, height):
            raise InputError(
                f"{self.source.name(path)}: the picture is {picture.width}x{picture.height}, "
                f"and must be {width}x{height}"
            )
        return picture

    def _picture(
        self, path: str, width: int, height: int, palette: list[Colour] = BLACK_AND_WHITE
    ) -> Image.Image:
        faults, picture = Faults(), None
        with faults.noting():
            picture = self._sized(path, width, height)
        if self.source.has(path):
            with faults.noting():
                picture = picture or self.source.picture(path)
                with blaming(self.source.name(path)):
                    pixels = indexed(picture, palette)
        faults.report()
        return pixels

    def _font(self, scale: int) -> tuple[fonts.Metrics, dict[str, Image.Image]]:
        glyphs = self._glyphs("font.png", 1)
        with blaming(self.source.name("font.png")):
            metrics = fonts.measure(glyphs)
            for label in self.game.view.widest_labels if self.game else ():
                metrics.fit(label, min(board.width for board in self.boards) + 1)
        if scale > 1:
            glyphs = self._glyphs("font-mono.png", scale)
            with blaming(self.source.name("font-mono.png")):
                fonts.check_doubled(glyphs, metrics)
        return metrics, glyphs

    def _glyphs(self, path: str, scale: int) -> dict[str, Image.Image]:
        """A font of ASCII alone gets the other letters from ours."""
        width, row = fonts.GLYPH_WIDTH * fonts.GLYPHS_A_ROW * scale, fonts.GLYPH_HEIGHT * scale
        if self.source.is_own(path) and self.source.picture(path).height == row * fonts.ASCII_ROWS:
            pixels = indexed(self.source.ours().picture(path), BLACK_AND_WHITE)
            pixels.paste(self._picture(path, width, row * fonts.ASCII_ROWS))
        else:
            pixels = self._picture(path, width, row * fonts.GLYPH_ROWS)
        return fonts.cut_glyphs(where(pixels, 1), scale)

    def _tiles(self, name: str, sheet: Sheet, pixels: Image.Image, scheme: Scheme) -> list[Tile]:
        scale, drawn_for = self.display.scale, self._drawn_for(name)
        width, height = sheet.width * scale, sheet.height * scale
        pixels = pixels.resize((width * sheet.count, height), Image.Resampling.NEAREST)
        in_colour = bool(self.display.plainer)
        if in_colour and not sheet.icon:
            inks = first_alike(scheme.shown)
            inks[INVERT] = BLACK if sheet.transparent else 0  # what it makes of a white form
            pixels = pixels.point(inks)
        cuts = [pixels.crop((n * width, 0, (n + 1) * width, height)) for n in range(sheet.count)]
        if board := self._board_with(name):
            assert self.game
            opaque = self.game.view.opaque_tiles
            cuts = [shaped(cut, board, scale, n < opaque) for n, cut in enumerate(cuts)]
        elif not (sheet.transparent or (sheet.icon and drawn_for.plainer)):
            cuts = [flattened(cut) for cut in cuts]
        return [Tile.of(cut) for cut in cuts]

    def _pixels(self, name: str, sheet: Sheet, scheme: Scheme | None) -> Image.Image:
        """With no scheme, only the size can be checked."""
        drawn_for = self._drawn_for(name)
        path, scale = self._path(name, drawn_for), drawn_for.scale
        if not scheme:
            return self._sized(path, sheet.width * sheet.count * scale, sheet.height * scale)
        ours, theirs = scheme.ours, scheme.theirs
        if not drawn_for.styles:
            ours = theirs = BLACK_AND_WHITE
        elif sheet.icon:
            ours = theirs = WEB_COLOURS
        count = self._tiles_in(path, name, sheet, scale)
        size = (sheet.width * scale * count, sheet.height * scale)
        pixels = self._picture(path, *size, theirs if self.source.is_own(path) else ours)
        if count < sheet.count:
            fewer, pixels = pixels, indexed(self.source.ours().picture(path), ours)
            pixels.paste(fewer)
        return pixels

    def _write(
        self, listed: list[Caption], name: str, pixels: Image.Image, scheme: Scheme, faults: Faults
    ) -> None:
        """Our own lines are set in our own font, which they were made to fit."""
        source, drawn_for = self.source, self._drawn_for(name)
        path, scale = self._path(name, drawn_for), drawn_for.scale
        palette = scheme.ours if drawn_for.styles else BLACK_AND_WHITE
        bare = ours = pixels.copy()
        if source.is_own(path) and source.ours().has(path):
            ours = indexed(source.ours().picture(path), palette)
        own_files = [source.name(each) for each in self._forms_paths() if source.is_own(each)]
        for caption in listed:
            own = caption.place.name in own_files
            if is_due(caption, own, bare, ours, scale):
                reader = _SkinReader(self.program, self.screen, source if own else source.ours())
                font, glyphs = reader._font(2 if caption.is_headline else scale)
                with faults.noting(), blaming(caption.place):
                    write_caption(pixels, scale, palette, caption, font, glyphs)

    def _tiles_in(self, path: str, name: str, sheet: Sheet, scale: int) -> int:
        """A picture that was made for an earlier release lacks the later tiles."""
        fewer = self.game and self._board_with(name) and self.game.view.first_tiles
        if fewer and self.source.is_own(path):
            width = self.source.picture(path).width
            return fewer if width == fewer * sheet.width * scale else sheet.count
        return sheet.count

    def _board_with(self, sheet: str) -> Board | None:
        return next((board for board in self.boards if board.sheet == sheet), None)


def read_skin(program: Program, screen: Screen, source: Source) -> Skin:
    """A game with no tiles for this display has the skin of the machine's first."""
    reader = _SkinReader(program, screen, source)
    if screen.display.plainer and not reader.has_boards():
        reader = _SkinReader(program, screen.machine.screens[0], source)
    return reader.read()
