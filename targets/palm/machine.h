/* The Palm's part of the state, and where the state lies. */
#ifndef MACHINE_H
#define MACHINE_H

#include "os.h"
#include "screen_tables.h"

enum { ROW_WORDS = SCREEN_WIDTH / 16 };
/* What a note covers waits in the scratch space while the note is drawn. */
enum { MACHINE_SCRATCH = NOTE_HEIGHT * 2 * ROW_WORDS };
enum { HOLD_TICKS = sysTicksPerSecond / 2 };

typedef struct {
    /* The play screen is drawn here first: the system cannot draw through a mask. */
    BitmapType bitmap;
    u16 canvas[SCREEN_HEIGHT * ROW_WORDS + 1]; /* drawing at the right edge touches one word more */
    struct DeepScreen *deep;                   /* takes the place of those two, unless it is NULL */
    const Rect *note_on_canvas;                /* only until it is shown; NULL otherwise */
    s16 dirty_left, dirty_top, dirty_right, dirty_bottom; /* not yet shown; empty if right is 0 */
    FormType *play_form, *dialog_form;                    /* the second is NULL without a dialog */
    u8 dialog;                                            /* that `dialog_form` shows */
    u8 sound_due;                         /* to be played once the screen is up to date */
    bool play_form_spoilt, dialog_spoilt; /* the system has asked for it to be drawn again */
    bool pen_on_board;                    /* the stroke began there, so it is ours to follow */
    bool centre_is_down;                  /* on the board, where it stands for the pen */
    u16 held_on;                          /* the slot where the hold began */
    EventType kept_event;                 /* that interrupted a long job, or a nilEvent */
    u32 ticks;                            /* at the latest event */
    u32 hold_at;                          /* when the resting pen or centre counts as held */
} Machine;

/* Palm OS puts a program's globals just below A5. */
register u8 *globals_end __asm__("a5");
#define APP_ADDRESS(size) (globals_end - (size))

#endif
