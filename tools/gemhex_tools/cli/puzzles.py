"""`gemhex puzzles`."""

import json
from pathlib import Path

import click

from gemhex.core.errors import InputError
from gemhex.core.rng import SEEDS
from gemhex.games import all_games, find_game
from gemhex.machines import MACHINES
from gemhex.shell.book import (
    MOST_CHAPTERS,
    MOST_PUZZLES,
    Book,
    Grade,
    Puzzles,
    read_book,
    refuse_faulty,
)
from gemhex_tools.cli.options import PATH, json_option
from gemhex_tools.limits import read_limited
from gemhex_tools.paths import RESOURCES
from gemhex_tools.textfile import MAX_TEXT_SIZE, decode_text


def _puzzles_of(name: str) -> Puzzles:
    game = find_game(name)
    if game.puzzles is None:
        others = ", ".join(each.name for each in all_games() if each.puzzles)
        raise InputError(f"{game.name} has no book of puzzles; these have: {others}")
    return game.puzzles


@click.group()
def puzzles() -> None:
    """Compose puzzles, and grade a book of them.

    \b
    Example:
      gemhex puzzles compose hexmines --depth 12 > book.txt
      gemhex puzzles grade hexmines book.txt
    """


def _composing(game: str) -> click.Command:
    composer = _puzzles_of(game)

    def print_book(count: int, seed: int, **options: object) -> None:
        wish = {name: value for name, value in options.items() if value is not None}
        for index in range(count):
            own_seed = (seed + index) % SEEDS
            description = composer.compose(wish, own_seed)
            chapter, within = divmod(index, MOST_PUZZLES)
            if not within:
                click.echo(f"chapter = Chapter {chapter + 1}\n")
            click.echo(f"puzzle  # {composer.grade(description)}, seed {own_seed}")
            click.echo("\n".join([*composer.write(description), ""]))

    own = [
        click.Option([f"--{each.name}"], type=each.kind, help=each.help)
        for each in composer.options
    ]
    count = click.Option(
        ["--count"],
        type=click.IntRange(1, MOST_CHAPTERS * MOST_PUZZLES),
        default=1,
        show_default=True,
    )
    seed = click.Option(
        ["--seed"],
        type=click.IntRange(0, SEEDS - 1),
        default=1,
        show_default=True,
        help="Of the first puzzle; each further one takes the next.",
    )
    return click.Command(
        game,
        params=[*own, count, seed],
        callback=print_book,
        help=f"Print new puzzles of {find_game(game).title}, as a book.\n\n"
        f"\b\nExample:\n  gemhex puzzles compose {game} {composer.example} --count 3",
    )


class _Composers(click.Group):
    """A command for each game, since each has options of its own."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [game.name for game in all_games() if game.puzzles]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        return _composing(cmd_name)


@puzzles.group(cls=_Composers, subcommand_metavar="GAME [OPTIONS]", options_metavar="")
def compose() -> None:
    """Print new puzzles, as a book.

    Each game has its own options, which follow its name. The same options give the same puzzles.
    A search that finds none ends with a message.

    \b
    Example:
      gemhex puzzles compose gemhunt --help
      gemhex puzzles compose hexmines --size M --depth 12 --deep 1 --count 3
    """


def _report(book: Book, grades: list[Grade]) -> list[dict[str, object]]:
    titled = [(chapter.title, puzzle) for chapter in book.chapters for puzzle in chapter.puzzles]
    return [
        {"number": number, "chapter": title, "place": puzzle.place, **graded._asdict()}
        for number, ((title, puzzle), graded) in enumerate(zip(titled, grades, strict=True), 1)
    ]


def _listing(book: Book, grades: list[Grade]) -> str:
    numbered, lines = enumerate(grades, 1), []
    for chapter in book.chapters:
        lines.append(chapter.title)
        lines += ["{:5}  {}".format(*next(numbered)) for _ in chapter.puzzles]
    return "\n".join(lines)


@puzzles.command()
@click.argument("game")
@click.argument("file", type=PATH, required=False)
@json_option
def grade(game: str, file: Path | None, as_json: bool) -> None:
    """Say how hard each puzzle in a book is.

    Without FILE it is the game's own book. If the build would refuse a puzzle, such as one that
    needs a guess, the command names it and exits with 2. docs/puzzles.md explains the figures.

    \b
    Example:
      gemhex puzzles grade gemhunt
      gemhex puzzles grade hexmines my-book.txt
    """
    grader, game = _puzzles_of(game), find_game(game).name
    path = file or RESOURCES / game / "book.txt"
    text = decode_text(str(path), read_limited(path, MAX_TEXT_SIZE))
    book = read_book(str(path), text, grader, [machine.name for machine in MACHINES])
    grades = [grader.grade(puzzle.game) for puzzle in book.puzzles]
    if as_json:
        click.echo(json.dumps({"game": game, "puzzles": _report(book, grades)}))
    else:
        click.echo(_listing(book, grades))
    refuse_faulty(book, [each.fault for each in grades])
