"""A skin's letters, from font.png and the large font-mono.png."""

from PIL import Image

from gemhex.core.lines import blaming
from gemhex.graphics.displays import Layout
from gemhex.graphics.fonts import (
    ASCII_ROWS,
    GLYPH_HEIGHT,
    GLYPH_ROWS,
    GLYPH_WIDTH,
    GLYPHS_A_ROW,
    Metrics,
    check_doubled,
    cut_glyphs,
    measure,
)
from gemhex.graphics.palette import BLACK, BLACK_AND_WHITE
from gemhex.graphics.tiles import indexed, where
from gemhex.shell.descriptor import Descriptor, Program
from gemhex.skins.source import Source, read_pixels

Glyphs = dict[str, Image.Image]


class Fonts:
    """Each is read once, though every caption asks for one."""

    def __init__(self, program: Program, layout: Layout) -> None:
        self._view = program.view if isinstance(program, Descriptor) else None
        self._layout = layout
        self._read: dict[tuple[Source, int], tuple[Metrics, Glyphs]] = {}

    def read(self, source: Source, scale: int) -> tuple[Metrics, Glyphs]:
        if (source, scale) not in self._read:
            font = self._large(source, scale) if scale > 1 else self._small(source)
            self._read[source, scale] = font
        return self._read[source, scale]

    def _small(self, source: Source) -> tuple[Metrics, Glyphs]:
        glyphs = _glyphs(source, "font.png", 1)
        with blaming(source.name("font.png")):
            metrics = measure(glyphs)
            if view := self._view:
                for label in view.widest_labels:
                    metrics.fit(label, min(board.width for board in view.boards(self._layout)) + 1)
        return metrics, glyphs

    def _large(self, source: Source, scale: int) -> tuple[Metrics, Glyphs]:
        metrics, _ = self.read(source, 1)
        glyphs = _glyphs(source, "font-mono.png", scale)
        with blaming(source.name("font-mono.png")):
            check_doubled(glyphs, metrics)
        return metrics, glyphs


def _glyphs(source: Source, path: str, scale: int) -> Glyphs:
    """A font of ASCII alone gets the other letters from ours."""
    width, row = GLYPH_WIDTH * GLYPHS_A_ROW * scale, GLYPH_HEIGHT * scale
    if source.is_own(path) and source.picture(path).height == row * ASCII_ROWS:
        pixels = indexed(source.ours().picture(path), BLACK_AND_WHITE)
        pixels.paste(read_pixels(source, path, width, row * ASCII_ROWS))
    else:
        pixels = read_pixels(source, path, width, row * GLYPH_ROWS)
    return cut_glyphs(where(pixels, BLACK), scale)
