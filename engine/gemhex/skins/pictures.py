"""A skin's pictures: which file serves a display, its captions, and its tiles."""

from PIL import Image

from gemhex.core.errors import Faults
from gemhex.core.lines import blaming
from gemhex.forms.captions import is_due
from gemhex.graphics.art import Art
from gemhex.graphics.boards import Board
from gemhex.graphics.captions import Caption, write_caption
from gemhex.graphics.displays import Display
from gemhex.graphics.palette import BLACK, BLACK_AND_WHITE, WHITE
from gemhex.graphics.schemes import WEB_COLOURS, Scheme, first_alike
from gemhex.graphics.tiles import INVERT, Tile, flattened, indexed, shaped
from gemhex.shell.descriptor import Descriptor, Program
from gemhex.shell.skin import sheets_of
from gemhex.skins.fonts import Fonts
from gemhex.skins.source import Source, read_pixels, read_sized
from gemhex.skins.texts import forms_paths


class Pictures:
    def __init__(self, program: Program, display: Display, source: Source) -> None:
        self._program, self._display, self._source = program, display, source
        self._view = program.view if isinstance(program, Descriptor) else None
        self._boards = self._view.boards(display.layout) if self._view else ()
        self.sheets = sheets_of(program, display.layout)

    def has_boards(self) -> bool:
        """Tiles in black and white may invert, and would not suit our colours."""
        return all(self._drawn_for(board.sheet).plainer for board in self._boards)

    def pixels(self, name: str, scheme: Scheme | None) -> Image.Image:
        """With no scheme, only the size can be checked."""
        source, sheet, drawn_for = self._source, self.sheets[name], self._drawn_for(name)
        path = self._path(name, drawn_for)
        width, height = sheet.width * drawn_for.scale, sheet.height * drawn_for.scale
        if not scheme:
            return read_sized(source, path, width * sheet.count, height)
        ours, theirs = scheme.ours, scheme.theirs
        if not drawn_for.styles:
            ours = theirs = BLACK_AND_WHITE
        elif sheet.icon:
            ours = theirs = WEB_COLOURS
        count, palette = self._tiles_in(path, name, width), theirs if source.is_own(path) else ours
        pixels = read_pixels(source, path, width * count, height, palette)
        if count < sheet.count:
            fewer, pixels = pixels, indexed(source.ours().picture(path), ours)
            pixels.paste(fewer)
        return pixels

    def write_captions(
        self,
        name: str,
        pixels: Image.Image,
        captions: list[Caption],
        scheme: Scheme,
        fonts: Fonts,
        faults: Faults,
    ) -> None:
        """Our own lines are set in our own font, which they were made to fit."""
        source, drawn_for = self._source, self._drawn_for(name)
        path, scale = self._path(name, drawn_for), drawn_for.scale
        palette = scheme.ours if drawn_for.styles else BLACK_AND_WHITE
        bare = ours = pixels.copy()
        if source.is_own(path) and source.ours().has(path):
            ours = indexed(source.ours().picture(path), palette)
        own_paths = filter(source.is_own, forms_paths(self._program, source))
        own_files = [source.name(each) for each in own_paths]
        for caption in captions:
            own = caption.place.name in own_files
            if is_due(caption, own, bare, ours, scale):
                font_scale = 2 if caption.is_headline else scale
                font, glyphs = fonts.read(source if own else source.ours(), font_scale)
                with faults.noting(), blaming(caption.place):
                    write_caption(pixels, scale, palette, caption, font, glyphs)

    def tiles(self, name: str, pixels: Image.Image, scheme: Scheme) -> list[Tile]:
        """Copies of the first hold the places that `compose` fills."""
        sheet, scale = self.sheets[name], self._display.scale
        width, height = sheet.width * scale, sheet.height * scale
        pixels = pixels.resize((width * sheet.count, height), Image.Resampling.NEAREST)
        in_colour = bool(self._display.plainer)
        if in_colour and not sheet.icon:
            inks = first_alike(scheme.shown)
            inks[INVERT] = BLACK if sheet.transparent else WHITE  # what it makes of a white form
            pixels = pixels.point(inks)
        cuts = [pixels.crop((n * width, 0, (n + 1) * width, height)) for n in range(sheet.count)]
        if self._view and (board := self._board_with(name)):
            opaque = self._view.opaque_tiles
            cuts = [shaped(cut, board, scale, n < opaque) for n, cut in enumerate(cuts)]
        elif not (sheet.transparent or (sheet.icon and self._drawn_for(name).plainer)):
            cuts = [flattened(cut) for cut in cuts]
        tiles = [Tile.of(cut) for cut in cuts]
        return tiles + [tiles[0]] * sheet.composed

    def compose(self, art: Art) -> None:
        """Makes the tiles that are drawn from others, and so need the finished art."""
        composed = self._view.composed if self._view else ()
        for board in self._boards:
            sheet = self.sheets[board.sheet]
            for at, picture in enumerate(composed, sheet.first + sheet.count):
                art.tiles[at] = picture.as_tile(art, board)

    def _path(self, name: str, display: Display) -> str:
        return f"{self._program.name}/{display.folder}/{name}.png"

    def _drawn_for(self, name: str) -> Display:
        """Whose picture this display shows: the best of the user's, or else the best of ours."""
        displays = [self._display]
        while plainer := displays[-1].plainer:
            displays.append(plainer)
        found = (
            display
            for exists in (self._source.is_chosen, self._source.has)
            for display in displays
            if exists(self._path(name, display))
        )
        return next(found, displays[-1])

    def _tiles_in(self, path: str, name: str, tile_width: int) -> int:
        """A picture that was made for an earlier release lacks the later tiles."""
        source = self._source
        fewer = self._view.first_tiles if self._view and self._board_with(name) else None
        if fewer and source.is_own(path) and source.picture(path).width == fewer * tile_width:
            return fewer
        return self.sheets[name].count

    def _board_with(self, sheet: str) -> Board | None:
        return next((board for board in self._boards if board.sheet == sheet), None)
