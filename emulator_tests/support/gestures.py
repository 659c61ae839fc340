"""Pen strokes and typing, as an emulator takes them."""

from gemhex.core.inputs import Buttons, Key, Pointer


def down(x, y):
    return Pointer(x, y, Buttons.LEFT)


def drag(*points):
    return [*(down(x, y) for x, y in points), Pointer(*points[-1])]


def tap(x, y):
    return drag((x, y))


def keys(text):
    return [Key(ord(character)) for character in text]
