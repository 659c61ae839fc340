#include "forms.h"
#include "lib/runtime.h"
#include "lib/text.h"
#include "shell/dialog_stack.h"
#include "shell/platform.h"
#include "shell/values.h"
#include "shell/widgets.h"

#define palm (app.machine)

/* The system may call this from a dialog of its own, so the painting waits for our loop. */
static bool handle_form_event(EventType *event) {
    if (event->eType != frmUpdateEvent)
        return false;
    if (event->data[0] == FIRST_FORM_ID + DIALOG_PLAY)
        palm.play_form_spoilt = true;
    else
        palm.dialog_spoilt = true;
    return true;
}

static void draw_value(const Widget *widget) {
    char text[VALUE_ROOM] __attribute__((aligned(2)));
    s16 y = widget->rect.y;
    for (u16 row = 0; value_text(text, widget->target, row); row++, y += SYSTEM_LINE_HEIGHT) {
        s16 length = text_length(text);
        s16 indent = widget->count ? widget->rect.width - SYSTEM_DIGIT_WIDTH * length : 0;
        if (length)
            WinDrawChars(text, length, widget->rect.x + indent, y);
    }
}

static void draw_dialog(void) {
    FrmDrawForm(palm.dialog_form);
    FOR_EACH_WIDGET (widget, palm.dialog)
        if (widget->kind == KIND_VALUE)
            draw_value(widget);
}

static FormType *load_form(u8 dialog, const u8 *choices) {
    FormType *form = FrmInitForm(FIRST_FORM_ID + dialog);
    FrmSetActiveForm(form);
    FrmSetEventHandler(form, handle_form_event);
    FOR_EACH_WIDGET (widget, dialog)
        if (widget->kind == KIND_CHOICE)
            CtlSetValue(FrmGetObjectPtr(form, widget->style + choices[widget->target]), 1);
    return form;
}

static void fill_fields(void) {
    bool first = true;
    FOR_EACH_WIDGET (widget, palm.dialog) {
        if (widget->kind != KIND_FIELD)
            continue;
        const char *text = desk.entries[widget->target];
        if (*text)
            FldInsert(FrmGetObjectPtr(palm.dialog_form, widget->style), text, text_length(text));
        if (first)
            FrmSetFocus(palm.dialog_form, widget->style);
        first = false;
    }
}

void forms_read_fields(void) {
    if (!palm.dialog_form)
        return;
    FOR_EACH_WIDGET (widget, palm.dialog) {
        if (widget->kind != KIND_FIELD)
            continue;
        const char *text = FldGetTextPtr(FrmGetObjectPtr(palm.dialog_form, widget->style));
        memset(desk.entries[widget->target], 0, sizeof *desk.entries);
        if (text)
            text_copy(desk.entries[widget->target], text);
    }
}

void forms_repair(void) {
    if (palm.dialog_form && palm.dialog_spoilt)
        draw_dialog();
    palm.dialog_spoilt = false;
    /* Under a dialog it has to wait: closing that without saved bits asks for it all over again. */
    if (!palm.dialog_form && palm.play_form_spoilt) {
        FrmDrawForm(palm.play_form);
        app.shown.valid = palm.play_form_spoilt = false;
    }
}

void dialog_hide(void) {
    if (!palm.dialog_form)
        return;
    FrmEraseForm(palm.dialog_form);
    FrmDeleteForm(palm.dialog_form);
    FrmSetActiveForm(palm.play_form);
    palm.dialog_form = NULL;
    /* If the system had no memory to save what was beneath, it would say so too late. */
    palm.play_form_spoilt |= desk.depth != 0;
    forms_repair();
}

void dialog_present(bool fresh) {
    if (!fresh || !desk.depth)
        return;
    palm.dialog = desk_dialog();
    palm.dialog_form = load_form(palm.dialog, desk.draft);
    draw_dialog();
    fill_fields();
}

void forms_open(void) {
    palm.play_form = load_form(DIALOG_PLAY, desk.choices);
    FrmDrawForm(palm.play_form);
}

void forms_close(void) {
    dialog_hide();
    FrmEraseForm(palm.play_form);
    FrmDeleteForm(palm.play_form);
}
