"""A program as a PRG."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import replace

from gemhex.core.charset import SHOWN, encode
from gemhex.core.ids import ActionId
from gemhex.core.shell_ids import Dialog
from gemhex.core.tables import Table
from gemhex.forms.form import Form, Kind
from gemhex.forms.messages import Message
from gemhex.graphics.art import POINTER_SIZE
from gemhex.graphics.palette import Style
from gemhex.machines.atari import charset
from gemhex.machines.atari.bitmaps import STRIP, WHOLE_LINES, st_art
from gemhex.shell.chooser import CHOOSER_NAME, Chooser
from gemhex.shell.descriptor import Descriptor, Program
from gemhex.shell.native import Constants
from gemhex.shell.skin import Skin
from gemhex.sound.music import Voice
from gemhex_tools.formats import lz
from gemhex_tools.pack.packer import KB, Generated, Packer, Placed
from gemhex_tools.toolchain.compiler import Linked
from gemhex_tools.toolchain.executables import prg_file

NOISE_BIT = 0x8000
_BEVEL = 2
_CONSOLE_WIDTH = 39  # a 40th character would start a new line by itself


class AtariPacker(Packer):
    budget = 128 * KB

    def file_name(self, program: str) -> str:
        return "GEMHEX.PRG" if program == CHOOSER_NAME else f"{program.upper()}.PRG"

    def own_data(self, skins: Sequence[Skin]) -> Generated:
        colour, mono = map(st_art, skins)
        outline = skins[0].pointer.point(lambda index: index < 2).getbbox() or (0, 0, 1, 1)
        data = Generated(
            {"art_colour": Table("u8", lz.pack(colour)), "art_mono": Table("u8", lz.pack(mono))},
            {
                "ART_SIZE": max(len(colour), len(mono)),
                "POINTER_SIZE": POINTER_SIZE,
                "POINTER_LINES": outline[3],
                "NOISE_BIT": NOISE_BIT,
                "WHOLE_LINES": WHOLE_LINES,
                **_dialog_columns(skins[0]),
            },
        )
        data.tables |= _console_messages(skins[0]) | _keyboard_tables()
        if isinstance(skins[0].program, Chooser):
            data.tables |= self._paths(skins[0].program)
            first, *others = skins[0].program.games
            data.constants["ONLY_GAME"] = 0 if others else skins[0].program.ids.number(first)
            heading = encode(skins[0].ui.messages[Message.LOADING])
            data.tables["message_loading"] = Table("char", heading + b"\0")
        else:
            data.constants |= _cell_shape(skins[0].descriptor, skins[0])
        return data

    def widgets(self, skin: Skin, form: Form) -> list[Placed]:
        """A dialog's box begins no higher than it must to have its bevel hidden by the header."""
        placed = super().widgets(skin, form)
        if headers := [each for each in form.of_kind(Kind.BOX) if each.style is Style.HEADER]:
            box, hidden = placed[0].widget, headers[0].rect.height - _BEVEL
            rect = box.rect._replace(y=box.rect.y + hidden, height=box.rect.height - hidden)
            placed[0] = Placed(replace(box, rect=rect))
        return placed

    def voice(self, voice: Voice) -> list[int]:
        notes = [(NOISE_BIT | t.noise if t.noise else t.period, t.ticks) for t in voice.tones]
        return [voice.volume, voice.fade, *(number for note in notes for number in note)]

    def executable(self, linked: Linked, program: Program, entries: Mapping[str, bytes]) -> bytes:
        return prg_file(linked)

    def _paths(self, chooser: Chooser) -> dict[str, Table]:
        """An action that runs no game has the empty path."""
        paths, starts = b"\0", {}
        for action, game in chooser.games.items():
            starts[action] = len(paths)
            paths += f"\\{self.file_name(game.name)}\0".encode()
        return {
            "program_paths": Table("char", paths),
            "program_of_action": Table("u16", [starts.get(a, 0) for a in chooser.ids.of(ActionId)]),
        }


def _console_messages(skin: Skin) -> dict[str, Table]:
    """The system writes these, in its own characters."""
    tables = {}
    for message in (Message.UNKNOWN_MODE, Message.QUEUE_FULL, Message.PRESS_A_KEY):
        lines = textwrap.wrap(skin.ui.messages[message], _CONSOLE_WIDTH)
        text = charset.spelt("".join(f"{line}\r\n" for line in lines))
        tables[f"message_{message.value}"] = Table("char", text + b"\0")
    return tables


def _keyboard_tables() -> dict[str, Table]:
    """Our code for each of the ST's, or 0; and rows of an accent, a letter, and the two as one."""
    ours = [encode(each)[0] if each in SHOWN else 0 for each in charset.CHARACTERS]
    joined = "".join(keys + letter for keys, letter in charset.JOINED.items())
    return {"key_codes": Table("u8", ours), "joined_letters": Table("u8", encode(joined))}


def _dialog_columns(skin: Skin) -> Constants:
    """The whole columns that dialogs can cover."""
    rects = [form.rect for dialog, form in skin.ui.forms.items() if dialog is not Dialog.PLAY]
    return {
        "DIALOGS_LEFT": min(rect.x for rect in rects) // STRIP * STRIP,
        "DIALOGS_RIGHT": -(-max(rect.right for rect in rects) // STRIP) * STRIP,
    }


def _cell_shape(game: Descriptor, skin: Skin) -> Constants:
    """For the fast way to draw cells, which serves boards of one shape that is one strip wide."""
    boards = game.view.boards(skin.display.layout)
    shapes = {(board.width, board.height, board.pitch, board.outlined) for board in boards}
    width, height, pitch, outlined = max(shapes)
    return {
        "CELLS_ARE_STRIPS": int(len(shapes) == 1 and width == STRIP and not outlined),
        "CELL_HEIGHT": height,
        "CELL_POINT_ROWS": height - pitch,
        "OPAQUE_TILES": game.view.opaque_tiles,
    }
