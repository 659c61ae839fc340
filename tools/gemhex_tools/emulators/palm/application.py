"""What both Palm emulators need to know of a PRC."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from gemhex.core.errors import InputError
from gemhex_tools.formats.palm_database import NAME_SIZE, read_database
from gemhex_tools.formats.palm_ui import Form, MenuBar, read_form, read_menu


@dataclass(frozen=True)
class Application:
    name: str
    creator: int
    code: bytes
    globals_size: int
    resources: dict[tuple[str, int], bytes]
    forms: dict[int, Form]
    menus: dict[int, MenuBar]

    @classmethod
    def read(cls, prc: Path) -> Self:
        database = read_database(prc.read_bytes())
        resources = {(each.type, each.id): each.data for each in database.resources}
        if ("code", 0) not in resources or ("code", 1) not in resources:
            raise InputError(f"{prc.name} is not a Palm application: it has no code")
        return cls(
            database.name,
            int.from_bytes(database.creator.encode("latin-1")),
            resources["code", 1],
            int.from_bytes(resources["code", 0][4:8]),
            resources,
            {id_: read_form(data) for (kind, id_), data in resources.items() if kind == "tFRM"},
            {id_: read_menu(data) for (kind, id_), data in resources.items() if kind == "MBAR"},
        )

    def check_state_range(self, offset: int, size: int) -> None:
        if not 0 <= offset <= offset + size <= self.globals_size:
            raise InputError(f"the state has {self.globals_size} bytes, not {size} at {offset}")

    def menu_of(self, form_id: int) -> MenuBar | None:
        form = self.forms.get(form_id)
        return self.menus.get(form.menu_id) if form else None


def encode_database_name(name: str) -> bytes:
    encoded = name.encode("latin-1", errors="replace")
    if not 0 < len(encoded) < NAME_SIZE:
        raise InputError(f"a database's name has 1 to 31 characters, unlike {name!r}")
    return encoded + b"\0"
