"""Which entry of the Palm's menu a script means."""

from gemhex.core.errors import InputError
from gemhex.core.ids import Command
from gemhex.play.steps import SystemStep
from gemhex.shell.skin import Skin
from gemhex_tools.pack.resources import load_skin


def _actions(skin: Skin, verb: str) -> dict[str, Command]:
    return {
        (item.text if verb == "menu" else item.shortcut).lower(): item.action
        for item in skin.ui.menu_items()
    }


def as_shown(skin: Skin, step: SystemStep) -> SystemStep:
    """A script may name an entry in English, whatever the language of the build."""
    if step.verb != "menu" or step.argument in (shown := _actions(skin, "menu")):
        return step
    meant = _actions(load_skin(skin.descriptor, skin.screen), "menu").get(step.argument)
    return next((SystemStep("menu", name) for name in shown if shown[name] == meant), step)


def action_of(skin: Skin, step: SystemStep) -> Command | None:
    """Of a `menu` or a `shortcut` step. `menu none` has no action."""
    actions = _actions(skin, step.verb)
    if step.argument not in actions and step != SystemStep("menu", "none"):
        raise InputError(f"{step.verb} takes one of: {', '.join(actions)}")
    return actions.get(step.argument)
