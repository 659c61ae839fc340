#include "controls.h"
#include "lib/arithmetic.h"
#include "lib/text.h"
#include "shell/dialog_stack.h"
#include "shell/draw.h"
#include "shell/slots.h"
#include "shell/widgets.h"

Rect option_rect(const Widget *control, u16 option) {
    Rect rect = control->rect;
    rect.width = divide(rect.width + 1, control->count) - 1;
    rect.x += multiply(option, rect.width + 1);
    return rect;
}

static const Widget *first_of_kind(u8 kind) {
    FOR_EACH_WIDGET (widget, dialog_on_top())
        if (widget->kind == kind)
            return widget;
    return NULL;
}

void controls_reset(void) {
    app.machine.focus = first_of_kind(KIND_BUTTON);
    app.machine.pressed = NULL;
}

static const Widget *control_at(s16 x, s16 y, u16 *option) {
    FOR_EACH_WIDGET (widget, dialog_on_top()) {
        if (!is_control(widget) || !rect_holds(&widget->rect, x, y))
            continue;
        for (*option = 0; *option < widget->count; ++*option) {
            Rect rect = option_rect(widget, *option);
            if (rect_holds(&rect, x, y))
                return widget;
        }
    }
    return NULL;
}

/* The board acts on the press, and a button on the release. */
static void handle_buttons(const Event *event) {
    u8 buttons = event->buttons, went_down = buttons & ~app.machine.buttons;
    u16 option;
    const Widget *control = control_at(event->x, event->y, &option), *pressed = app.machine.pressed;
    app.machine.dragging &= buttons == app.machine.buttons;
    if (HAS_DRAGS && app.machine.dragging)
        app_drag_to(slot_at(event->x, event->y));
    app.machine.buttons = buttons;
    app.machine.escaped &= !went_down;
    if (pressed) {
        if (buttons & BUTTON_LEFT)
            return;
        app.machine.pressed = NULL;
        if (control == pressed)
            app_act(pressed->target);
    } else if (!went_down) {
        return;
    } else if (control && buttons == BUTTON_LEFT) {
        app.machine.focus = control;
        if (control->kind == KIND_BUTTON)
            app.machine.pressed = control;
        else
            choose_option(control->target, option);
    } else if (app.dialogs.depth) {
        app_act(forms[dialog_on_top()].clicks[went_down == BUTTON_RIGHT]);
    } else if (IS_GAME) {
        u8 gesture = buttons == BUTTON_LEFT ? GESTURE_PRIMARY : GESTURE_SECONDARY;
        if (buttons == BUTTONS_BOTH)
            gesture = GESTURE_BOTH;
        app.machine.dragging = app_point(gesture, event->x, event->y) && buttons == BUTTON_RIGHT;
    }
}

/* TOS has no dead keys. 0 if the two make no letter. */
static u8 joined(u8 accent, u8 letter) {
    for (const u8 *row = joined_letters; row < joined_letters + sizeof joined_letters; row += 3)
        if (row[0] == accent && row[1] == letter)
            return row[2];
    return 0;
}

static void type_into(const Widget *field, u8 key) {
    char *text = app.dialogs.entries[field->target];
    u16 length = text_length(text);
    u8 accented = length ? joined(text[length - 1], key) : 0;
    if (accented) {
        text[length - 1] = accented;
        app.machine.control_states[field - widgets] = 0; /* its length shows no change */
    } else if (key == KEY_BACKSPACE && length) {
        text[length - 1] = 0;
    } else if (key != KEY_BACKSPACE && length < field->count) {
        text[length] = key;
    }
}

static void move_focus(s16 by) {
    u8 dialog = dialog_on_top();
    const Widget *first = &widgets[form_starts[dialog]], *end = &widgets[form_starts[dialog + 1]];
    do {
        app.machine.focus += by;
        app.machine.focus = app.machine.focus < first  ? end - 1
                            : app.machine.focus == end ? first
                                                       : app.machine.focus;
    } while (!is_control(app.machine.focus));
}

static void handle_dialog_key(u8 key) {
    const Widget *field = first_of_kind(KIND_FIELD), *focus = app.machine.focus;
    bool on_choice = focus->kind == KIND_CHOICE, backwards = key == KEY_LEFT || key == KEY_UP;
    if (field && (key == KEY_BACKSPACE || key >= ' ')) {
        type_into(field, key);
    } else if (on_choice && (key == KEY_LEFT || key == KEY_RIGHT || key == KEY_SPACE)) {
        u16 option = app.dialogs.draft[focus->target] + (backwards ? focus->count - 1 : 1);
        choose_option(focus->target, modulo(option, focus->count));
    } else if (backwards || key == KEY_RIGHT || key == KEY_DOWN || key == KEY_TAB) {
        move_focus(backwards ? -1 : 1);
    } else if (key == KEY_RETURN || key == KEY_SPACE) {
        app_act((on_choice ? first_of_kind(KIND_BUTTON) : focus)->target);
    } else if (key == KEY_ESCAPE) {
        app_act(forms[dialog_on_top()].escape);
    }
}

void controls_handle(const Event *event) {
    u8 key = event->key;
    if (!key) {
        handle_buttons(event);
        return;
    }
    app.machine.pressed = NULL;
    app.machine.dragging = false;
    bool again = app.machine.escaped && key == KEY_ESCAPE;
    app.machine.escaped = key == KEY_ESCAPE && app.dialogs.depth;
    if (app.dialogs.depth)
        handle_dialog_key(key);
    else if (IS_GAME && again)
        app_act_after_escape(key_actions[key]);
    else if (key < sizeof key_actions)
        app_act(key_actions[key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key]);
}
