#include "forms.h"
#include "lib/runtime.h"
#include "lib/text.h"
#include "shell/dialog_stack.h"
#include "shell/platform.h"
#include "shell/values.h"
#include "shell/widgets.h"

/* The system may call this from a dialog of its own, so the painting waits for our loop. */
static bool handle_form_event(EventType *event) {
    if (event->eType != frmUpdateEvent)
        return false;
    if (event->data[0] == FIRST_FORM_ID + DIALOG_PLAY)
        app.machine.play_form_spoilt = true;
    else
        app.machine.dialog_spoilt = true;
    return true;
}

static void draw_value(const Widget *widget) {
    char text[VALUE_ROOM] __attribute__((aligned(2)));
    s16 y = widget->rect.y;
    for (u16 row = 0; row < widget->count; row++, y += SYSTEM_LINE_HEIGHT) {
        value_text(text, widget->target, widget->text + row);
        s16 length = text_length(text), indent = 0;
        if (widget->padding == PADDING_BLANKS_BEFORE)
            indent = widget->rect.width - SYSTEM_DIGIT_WIDTH * length;
        if (length)
            WinDrawChars(text, length, widget->rect.x + indent, y);
    }
}

static void draw_dialog(void) {
    FrmDrawForm(app.machine.dialog_form);
    FOR_EACH_WIDGET (widget, app.machine.dialog)
        if (widget->kind == KIND_VALUE)
            draw_value(widget);
}

static FormType *load_form(u8 dialog, const u8 *choices) {
    FormType *form = FrmInitForm(FIRST_FORM_ID + dialog);
    FrmSetActiveForm(form);
    FrmSetEventHandler(form, handle_form_event);
    FOR_EACH_WIDGET (widget, dialog)
        if (widget->kind == KIND_CHOICE && choices[widget->target] < widget->count)
            CtlSetValue(FrmGetObjectPtr(form, widget->object + choices[widget->target]), 1);
    return form;
}

static void fill_fields(void) {
    bool first = true;
    FOR_EACH_WIDGET (widget, app.machine.dialog) {
        if (widget->kind != KIND_FIELD)
            continue;
        const char *text = app.dialogs.entries[widget->target];
        if (*text)
            FldInsert(FrmGetObjectPtr(app.machine.dialog_form, widget->object), text,
                      text_length(text));
        if (first)
            FrmSetFocus(app.machine.dialog_form, widget->object);
        first = false;
    }
}

void forms_read_fields(void) {
    if (!app.machine.dialog_form)
        return;
    FOR_EACH_WIDGET (widget, app.machine.dialog) {
        if (widget->kind != KIND_FIELD)
            continue;
        const char *text = FldGetTextPtr(FrmGetObjectPtr(app.machine.dialog_form, widget->object));
        memset(app.dialogs.entries[widget->target], 0, sizeof *app.dialogs.entries);
        if (text)
            text_copy(app.dialogs.entries[widget->target], text);
    }
}

void forms_repair(void) {
    if (app.machine.dialog_form && app.machine.dialog_spoilt)
        draw_dialog();
    app.machine.dialog_spoilt = false;
    /* Under a dialog it has to wait: closing that without saved bits asks for it all over again. */
    if (!app.machine.dialog_form && app.machine.play_form_spoilt) {
        FrmDrawForm(app.machine.play_form);
        app.shown.valid = app.machine.play_form_spoilt = false;
    }
}

void dialog_hide(void) {
    if (!app.machine.dialog_form)
        return;
    FrmEraseForm(app.machine.dialog_form);
    FrmDeleteForm(app.machine.dialog_form);
    FrmSetActiveForm(app.machine.play_form);
    app.machine.dialog_form = NULL;
    /* If the system had no memory to save what was beneath, it would say so too late. */
    app.machine.play_form_spoilt |= app.dialogs.depth != 0;
    forms_repair();
}

void dialog_present(bool fresh) {
    if (!fresh || !app.dialogs.depth)
        return;
    app.machine.dialog = dialog_on_top();
    app.machine.dialog_form = load_form(app.machine.dialog, app.dialogs.draft);
    draw_dialog();
    fill_fields();
}

void forms_open(void) {
    app.machine.play_form = load_form(DIALOG_PLAY, app.choices);
    FrmDrawForm(app.machine.play_form);
}

void forms_switch_mode(void) {
    if (!MODE_OBJECT)
        return;
    u8 mode = app.choices[CHOICE_MODE] ^= 1;
    app.saver.preferences_changed = true;
    /* CtlSetValue need not release the other button of the group. */
    for (u16 option = 0; option < 2; option++)
        CtlSetValue(FrmGetObjectPtr(app.machine.play_form, MODE_OBJECT + option), option == mode);
}

void forms_close(void) {
    dialog_hide();
    FrmEraseForm(app.machine.play_form);
    FrmDeleteForm(app.machine.play_form);
}
