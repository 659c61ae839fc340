/* Draws dialogs, and the buttons of the play screen. */
#include "background.h"
#include "boxes.h"
#include "controls.h"
#include "lib/runtime.h"
#include "lib/text.h"
#include "line.h"
#include "pointer.h"
#include "shell/dialog_stack.h"
#include "shell/draw.h"
#include "shell/values.h"
#include "shell/widgets.h"

/* A control's state is its option or the length of its text, and these. */
enum { DRAWN = 0x80, FOCUSED = 0x40 };
/* Two units on either side of a label, less the gap after its last letter. */
enum { SPARE_FOR_BEVELS = 3 };

static void draw_lines(const char *text, s16 x, s16 y, u8 style) {
    for (; *(text = line_on_face(text, x, y, style)); text++)
        y += LINE_HEIGHT;
}

static __attribute__((noinline)) void draw_value(const Widget *widget) {
    char text[VALUE_ROOM] __attribute__((aligned(2)));
    int x = widget->rect.x, y = widget->rect.y, row = widget->text, end = row + widget->count;
    int new_row = widget->count > 1 ? row + app.dialogs.new_place - 1 : -1;
    for (; row < end; row++, y += LINE_HEIGHT) {
        value_text(text, widget->target, row);
        u8 style = row == new_row ? STYLE_ACCENT : widget->style;
        s16 indent = 0;
        if (widget->padding == PADDING_BLANKS_BEFORE)
            indent = widget->rect.width - line_width(text);
        /* One that is too wide may run into the column before. */
        const char *rest = indent < 0 ? gfx_line(text, x + indent, y, style)
                                      : line_on_face(text, x + indent, y, style);
        if (*rest)
            draw_text(rest + 1, x + indent, y + LINE_HEIGHT, style);
    }
}

static __attribute__((noinline)) void draw_field(const Widget *field) {
    const char *text = app.dialogs.entries[field->target];
    s16 x = field->rect.x + 4, y = field->rect.y + (field->rect.height - CAPITAL_HEIGHT) / 2;
    gfx_box(&field->rect, STYLE_FIELD);
    draw_text(text, x, y, STYLE_FIELD);
    draw_text("_", x + draw_width(text), y, STYLE_FIELD);
}

/* Centred. Returns the next option's. */
INLINE const char *draw_label(const char *text, const Rect *rect, u8 style) {
    s16 spare = rect->width - line_width(text), x = rect->x + ((spare + 1) >> 1);
    s16 y = rect->y + ((rect->height - CAPITAL_HEIGHT) >> 1);
    bool on_face = app.machine.dialog != DIALOG_PLAY && spare >= SPARE_FOR_BEVELS;
    return 1 + (on_face ? line_on_face(text, x, y, style) : gfx_line(text, x, y, style));
}

static __attribute__((noinline)) void draw_options(const Widget *control, u16 down) {
    const char *text = &texts[control->text];
    Rect rect = control->count > 1 ? option_rect(control, 0) : control->rect;
    for (u16 option = 0; option < control->count; option++, rect.x += rect.width + 1) {
        u8 style = option == down ? STYLE_PRESSED : STYLE_BUTTON;
        gfx_box(&rect, style);
        text = draw_label(text, &rect, style);
    }
}

INLINE bool would_wait(const Rect *rect) {
    return pointer_is_in_rows(rect->y, rect->height) &&
           pointer_would_wait(rect->x, rect->y, rect->width, rect->height);
}

/* Draws the controls and fields whose state has changed. With `many` to draw, those that would have
   to wait are left out; returns whether there were any. */
static __attribute__((noinline)) bool update_controls(u8 dialog, bool many) {
    bool some_left = false;
    const Inks *styles = screen.art.styles;
    u8 *drawn = &app.machine.control_states[form_starts[dialog]];
    FOR_EACH_WIDGET (widget, dialog) {
        u8 *before = drawn++;
        if (widget->kind != KIND_FIELD && !is_control(widget))
            continue;
        if (many && would_wait(&widget->rect)) {
            some_left = true;
            continue;
        }
        u8 content = widget->kind == KIND_FIELD ? text_length(app.dialogs.entries[widget->target])
                     : widget->kind == KIND_CHOICE ? shown_choices()[widget->target]
                                                   : widget != app.machine.pressed;
        bool focused = dialog != DIALOG_PLAY && widget == app.machine.focus;
        u8 state = DRAWN | (focused ? FOCUSED : 0) | content, changes = state ^ *before;
        *before = state;
        if (changes & FOCUSED)
            box_ring(&widget->rect,
                     focused ? &styles[STYLE_FOCUS].outline : &styles[STYLE_DIALOG].face);
        if (changes & ~FOCUSED && widget->kind == KIND_FIELD)
            draw_field(widget);
        else if (changes & ~FOCUSED)
            draw_options(widget, content);
    }
    return some_left;
}

static void draw_dialog(u8 dialog) {
    memset(&app.machine.control_states[form_starts[dialog]], 0,
           form_starts[dialog + 1] - form_starts[dialog]);
    FOR_EACH_WIDGET (widget, dialog) {
        if (widget->kind == KIND_BOX)
            gfx_box(&widget->rect, widget->style);
        else if (widget->kind == KIND_TEXT)
            draw_lines(&texts[widget->text], widget->rect.x, widget->rect.y, widget->style);
        else if (widget->kind == KIND_TILE)
            gfx_tile(widget->target, widget->rect.x, widget->rect.y);
        else if (IS_GAME && widget->kind == KIND_VALUE)
            draw_value(widget);
    }
}

/* If another follows, it stays until something is drawn, since that one may cover most of it. */
void dialog_hide(void) {
    if (IS_GAME && !app.dialogs.depth)
        background_uncover();
    else if (!IS_GAME && app.machine.dialog != DIALOG_PLAY)
        gfx_backdrop();
    app.machine.dialog = DIALOG_PLAY;
    controls_reset();
}

static void present_dialog(bool fresh) {
    if (fresh)
        app.machine.dialog = dialog_on_top();
    if (IS_GAME && fresh)
        background_cover(&forms[app.machine.dialog].rect);
    if (IS_GAME)
        background_paused = true;
    if (fresh)
        draw_dialog(app.machine.dialog);
    if (update_controls(app.machine.dialog, fresh))
        update_controls(app.machine.dialog, false);
    if (IS_GAME)
        background_paused = false;
}

void dialog_present(bool fresh) {
    /* Most clicks are on the board, and in a hurry. */
    bool stale = app.machine.pressed || app.machine.play_buttons_stale;
    if (app.dialogs.depth ? fresh && stale : fresh || stale)
        update_controls(DIALOG_PLAY, false);
    if (app.dialogs.depth)
        present_dialog(fresh);
    app.machine.play_buttons_stale = app.machine.pressed && !app.dialogs.depth;
    gfx_flush();
}
