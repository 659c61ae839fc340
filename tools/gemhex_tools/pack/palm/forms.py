"""Our forms as the Palm's native resources: forms, the menu bar, pictures and icons."""

from collections.abc import Sequence
from dataclasses import replace
from importlib.metadata import version

from gemhex.core.geometry import Rect
from gemhex.core.ids import Ids
from gemhex.core.shell_ids import Choice, Dialog
from gemhex.forms.form import Form, Kind, Widget
from gemhex.forms.menus import title_width
from gemhex.graphics.palette import Style
from gemhex.machines.palm.metrics import BOLD, LINE_HEIGHT
from gemhex.shell.descriptor_checks import MOST_OPTIONS
from gemhex.shell.skin import Skin
from gemhex_tools.formats import palm_ui as ui
from gemhex_tools.pack.palm.pictures import family

FIRST_FORM_ID = 1000
FIRST_ACTION_ID = 2000  # of a button, or a menu item
FIRST_CHOICE_ID = 3000
IDS_A_CHOICE = MOST_OPTIONS
_FIRST_FIELD_ID, _FIRST_LABEL_ID, _FIRST_PICTURE_ID = 4000, 5000, 6000
_MENU_ID = 1000


def _objects(ids: Ids, widget: Widget, count: int) -> list[ui.FormObject]:
    x, y, _, _ = widget.rect
    if widget.kind is Kind.TEXT:
        text, bold = "\r".join(widget.texts), widget.style is Style.HEADER
        return [ui.Label(_FIRST_LABEL_ID + count, x, y, text, int(bold))]
    if widget.kind is Kind.BUTTON:
        return [
            ui.Button(FIRST_ACTION_ID + ids.number(widget.target), widget.rect, widget.texts[0])
        ]
    if widget.kind is Kind.CHOICE:
        choice = ids.number(widget.target)
        first = FIRST_CHOICE_ID + IDS_A_CHOICE * choice
        return [
            ui.PushButton(first + option, widget.option_rect(option), text, choice + 1)
            for option, text in enumerate(widget.texts)
        ]
    if widget.kind is Kind.FIELD:
        length = widget.target.role.length
        return [ui.Field(_FIRST_FIELD_ID + ids.number(widget.target), widget.rect, length)]
    return []


def native_form(ids: Ids, form: Form) -> tuple[ui.Form, list[tuple[Widget, int]]]:
    """Also the widgets that our code looks after, each with the index of its first object."""
    modal = form.dialog is not Dialog.PLAY
    objects: list[ui.FormObject] = [ui.Title(form.title)]
    ours = []
    for widget in form.widgets:
        widget = replace(widget, rect=widget.rect.moved(-form.rect.x, -form.rect.y))
        if widget.kind is Kind.TILE and modal:
            objects.append(ui.FormBitmap(*widget.rect[:2], _FIRST_PICTURE_ID + widget.target))
            continue
        if widget.kind not in (Kind.TEXT, Kind.BUTTON):
            ours.append((widget, len(objects)))
        objects += _objects(ids, widget, len(objects))
    if form.of_kind(Kind.FIELD):
        objects.append(ui.GraffitiShift(form.rect.width - 11, form.rect.height - 14))
    menu = 0 if modal else _MENU_ID
    return ui.Form(FIRST_FORM_ID + ids.number(form.dialog), form.rect, modal, objects, menu), ours


def mode_object(skin: Skin) -> int:
    """The index of the first of the play screen's two push buttons, or 0 if it has none."""
    _, ours = native_form(skin.program.ids, skin.ui.forms[Dialog.PLAY])
    return next((index for widget, index in ours if widget.target is Choice.MODE), 0)


def _menu_bar(skin: Skin) -> ui.MenuBar:
    menus, ids, x = [], skin.program.ids, 4
    for title, items in skin.ui.menus.items():
        width = max(BOLD.width(item.text) for item in items) + 28  # with the shortcut
        bounds = Rect(min(x + 2, 157 - width), 14, width, LINE_HEIGHT * len(items))
        entries = [
            ui.MenuItem(FIRST_ACTION_ID + ids.number(i.action), i.text, i.shortcut) for i in items
        ]
        menus.append(ui.PullDown(title, Rect(x, 0, title_width(BOLD, title), 12), bounds, entries))
        x += title_width(BOLD, title)
    return ui.MenuBar(menus)


def native_resources(skins: Sequence[Skin]) -> dict[str, bytes]:
    """By names like tFRM.1000. Only the pictures differ between the skins."""
    skin = skins[0]
    resources = {
        f"MBAR.{_MENU_ID}": ui.write_menu(_menu_bar(skin)),
        "tAIB.1000": family(skins, skin.sheets["icon"].first, is_icon=True),
        "tAIB.1001": family(skins, skin.sheets["icon-small"].first, is_icon=True),
        "tver.1": version("gemhex").removesuffix(".0").encode() + b"\0",
    }
    for form in skin.ui.forms.values():
        native, _ = native_form(skin.program.ids, form)
        resources[f"tFRM.{native.id}"] = ui.write_form(native)
        for each in native.objects:
            if isinstance(each, ui.FormBitmap):
                tile = each.resource_id - _FIRST_PICTURE_ID
                resources[f"Tbmp.{each.resource_id}"] = family(skins, tile)
    return resources
