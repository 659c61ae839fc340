/* The ST's part of the state. What interrupts touch lives with their handlers. */
#ifndef MACHINE_H
#define MACHINE_H

#include "screen_tables.h"

enum { MACHINE_SCRATCH = 0 };

typedef struct {
    const Widget *focus;             /* the control that keys work */
    const Widget *pressed;           /* the button that the mouse holds down, or NULL */
    u8 control_states[WIDGET_COUNT]; /* as each was last drawn; 0 if it never was */
    u8 dialog;                       /* on the screen now */
    u8 buttons;                      /* of the mouse, as of the last event */
    bool escaped;                    /* the last input was an Esc in a dialog */
    bool play_buttons_stale;         /* those of the play screen may need drawing */
} Machine;

#endif
