/* Draws dialogs, and the buttons of the play screen. */
#include "boxes.h"
#include "controls.h"
#include "lib/runtime.h"
#include "lib/text.h"
#include "shell/dialog_stack.h"
#include "shell/draw.h"
#include "shell/values.h"
#include "shell/widgets.h"

/* A control's state is its option or the length of its text, and these. */
enum { DRAWN = 0x80, FOCUSED = 0x40 };

/* The chooser shares 512 KB with a game, and paints its backdrop again instead. */
static u32 under_dialog[IS_GAME ? SCREEN_BYTES / 4 : 1];

static void draw_value(const Widget *widget) {
    char text[VALUE_ROOM] __attribute__((aligned(2)));
    s16 y = widget->rect.y;
    for (u16 row = 0; row < widget->count; row++, y += LINE_HEIGHT) {
        value_text(text, widget->target, widget->text + row);
        bool is_new = widget->count > 1 && row + 1 == app.dialogs.new_place;
        s16 indent = 0;
        if (widget->padding == PADDING_BLANKS_BEFORE)
            indent = widget->rect.width - draw_width(text);
        draw_text(text, widget->rect.x + indent, y, is_new ? STYLE_ACCENT : widget->style);
    }
}

static void draw_field(const Widget *field) {
    const char *text = app.dialogs.entries[field->target];
    s16 x = field->rect.x + 4, y = field->rect.y + (field->rect.height - CAPITAL_HEIGHT) / 2;
    gfx_box(&field->rect, STYLE_FIELD);
    draw_text(text, x, y, STYLE_FIELD);
    draw_text("_", x + draw_width(text), y, STYLE_FIELD);
}

static void draw_options(const Widget *control, u16 down) {
    const char *text = &texts[control->text];
    for (u16 option = 0; option < control->count; option++, text += text_length(text) + 1) {
        Rect rect = option_rect(control, option);
        u8 style = option == down ? STYLE_PRESSED : STYLE_BUTTON;
        gfx_box(&rect, style);
        draw_centred(text, &rect, style);
    }
}

/* Draws the controls and fields whose state has changed. */
static void update_controls(u8 dialog) {
    const Inks *styles = screen.art.styles;
    u8 *drawn = &app.machine.control_states[form_starts[dialog]];
    FOR_EACH_WIDGET (widget, dialog) {
        u8 *before = drawn++;
        if (widget->kind != KIND_FIELD && !is_control(widget))
            continue;
        u8 content = widget->kind == KIND_FIELD ? text_length(app.dialogs.entries[widget->target])
                     : widget->kind == KIND_CHOICE ? shown_choices()[widget->target]
                                                   : widget != app.machine.pressed;
        bool focused = dialog != DIALOG_PLAY && widget == app.machine.focus;
        u8 state = DRAWN | (focused ? FOCUSED : 0) | content, changes = state ^ *before;
        *before = state;
        if (changes & ~FOCUSED && widget->kind == KIND_FIELD)
            draw_field(widget);
        else if (changes & ~FOCUSED)
            draw_options(widget, content);
        if (changes & FOCUSED)
            box_ring(&widget->rect,
                     focused ? styles[STYLE_FOCUS].outline : styles[STYLE_DIALOG].face);
    }
}

static void draw_dialog(u8 dialog) {
    if (IS_GAME)
        box_keep_under(&forms[dialog].rect, under_dialog);
    memset(&app.machine.control_states[form_starts[dialog]], 0,
           form_starts[dialog + 1] - form_starts[dialog]);
    FOR_EACH_WIDGET (widget, dialog) {
        if (widget->kind == KIND_BOX)
            gfx_box(&widget->rect, widget->style);
        else if (widget->kind == KIND_TEXT)
            draw_text(&texts[widget->text], widget->rect.x, widget->rect.y, widget->style);
        else if (widget->kind == KIND_TILE)
            gfx_tile(widget->target, widget->rect.x, widget->rect.y);
        else if (IS_GAME && widget->kind == KIND_VALUE)
            draw_value(widget);
    }
}

void dialog_hide(void) {
    if (app.machine.dialog != DIALOG_PLAY && IS_GAME)
        box_restore_under(&forms[app.machine.dialog].rect, under_dialog);
    else if (app.machine.dialog != DIALOG_PLAY)
        gfx_backdrop();
    app.machine.dialog = DIALOG_PLAY;
    controls_reset();
}

void dialog_present(bool fresh) {
    if (fresh && app.dialogs.depth) {
        update_controls(DIALOG_PLAY);
        app.machine.dialog = dialog_on_top();
        draw_dialog(app.machine.dialog);
    }
    /* Most clicks are on the board, and in a hurry. */
    if (fresh || app.dialogs.depth || app.machine.pressed || app.machine.play_buttons_stale)
        update_controls(app.machine.dialog);
    app.machine.play_buttons_stale = app.machine.pressed != NULL;
    gfx_flush();
}
