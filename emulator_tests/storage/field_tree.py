"""A payload as nested lists that a test can change. It shares no code with the readers."""

from gemhex.storage.envelope import read_stored
from support.stored_files import rewritten

GROUPS = {"game", "hunt", "practice", "best", "score", "choices", "draft", "typed"}


def number(value):
    return value.to_bytes(4)


def parse(payload):
    """Pairs of a name, and bytes or a group."""
    tree = []
    while payload:
        name, rest = payload[1 : 1 + payload[0]].decode(), payload[1 + payload[0] :]
        end = 2 + int.from_bytes(rest[:2])
        data, payload = rest[2:end], rest[end:]
        # Hexmines' `score` is a number.
        tree.append([name, parse(data) if name in GROUPS and len(data) != 4 else data])
    return tree


def build(tree):
    if isinstance(tree, bytes):
        return tree
    parts = [(name.encode(), build(data)) for name, data in tree]
    return b"".join(bytes([len(name)]) + name + len(d).to_bytes(2) + d for name, d in parts)


def groups(tree):
    """This one and all within it."""
    inner = [data for _, data in tree if isinstance(data, list)]
    return [tree, *(group for each in inner for group in groups(each))]


def tree_of(file):
    return parse(read_stored(file).payload)


def with_tree(file, tree):
    return rewritten(file, payload=build(tree))


def with_field(file, path, data):
    """Sets the field at a dotted path; a number is stored as one. None removes it."""
    tree = group = tree_of(file)
    *outer, last = path.split(".")
    for name in outer:
        group = next(inner for found, inner in group if found == name)
    group[:] = [field for field in group if field[0] != last]
    if data is not None:
        group.append([last, number(data) if isinstance(data, int) else data])
    return with_tree(file, tree)
