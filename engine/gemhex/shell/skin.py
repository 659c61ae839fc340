"""All the art, text and sound of one program on one screen, checked and ready for use."""

from typing import Protocol

from PIL import Image

from gemhex.core.errors import InputError
from gemhex.core.lines import blaming
from gemhex.forms.reader import read_forms
from gemhex.graphics import fonts
from gemhex.graphics.boards import boards
from gemhex.graphics.displays import Screen
from gemhex.graphics.palette import BLACK_AND_WHITE, PALM_STYLES, Colour, Inks, read_palette
from gemhex.graphics.sheets import Sheet, sheets_of
from gemhex.graphics.tiles import Tile, flattened, indexed, shaped, where
from gemhex.shell.ids import GemTile, HexTile, Sound, Style
from gemhex.sound.music import read_effects, read_tune

POINTER_SIZE = 16


class Source(Protocol):
    """Resources by their path within the resources folder."""

    def name(self, path: str) -> str:
        """For messages."""

    def is_own(self, path: str) -> bool:
        """Whether the user has replaced it."""

    def text(self, path: str) -> str: ...

    def texts(self, path: str) -> list[tuple[str, str]]:
        """Name and text of our file, and then of the user's."""

    def picture(self, path: str) -> Image.Image: ...


class Skin:
    def __init__(self, game: str, screen: Screen, source: Source) -> None:
        self.game = game
        self.screen = screen
        self._source = source
        palettes = [self._read_palette(*each) for each in source.texts(f"{game}/palette.toml")]
        self.palette, self.styles = palettes[-1]
        self._our_palette = palettes[0][0]
        self.sheets = sheets_of(game, screen.machine)
        self.tiles = [tile for item in self.sheets.items() for tile in self._read_sheet(*item)]
        self.font, self.glyphs = self._read_font()
        shared = [] if game == "chooser" else source.texts("forms.txt")
        texts = shared + source.texts(f"{game}/forms.txt")
        self.ui = read_forms(game, texts, screen, self.font, self.sheets)
        names = [sound.name.lower() for sound in Sound if sound]
        effects = read_effects(source.name("sounds.txt"), source.text("sounds.txt"), names)
        self.sounds = dict(zip(list(Sound)[1:], effects, strict=True))
        tune = f"{game}/tune.txt"
        self.tune = [] if game == "chooser" else read_tune(source.name(tune), source.text(tune))
        self.pointer = self._read_picture("pointer.png", POINTER_SIZE, POINTER_SIZE)

    def _read_picture(
        self, path: str, width: int, height: int, palette: list[Colour] = BLACK_AND_WHITE
    ) -> Image.Image:
        picture = self._source.picture(path)
        with blaming(self._source.name(path)):
            if picture.size != (width, height):
                size = f"{picture.width}x{picture.height}"
                raise InputError(f"the picture is {size}, and must be {width}x{height}")
            return indexed(picture, palette)

    def _read_font(self) -> tuple[fonts.Metrics, dict[str, Image.Image]]:
        glyphs = self._read_glyphs("font.png", 1)
        with blaming(self._source.name("font.png")):
            metrics = fonts.measure(glyphs)
            if self.game == "gemhunt":  # a beam's number must stay on its plate
                (board,) = boards(self.game, self.screen.machine)
                for digit in "0123456789":
                    metrics.fit(2 * digit, board.width + 1)
        if self.screen is Screen.MONO:
            glyphs = self._read_glyphs("font-mono.png", self.screen.scale)
            with blaming(self._source.name("font-mono.png")):
                fonts.check_doubled(glyphs, metrics)
        return metrics, glyphs

    def _read_glyphs(self, path: str, scale: int) -> dict[str, Image.Image]:
        width = fonts.GLYPH_WIDTH * fonts.GLYPHS_A_ROW * scale
        height = fonts.GLYPH_HEIGHT * fonts.GLYPH_ROWS * scale
        return fonts.cut_glyphs(where(self._read_picture(path, width, height), 1), scale)

    def _read_sheet(self, name: str, sheet: Sheet) -> list[Tile]:
        scale = self.screen.scale
        width, height = sheet.width * scale, sheet.height * scale
        path = f"{self.game}/{self.screen}/{name}.png"
        # Our pictures are drawn in our palette, and take on a user's colour for colour.
        palette = self.palette if self._source.is_own(path) else self._our_palette
        pixels = self._read_picture(path, width * sheet.count, height, palette)
        cuts = [pixels.crop((n * width, 0, (n + 1) * width, height)) for n in range(sheet.count)]
        board = next((b for b in boards(self.game, self.screen.machine) if b.sheet == name), None)
        if board:
            overlays = HexTile.START if self.game == "hexmines" else GemTile.MARK
            cuts = [shaped(cut, board, scale, n < overlays) for n, cut in enumerate(cuts)]
        elif name != "symbols":
            cuts = [flattened(cut) for cut in cuts]
        return [Tile.of(cut) for cut in cuts]

    def _read_palette(self, name: str, text: str) -> tuple[list[Colour], dict[Style, Inks]]:
        if self.screen is Screen.PALM:
            return BLACK_AND_WHITE, dict(PALM_STYLES)
        return read_palette(name, text, mono=self.screen is Screen.MONO)
