"""The `menu` and `entry` lines of forms.txt: the menu bar."""

import re

from gemhex.core.errors import InputError
from gemhex.core.ids import Command
from gemhex.core.lines import Place, listed
from gemhex.forms.form import MenuItem
from gemhex.graphics.fonts import Metrics

MOST_ITEMS = 12
BAR_ROOM = 152


def title_width(font: Metrics, title: str) -> int:
    return font.fit(title, 60) + 7


class MenuReader:
    def __init__(self, font: Metrics) -> None:
        self._font = font
        self.begun = False
        self.menus: dict[str, list[MenuItem]] = {}
        self._began: dict[str, Place] = {}

    def begin(self, here: Place, title: str) -> None:
        self.begun = True
        if any(place.file != here.file for place in self._began.values()):
            self.menus, self._began = {}, {}
        if title in self.menus:
            raise InputError(f"there are two menus called {title!r}")
        self._began[title], self.menus[title] = here, []
        if (width := sum(title_width(self._font, each) for each in self.menus)) > BAR_ROOM:
            raise InputError(f"the menus are {width} pixels wide; the limit is {BAR_ROOM}")

    def add(self, here: Place, action: Command, text: str) -> None:
        title = next(reversed(self.menus), None)
        if title is None or self._began[title].file != here.file:
            raise InputError("an entry needs a `menu` line before it")
        label, shortcut = listed(text, 2, 2)
        self._font.fit(label, 84)
        if not re.fullmatch("[A-Z]", shortcut):
            raise InputError(f"a shortcut is one capital letter, not {shortcut!r}")
        for other in (item for items in self.menus.values() for item in items):
            if other.shortcut == shortcut or other.text.lower() == label.lower():
                raise InputError(f"{other.text!r} has that label or shortcut already")
        if len(self.menus[title]) == MOST_ITEMS:
            raise InputError(f"a menu has at most {MOST_ITEMS} entries")
        self.menus[title].append(MenuItem(action, label, shortcut))

    def check(self) -> None:
        for title, items in self.menus.items():
            if not items:
                raise InputError(f"{self._began[title]}: the menu {title!r} has no entry")
