"""A file's facts as text or JSON. Neither lets a control code through."""

import json
from collections.abc import Iterator

from gemhex_tools.inspection.contents import Contents, Row


def as_json(contents: Contents) -> str:
    return json.dumps({**contents.facts, "warnings": contents.warnings}, indent=2)


def as_text(contents: Contents) -> str:
    lines, tables = [], []
    width = max(map(len, contents.facts)) + 2
    for key, value in contents.facts.items():
        shown: object = value
        if isinstance(value, list):
            rows = [each for each in value if isinstance(each, dict)]
            shown = len(rows) or ", ".join(map(str, value)) or "none"
            if rows:
                tables += ["", *_table(rows)]
        elif isinstance(value, bool):
            shown = "yes" if value else "no"
        elif value is None:
            shown = "never"
        elif value == "":
            shown = "none"
        lines.append(f"{key.replace('_', ' '):{width}}{printable(shown)}")
    return "\n".join(lines + tables)


def printable(value: object) -> str:
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in str(value))


def _cell(value: object) -> str:
    return "" if value is None else printable(value)


def _table(rows: list[Row]) -> Iterator[str]:
    cells = [list(rows[0]), *([_cell(value) for value in row.values()] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    sides = [">" if isinstance(value, int) else "<" for value in rows[0].values()]
    for line in cells:
        columns = zip(line, sides, widths, strict=True)
        yield "  ".join(f"{cell:{side}{width}}" for cell, side, width in columns).rstrip()
