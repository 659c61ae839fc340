"""What a Palm game asks of the system: forms, texts, settings and tones."""

from gemhex.core.ids import SoundId
from gemhex.forms.form import Kind
from gemhex.machines.palm.device import PalmDevice
from gemhex_tools.compare.difference import Mismatch
from gemhex_tools.emulators.base import PalmEmulator
from gemhex_tools.emulators.palm_standin import PalmStandIn
from gemhex_tools.pack.palm.forms import FIRST_CHOICE_ID, FIRST_FORM_ID, IDS_A_CHOICE


def mismatches(device: PalmDevice, emulator: PalmEmulator, sounds: list[SoundId]) -> list[Mismatch]:
    form, number = device.form, device.skin.program.ids.number
    beeps = [tone.beep for sound in sounds for tone in device.skin.sounds[sound].tones]
    pairs = [Mismatch("the open form", FIRST_FORM_ID + number(form.dialog), emulator.active_form())]
    if emulator.hears_tones:
        audible = [beep for beep in beeps if beep[0]]
        pairs.append(Mismatch("the sound", audible, emulator.take_tones()))
    if isinstance(emulator, PalmStandIn):
        chosen = {
            FIRST_CHOICE_ID + IDS_A_CHOICE * number(widget.target) + device.chosen(widget)
            for widget in form.of_kind(Kind.CHOICE)
            if device.chosen(widget) < widget.count
        }
        lit = {control for control, on in emulator.control_values().items() if on}
        entries = [device.app.dialogs.entries[each.target] for each in form.of_kind(Kind.FIELD)]
        pairs += [
            Mismatch("the dialog's text", device.written(), emulator.texts()),
            Mismatch("the chosen options", chosen, lit),
            Mismatch("the fields", entries, list(emulator.field_texts().values())),
        ]
    return [pair for pair in pairs if pair.expected != pair.actual]
