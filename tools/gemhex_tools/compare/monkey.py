"""Input with no plan, in the manner of POSE's Gremlins."""

from random import Random

from gemhex.core.charset import ASCII, BEYOND_ASCII
from gemhex.core.geometry import Rect
from gemhex.core.inputs import NAMED_KEYS, Buttons, Key, KeyMove, KeyName
from gemhex.core.traits import Trait
from gemhex.forms.form import Kind
from gemhex.machines.atari.charset import CHARACTERS
from gemhex.machines.palm.device import PalmDevice
from gemhex.machines.palm.metrics import TITLE_BAR
from gemhex.play.device import Device
from gemhex.play.operator import Steps
from gemhex.play.steps import Burst, ButtonStep, PointerStep, RawStep, SystemStep
from gemhex.storage.envelope import FileKind

# With more of the accents, which join the letter after them.
_ST_KEYS = [each for each in BEYOND_ASCII if each in CHARACTERS] + list("^¨aeo" * 5)


class Monkey:
    def __init__(
        self, device: Device, random: Random, stand_in: bool, title_opens_menu: bool = False
    ) -> None:
        self.device = device
        self.random = random
        self.stand_in = stand_in
        self.title_opens_menu = title_opens_menu
        self.pen = device.app.has(Trait.PEN)

    def _system_areas(self) -> list[Rect]:
        """A real Palm OS opens its menu or selects text here, which the oracle does not model."""
        if not self.device.app.has(Trait.NATIVE_FORMS):
            return []
        if self.stand_in:
            return [TITLE_BAR] if self.title_opens_menu else []
        forms = self.device.skin.ui.forms.values()
        return [TITLE_BAR, *(field.rect for form in forms for field in form.of_kind(Kind.FIELD))]

    def _spot(self) -> tuple[int, int]:
        """Any pixel, but often one on or just beside a control."""
        random, (width, height) = self.random, self.device.skin.screen.size
        parts = [part for widget in self.device.form.widgets for part in widget.parts()]
        near_control = random.random() < (0.7 if self.device.app.dialogs else 0.1)
        area = random.choice(parts).grown(2) if near_control else Rect(0, 0, width, height)
        x = min(max(area.x + random.randrange(area.width), 0), width - 1)
        y = min(max(area.y + random.randrange(area.height), 0), height - 1)
        return self._spot() if any(a.holds(x, y) for a in self._system_areas()) else (x, y)

    def _pointer_step(self, verb: str) -> PointerStep:
        buttons = [Buttons.LEFT] * 3 + [Buttons.RIGHT] * 2 + [Buttons.BOTH]
        plain = self.pen or verb == "move"
        return PointerStep(
            verb, *self._spot(), Buttons.LEFT if plain else self.random.choice(buttons)
        )

    def _key(self) -> Key:
        random = self.random
        named = [NAMED_KEYS["backspace"]] if self.pen else list(NAMED_KEYS.values())
        roll = random.random()
        if roll < 0.5:
            return Key(random.choice(named))
        rarer = BEYOND_ASCII if self.pen else _ST_KEYS
        return Key.of(random.choice(ASCII if roll < 0.85 else rarer))

    def _button(self) -> ButtonStep:
        """Also repeats and releases that follow no press."""
        name = self.random.choice([*KeyName, KeyName.CENTRE])
        return ButtonStep(name, self.random.choice((None, None, None, *KeyMove)))

    def _buttons(self) -> Burst:
        """Often the same one, to reach an edge."""
        random = self.random
        if random.random() < 0.2:
            return Burst((self._button(),) * random.randint(2, 10))
        if random.random() < 0.15:
            return Burst((ButtonStep(KeyName.CENTRE, KeyMove.PRESS),))
        return Burst(tuple(self._button() for _ in range(random.choice((1, 1, 1, 4)))))

    def _with_centre_down(self) -> RawStep:
        tap = Burst((self._pointer_step("click"),))
        others: list[RawStep] = [self._buttons(), tap, SystemStep("switch")]
        release = Burst((ButtonStep(KeyName.CENTRE, KeyMove.RELEASE),))
        usual: list[RawStep] = [SystemStep("wait", "1"), release]
        return self.random.choice(usual * 4 + others)

    def _system_step(self) -> SystemStep:
        random, items = self.random, self.device.skin.ui.menu_items()
        choices = [SystemStep("switch"), SystemStep("wait", "1")] * 2
        choices.append(SystemStep("spoil", random.choice(list(FileKind)).key))
        if self.stand_in:
            choices.append(SystemStep("disk", random.choice(("full", "ok", "ok"))))
        if items:
            choices += [SystemStep("menu", item.text.lower()) for item in items]
            choices += [SystemStep("shortcut", random.choice(items).shortcut.lower())] * 4
            choices.append(SystemStep("menu", "none"))
        return random.choice(choices)

    def events(self, count: int) -> Steps:
        random = self.random
        palm = self.device if isinstance(self.device, PalmDevice) else None
        for _ in range(count):
            roll = random.random()
            if not self.device.app.running:
                yield SystemStep("switch")
            elif self.device.pointer.buttons and (self.pen or roll < 0.7):
                roll = random.random()
                if roll < 0.1:
                    yield SystemStep("wait", "1")
                elif roll < 0.15 and palm and palm.pen_on_board:
                    yield self._buttons()
                else:
                    yield Burst(
                        (self._pointer_step("move") if roll < 0.4 else PointerStep("release"),)
                    )
            elif palm and palm.keys.centre_is_down:
                yield self._with_centre_down()
            elif palm and random.random() < 0.3:
                yield self._buttons()
            elif roll < 0.5:
                yield Burst((self._pointer_step("click"),))
            elif roll < 0.7:
                yield Burst((self._pointer_step("press"),))
            elif roll < 0.76:
                yield Burst(tuple(self._pointer_step("click") for _ in range(random.randint(2, 6))))
            elif roll < 0.8:
                yield Burst(tuple(self._key() for _ in range(random.randint(2, 6))))
            elif roll < (0.88 if self.pen else 0.98):
                yield Burst((self._key(),))
            else:
                yield self._system_step()
