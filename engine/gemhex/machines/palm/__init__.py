"""Palm OS."""

from gemhex.core.traits import Trait
from gemhex.forms.style import FormStyle
from gemhex.machines.palm.device import PalmDevice
from gemhex.machines.palm.displays import DISPLAYS
from gemhex.machines.palm.metrics import BOLD, STANDARD, TITLE_PADDING, WIDEST_TITLE
from gemhex.shell.machine import Machine

PALM = Machine(
    name="palm",
    traits=Trait.PEN
    | Trait.HARD_KEYS
    | Trait.MENU_BAR
    | Trait.NATIVE_FORMS
    | Trait.SUSPENDS
    | Trait.QUICK_STORAGE
    | Trait.PERSONAL,
    displays=tuple(DISPLAYS.values()),
    form_style=FormStyle(
        system_fonts=(STANDARD, BOLD),
        width=156,
        narrow_width=156,
        tallest=156,
        margin=4,
        top=14,
        foot=1,
        gap=3,
        choice_gap=4,
        item_gap=5,
        control_height=12,
        label_width=54,
        label_drop=0,
        narrowest_button=34,
        button_padding=10,
        picture_multiple=1,
        one_field=False,
        table_lift=1,
        table_gap=0,
        narrow_column=30,
        play_title_room=WIDEST_TITLE.width - TITLE_PADDING,
    ),
    device=PalmDevice,
)
