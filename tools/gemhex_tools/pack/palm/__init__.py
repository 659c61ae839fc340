"""A program as a PRC."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gemhex.forms.form import Form
from gemhex.machines.palm import PALM, metrics
from gemhex.machines.palm.bitmaps import palm_art
from gemhex.machines.palm.displays import COLOUR
from gemhex.shell.descriptor import Descriptor, Program
from gemhex.shell.skin import Skin
from gemhex.sound.music import Voice
from gemhex_tools.formats.palm_bitmap import LONGEST_HEADER
from gemhex_tools.formats.palm_colours import FIRST_SPARE_COLOUR
from gemhex_tools.formats.palm_database import Resource
from gemhex_tools.pack.packer import KB, Generated, Packer, Placed
from gemhex_tools.pack.palm import forms
from gemhex_tools.pack.palm.deep_art import ART_TYPE, deep_art
from gemhex_tools.toolchain.compiler import Linked
from gemhex_tools.toolchain.executables import prc_file


class PalmPacker(Packer):
    budget = 256 * KB
    lite_budget = 64 * KB

    def file_name(self, program: str) -> str:
        return f"{program}.prc"

    def own_data(self, skins: Sequence[Skin]) -> Generated:
        area = skins[0].display.layout.board_area
        return Generated(
            palm_art(skins[0], skins[0].characters),
            {
                "BOARD_TOP": area.y,
                "BOARD_HEIGHT": area.height,
                "SYSTEM_LINE_HEIGHT": metrics.LINE_HEIGHT,
                "SYSTEM_DIGIT_WIDTH": metrics.DIGIT_WIDTH,
                "FIRST_FORM_ID": forms.FIRST_FORM_ID,
                "FIRST_ACTION_ID": forms.FIRST_ACTION_ID,
                "FIRST_CHOICE_ID": forms.FIRST_CHOICE_ID,
                "IDS_A_CHOICE": forms.IDS_A_CHOICE,
                "ART_TYPE": hex(int.from_bytes(ART_TYPE.encode())),
                "BEST_ART_ID": len(PALM.displays) - 1,
                "MOST_COLOURS": COLOUR.colours,
                "FIRST_SPARE_COLOUR": FIRST_SPARE_COLOUR,
                "LONGEST_BITMAP_HEADER": LONGEST_HEADER,
                "MODE_OBJECT": forms.mode_object(skins[0]),
            },
        )

    def voice(self, voice: Voice) -> list[int]:
        return [number for tone in voice.tones for number in tone.beep]

    def widgets(self, skin: Skin, form: Form) -> list[Placed]:
        _, ours = forms.native_form(skin.program.ids, form)
        return [Placed(replace(widget, texts=()), index) for widget, index in ours]

    def native_resources(self, skins: Sequence[Skin]) -> dict[str, bytes]:
        deep = [skin for skin in skins if skin.display.plainer]
        arts = {f"{ART_TYPE}.{PALM.displays.index(skin.display)}": deep_art(skin) for skin in deep}
        return forms.native_resources([skins[0], *deep]) | arts

    def executable(self, linked: Linked, program: Program, entries: Mapping[str, bytes]) -> bytes:
        assert isinstance(program, Descriptor)
        native = [
            Resource(name[:4], int(name[5:]), entries[name]) for name in entries if "." in name
        ]
        at = linked.symbols["globals_size"].address
        globals_size = int.from_bytes(linked.image[at : at + 2])
        return prc_file(linked, program.title, program.creator, globals_size, native)
