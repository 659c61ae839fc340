"""Numbers the colours of a display with bit planes so that text is quick to draw.

Text need only change the planes in which its colour's number differs from its background's.
"""

from gemhex.graphics.art import Art
from gemhex.graphics.palette import FACE, TEXT, Style
from gemhex.graphics.tiles import Tile

_MOST_TEXT = (Style.DIALOG, Style.BUTTON)


def _new_numbers(art: Art) -> list[int]:
    """The first colour is also the border's, and the pointer has the first and the last."""
    numbers = list(range(len(art.palette)))
    settled = {0, numbers[-1], *(art.styles[style][TEXT] for style in _MOST_TEXT)}
    for style in _MOST_TEXT:
        face, text = art.styles[style][FACE], art.styles[style][TEXT]
        near = [each for each, number in enumerate(numbers) if (number ^ text).bit_count() == 1]
        free = [each for each in near if each not in settled]
        if free and face not in settled and face not in free:
            numbers[face], numbers[free[0]] = numbers[free[0]], numbers[face]
        settled.add(face)
    return numbers


def renumber_for_planes(art: Art) -> None:
    """It all looks the same afterwards."""
    numbers = _new_numbers(art)
    table = [*numbers, *range(len(numbers), 256)]
    art.palette = [art.palette[numbers.index(number)] for number in range(len(numbers))]
    art.styles = {style: tuple(table[ink] for ink in inks) for style, inks in art.styles.items()}
    art.backdrop = table[art.backdrop]
    art.tiles = [Tile.of(tile.pixels.point(table)) for tile in art.tiles]
