/* The event loop, and the pen on the board. */
#include "deep.h"
#include "forms.h"
#include "keys.h"
#include "shell/clock.h"
#include "shell/dialog_stack.h"
#include "shell/draw.h"
#include "shell/paint.h"
#include "shell/panel.h"
#include "shell/platform.h"
#include "shell/saving.h"
#include "shell/slots.h"
#include "sound.h"

enum { LONGEST_WAIT = 2 * sysTicksPerSecond };

/* The build reads this, to ask the system for room below A5. */
const u16 globals_size __attribute__((used, retain)) = sizeof(App);

/* A hold stays one. It slides only to where it would do the same. */
static void follow_pen(s16 x, s16 y) {
    u16 slot = slot_at(x, y), first = app.machine.held_on;
    if (HAS_DRAGS && app.choices[CHOICE_MODE] && app_drag_to(slot)) {
        app.cursor = app.held = false;
    } else if (app.held) {
        bool alike =
            slot && game_held_tile(first) == TILE_HELD && game_held_tile(slot) == TILE_HELD;
        app.cursor = slot == first || alike ? slot : 0;
    } else if (slot != app.cursor) {
        app.cursor = app.machine.held_on = slot;
        app.machine.hold_at = app.machine.ticks + HOLD_TICKS;
    }
}

static void pen_down(const EventType *event) {
    const Rect *note = note_rect();
    app.cursor = 0; /* the five-way's */
    if (HAS_DRAGS && app.choices[CHOICE_MODE])
        app_begin_stroke(slot_at(event->screenX, event->screenY));
    app.machine.pen_on_board =
        !app.note || !keys_tap_note(note && rect_holds(note, event->screenX, event->screenY));
}

static void pen_up(void) {
    u16 slot = app.cursor;
    u8 tap = app.choices[CHOICE_MODE] ? GESTURE_SECONDARY : GESTURE_PRIMARY;
    u8 gesture = app.held ? GESTURE_BOTH : tap;
    app.cursor = app.held = app.machine.pen_on_board = false;
    if (slot)
        game_point(gesture, slot);
}

static bool hold_is_due(void) {
    return app.cursor && !app.held && (app.machine.pen_on_board || app.machine.centre_is_down);
}

static void handle(EventType *event) {
    u16 type = event->eType, id = event->data[0];
    if ((type == keyDownEvent || type == keyUpEvent) && keys_handle(event))
        return;
    if (type == penDownEvent || type == menuEvent)
        keys_cancel();
    bool taken_by_form = FrmDispatchEvent(event);
    forms_read_fields();
    if (type == menuEvent) {
        MenuEraseStatus(NULL);
        app_act(id - FIRST_ACTION_ID);
    } else if (type == ctlSelectEvent && id < FIRST_CHOICE_ID) {
        app_act(id - FIRST_ACTION_ID);
    } else if (type == ctlSelectEvent) {
        id -= FIRST_CHOICE_ID;
        choose_option(id / IDS_A_CHOICE, id % IDS_A_CHOICE);
    } else if (type == penDownEvent && !taken_by_form && !app.dialogs.depth) {
        pen_down(event);
    } else if (type == nilEvent && hold_is_due()) {
        app.held = (s32)(app.machine.ticks - app.machine.hold_at) >= 0;
    }
    if (app.machine.pen_on_board && (type == penDownEvent || type == penMoveEvent)) {
        follow_pen(event->screenX, event->screenY);
    } else if (app.machine.pen_on_board && type == penUpEvent) {
        /* A quick stroke has no moves, and screenX may belong to the next one already. */
        follow_pen(event->data[2], event->data[3]);
        pen_up();
    }
}

/* The processor sleeps until there is something to do. Idle work is looked for after each event. */
static s32 timeout(const EventType *latest) {
    if (hold_is_due()) {
        s32 left = app.machine.hold_at - TimGetTicks();
        return left > 0 ? left : 1;
    }
    if (IDLE_ROOM && latest->eType != nilEvent)
        return 1;
    return clock_runs() ? sysTicksPerSecond - app.hundredths : evtWaitForever;
}

