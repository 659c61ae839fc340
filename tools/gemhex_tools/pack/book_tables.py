"""A game's book of puzzles, as the C reads it."""

from collections.abc import Callable
from itertools import accumulate

from gemhex.core.tables import Table
from gemhex.shell.progress import chapter_starts
from gemhex.shell.skin import Skin
from gemhex_tools.pack.packer import Generated


def book_data(skin: Skin, add_text: Callable[[str], int]) -> Generated:
    book, puzzles, lessons = skin.book, skin.descriptor.puzzles, skin.ui.lessons
    assert book and puzzles
    packed = [puzzles.pack(puzzle.game) for puzzle in book.puzzles]
    numbers = range(1, max(lessons, default=1) + 1)
    return Generated(
        {
            "puzzles": Table("u8", b"".join(packed)),
            "puzzle_starts": Table("u16", [0, *accumulate(map(len, packed[:-1]))]),
            "chapter_starts": Table("u8", chapter_starts(book)),
            "chapter_titles": Table("u16", [add_text(each.title) for each in book.chapters]),
            "lesson_texts": Table(
                "u16", [add_text("\n".join(lessons.get(n, []))) for n in numbers]
            ),
            "solved_words": Table("u16", [add_text(word) for word in ("", *skin.ui.solved_words)]),
        },
        {"PUZZLE_COUNT": len(packed), "CHAPTER_COUNT": len(book.chapters)},
    )
