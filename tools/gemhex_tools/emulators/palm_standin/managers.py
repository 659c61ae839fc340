"""One launch of the program: the managers, put together."""

from collections import Counter

from gemhex_tools.emulators.palm.application import Application
from gemhex_tools.emulators.palm_standin.calls import Heap, Sleeping
from gemhex_tools.emulators.palm_standin.canvas import Canvas
from gemhex_tools.emulators.palm_standin.databases import Databases
from gemhex_tools.emulators.palm_standin.dispatch import Dispatch
from gemhex_tools.emulators.palm_standin.events import Events
from gemhex_tools.emulators.palm_standin.fields import Fields
from gemhex_tools.emulators.palm_standin.forms import Forms
from gemhex_tools.emulators.palm_standin.machine import CODE_START, Machine
from gemhex_tools.emulators.palm_standin.memory import Memory
from gemhex_tools.emulators.palm_standin.menus import Menus
from gemhex_tools.emulators.palm_standin.models import Model
from gemhex_tools.emulators.palm_standin.processor import Processor
from gemhex_tools.emulators.palm_standin.screen import Screen
from gemhex_tools.emulators.palm_standin.services import Device, Launch, Services
from gemhex_tools.emulators.palm_standin.store import Store
from gemhex_tools.emulators.palm_standin.windows import Windows


class Managers:
    def __init__(
        self,
        machine: Machine,
        application: Application,
        model: Model,
        device: Device,
        store: Store,
        heap: Heap,
        counts: Counter[str],
        launch_code: int,
    ) -> None:
        self.canvas = canvas = Canvas(model.depth, model.scale)
        self.processor = Processor(machine, device.version, counts)
        windows = Windows(machine, canvas)
        self.events = events = Events(machine, device, windows)
        self.forms = forms = Forms(machine, application, device, heap, canvas, windows, events)
        self.menus = Menus(
            machine, application, device.version, heap, canvas, windows, events, forms
        )
        fields = Fields(machine, events, forms)
        dispatch = Dispatch(self.processor, device.version, events, forms, fields)
        launch = Launch(machine, launch_code, application.globals_size)
        databases = Databases(machine, store, application)
        screen, memory = Screen(machine, model, canvas, forms), Memory(machine, heap)
        self.processor.offer(launch, Services(machine, device), databases, screen, memory)
        self.processor.offer(windows, events, forms, self.menus, fields, dispatch)
        self._owners: tuple[Databases | Forms | Launch | Screen | Memory, ...] = (
            databases,
            forms,
            launch,
            screen,
            memory,
        )

    def run(self, stack_pointer: int) -> Sleeping[int]:
        self.processor.spoil_registers()
        result = yield from self.processor.run(CODE_START, stack_pointer)
        for owner in self._owners:
            owner.check_tidy()
        return result
