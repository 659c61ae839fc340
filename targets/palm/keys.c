#include "keys.h"

#include "forms.h"
#include "shell/dialog_stack.h"
#include "shell/game.h"

/* In the order of the system's bits and characters. Odd ones lead forward. */
enum { UP, DOWN, LEFT, RIGHT, CENTRE, NO_KEY, SCROLL_UP, SCROLL_DOWN };

static bool has_five_way(void) {
    u32 value = 0;
    FtrGet(sysFtrCreator, sysFtrNumUIHardwareFlags, &value);
    return value & sysFtrNumUIHardwareHas5Way || !FtrGet(navFtrCreator, navFtrVersion, &value);
}

static u8 key_of(const EventType *event) {
    u16 character = event->data[0], code = event->data[1];
    if (character == vchrPageUp || character == vchrPageDown)
        return character - vchrPageUp + (has_five_way() ? UP : SCROLL_UP);
    if (character >= vchrRockerUp && character <= vchrRockerCenter)
        return character - vchrRockerUp;
    if (character == vchrNavChange)
        for (u8 bits = code >> 8 ? code >> 8 : code, key = UP; key <= CENTRE; key++)
            if ((bits >>= 1) == 0)
                return key;
    return NO_KEY;
}

static bool is_release(const EventType *event) {
    u8 changed = event->data[1] >> 8, held = event->data[1];
    if (event->data[0] == vchrNavChange)
        return (changed & held) != changed;
    return event->eType == keyUpEvent;
}

bool keys_is_echo(const EventType *event) {
    return event->data[2] & autoRepeatKeyMask || is_release(event) ||
           event->data[0] == vchrResetAutoOff;
}

void keys_cancel(void) {
    app.machine.centre_is_down = false;
    app.held = false;
}

bool keys_tap_note(bool aimed) {
    u8 note = app.note, action = game_note_action();
    app.note = NOTE_NONE;
    if (!aimed || note == NOTE_OVER || !note_texts[note])
        return false;
    if (note == NOTE_TOP_EDGE)
        forms_switch_mode();
    else
        app_act(action);
    return true;
}

/* A push against the top or the bottom offers what lies beyond the board. Nothing may be painted
   under a note, so a move puts that away. */
static void move(u8 key, bool repeats) {
    static const u8 actions[] = {ACTION_UP, ACTION_DOWN, ACTION_LEFT, ACTION_RIGHT};
    static const u8 offers[] = {NOTE_TOP_EDGE, NOTE_BOTTOM_EDGE, NOTE_NONE, NOTE_NONE};
    u16 before = app.cursor;
    u8 note = app.note;
    app.note = NOTE_NONE;
    app_act(actions[key]);
    if (app.cursor == before && note != offers[key] && !repeats) {
        app.note = offers[key];
        app.note_low = key == UP;
    }
}

static void centre_up(void) {
    u8 tap = app.choices[CHOICE_MODE] ? ACTION_SECONDARY : ACTION_PRIMARY;
    u8 action = app.held ? ACTION_BOTH : tap;
    keys_cancel();
    app_act(action);
}

static void centre_down(const EventType *event) {
    if (keys_tap_note(true))
        return;
    app.machine.centre_is_down = true;
    app.machine.hold_at = app.machine.ticks + HOLD_TICKS;
    /* Some devices never report the release, and so have no hold. */
    if (event->data[0] == vchrRockerCenter && !(event->data[2] & willSendUpKeyMask))
        centre_up();
}

bool keys_handle(const EventType *event) {
    u8 key = key_of(event);
    bool repeats = event->data[2] & autoRepeatKeyMask;
    if (key == NO_KEY || app.machine.pen_on_board)
        return key != NO_KEY;
    if (is_release(event)) {
        if (key == CENTRE && app.machine.centre_is_down)
            centre_up();
    } else if (!repeats || (key < CENTRE && !app.dialogs.depth)) {
        keys_cancel();
        if (app.dialogs.depth)
            app_act(dialog_keys[3 * dialog_on_top() + (key == CENTRE ? 2 : key & 1)]);
        else if (key == CENTRE)
            centre_down(event);
        else if (key < CENTRE)
            move(key, repeats);
        else
            forms_switch_mode();
    }
    return true;
}
