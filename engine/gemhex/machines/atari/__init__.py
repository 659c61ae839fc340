"""The Atari ST."""

from gemhex.core.traits import Trait
from gemhex.forms.style import FormStyle
from gemhex.machines.atari.charset import strokes
from gemhex.machines.atari.device import AtariDevice
from gemhex.machines.atari.displays import COLOUR_MONITOR, MONO_MONITOR
from gemhex.shell.machine import Machine

ATARI = Machine(
    name="atari",
    traits=Trait.KEYBOARD | Trait.MUSIC | Trait.TITLE_SCREEN | Trait.REMOVABLE_DISK,
    displays=(COLOUR_MONITOR, MONO_MONITOR),
    form_style=FormStyle(
        system_fonts=None,
        width=240,
        narrow_width=144,
        tallest=196,
        margin=8,
        top=20,
        foot=4,
        gap=4,
        choice_gap=4,
        item_gap=2,
        control_height=14,
        label_width=68,
        label_drop=3,
        narrowest_button=48,
        button_padding=14,
        picture_multiple=16,
        one_field=True,
        table_lift=0,
        table_gap=3,
        narrow_column=40,
    ),
    device=AtariDevice,
    strokes=strokes,
)
