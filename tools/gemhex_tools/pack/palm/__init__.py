"""A program as a PRC."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gemhex.forms.form import Form
from gemhex.machines.palm import metrics
from gemhex.machines.palm.bitmaps import palm_art
from gemhex.shell.descriptor import Descriptor, Program
from gemhex.shell.skin import Skin
from gemhex.sound.music import Voice
from gemhex_tools.formats.palm_database import Resource
from gemhex_tools.pack.packer import KB, Generated, Packer, Placed
from gemhex_tools.pack.palm import forms
from gemhex_tools.toolchain.compiler import Linked
from gemhex_tools.toolchain.executables import prc_file


class PalmPacker(Packer):
    budget = 64 * KB

    def file_name(self, program: str) -> str:
        return f"{program}.prc"

    def own_data(self, skins: Sequence[Skin]) -> Generated:
        area = skins[0].display.layout.board_area
        return Generated(
            palm_art(skins[0]),
            {
                "BOARD_TOP": area.y,
                "BOARD_HEIGHT": area.height,
                "SYSTEM_LINE_HEIGHT": metrics.LINE_HEIGHT,
                "SYSTEM_DIGIT_WIDTH": metrics.DIGIT_WIDTH,
                "FIRST_FORM_ID": forms.FIRST_FORM_ID,
                "FIRST_ACTION_ID": forms.FIRST_ACTION_ID,
                "FIRST_CHOICE_ID": forms.FIRST_CHOICE_ID,
                "IDS_A_CHOICE": forms.IDS_A_CHOICE,
                "MODE_OBJECT": forms.mode_object(skins[0]),
            },
        )

    def voice(self, voice: Voice) -> list[int]:
        return [number for tone in voice.tones for number in tone.beep]

    def widgets(self, skin: Skin, form: Form) -> list[Placed]:
        _, ours = forms.native_form(skin.program.ids, form)
        return [Placed(replace(widget, texts=()), index) for widget, index in ours]

    def native_resources(self, skin: Skin) -> dict[str, bytes]:
        return forms.native_resources(skin)

    def executable(self, linked: Linked, program: Program, entries: Mapping[str, bytes]) -> bytes:
        assert isinstance(program, Descriptor)
        native = [
            Resource(name[:4], int(name[5:]), entries[name]) for name in entries if "." in name
        ]
        at = linked.symbols["globals_size"].address
        globals_size = int.from_bytes(linked.image[at : at + 2])
        return prc_file(linked, program.title, program.creator, globals_size, native)