/* The active window is only right once the events that change it have passed. */
static bool form_is_in_front(void) {
    FormType *form = app.machine.dialog_form ? app.machine.dialog_form : app.machine.play_form;
    return WinGetActiveWindow() == FrmGetWindowHandle(form);
}

/* While the system shows a menu, painting would go on top of it. */
static bool is_ours(EventType *event) {
    Err error;
    /* Some systems would leave for their launcher when the centre is held. */
    bool holds = app.machine.centre_is_down && event->eType == keyDownEvent && keys_is_echo(event);
    if ((!holds && SysHandleEvent(event)) || MenuHandleEvent(NULL, event, &error))
        return false;
    if (event->eType == winEnterEvent || event->eType == winExitEvent) {
        FrmDispatchEvent(event);
        return false;
    }
    return event->eType == menuEvent || form_is_in_front();
}

/* Palm OS 1.0 cannot look into its queue, so the event is taken and kept. What comes before a new
   press is only left over from the stroke, the key or the dialog that began the job. */
bool platform_input_waits(void) {
    EventType *event = &app.machine.kept_event;
    while (event->eType != penDownEvent && event->eType != appStopEvent &&
           (event->eType != keyDownEvent || keys_is_echo(event))) {
        EvtGetEvent(event, evtNoWait);
        if (event->eType == nilEvent)
            return false;
        bool about_a_window = event->eType == winEnterEvent || event->eType == winExitEvent ||
                              event->eType == frmUpdateEvent;
        if (about_a_window && is_ours(event))
            FrmDispatchEvent(event);
    }
    return true;
}

/* The clock counts only while the field is `in_front`. A wait far beyond its timeout means that
   the device was off. */
static void wait_for(EventType *event, s32 ticks, bool in_front) {
    u32 start = TimGetTicks(), busy = start - app.machine.ticks;
    if (app.machine.kept_event.eType == nilEvent) {
        EvtGetEvent(event, ticks);
    } else {
        *event = app.machine.kept_event;
        app.machine.kept_event.eType = nilEvent;
    }
    app.machine.ticks = TimGetTicks();
    u32 waited = app.machine.ticks - start;
    if (in_front)
        clock_advance(busy + (waited > LONGEST_WAIT ? 0 : waited));
}

bool platform_disturbed(void) {
    u16 seconds = app.round.seconds;
    wait_for(&app.machine.kept_event, 1, true);
    if (app.round.seconds != seconds)
        panel_paint();
    return app.machine.kept_event.eType != nilEvent;
}

/* A sound takes a while, and at the next event a menu may forbid painting. */
static void show_time_taken(void) {
    u16 seconds = app.round.seconds;
    u32 start = app.machine.ticks;
    app.machine.ticks = TimGetTicks();
    clock_advance(app.machine.ticks - start);
    if (app.round.seconds != seconds)
        panel_paint();
}

/* After a reset, the saved seed would deal again what the player has already seen. */
static void seed_from_input(const EventType *event) {
    if (!app.seeded && (event->eType == penDownEvent || event->eType == keyDownEvent ||
                        event->eType == menuEvent)) {
        app.next_seed += app.machine.ticks;
        app.seeded = true;
    }
}

void palm_main(void) {
    EventType event;
    event.eType = nilEvent;
    app_launch(TimGetSeconds() ^ TimGetTicks() << 16);
    if (!IS_LITE)
        deep_open();
    forms_open();
    app_present();
    app.machine.ticks = TimGetTicks();
    for (bool in_front = true;;) {
        wait_for(&event, timeout(&event), in_front);
        bool ours = is_ours(&event);
        if (event.eType == appStopEvent)
            break;
        in_front = ours || form_is_in_front();
        if (!ours) {
            app.machine.ticks = TimGetTicks(); /* the system may have had it for long */
            continue;
        }
        seed_from_input(&event);
        handle(&event);
        forms_repair();
        app_present();
        sound_play_due();
        if (IS_TIMED)
            show_time_taken();
        bool pressed = app.machine.pen_on_board || app.machine.centre_is_down;
        if (IDLE_ROOM && event.eType == nilEvent && !pressed)
            game_idle();
    }
    keep();
    forms_close();
    if (!IS_LITE)
        deep_close();
}
