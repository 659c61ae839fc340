/* The ST's part of the state. What interrupts touch lives with their handlers. */
#ifndef MACHINE_H
#define MACHINE_H

#include "screen_tables.h"

enum { ON_PALM = 0 };

/* Unpacked at the start. On the Palm they are among the generated tables. */
extern Widget widgets[WIDGETS_SIZE / sizeof(Widget)];
extern char texts[TEXTS_SIZE];

typedef struct {
    const Widget *focus, *pressed;
    u8 looks[WIDGET_COUNT]; /* of each control as it was last drawn; 0 if it never was */
    u8 dialog;              /* on the screen now */
    u8 buttons;
    bool play_buttons_stale;
} Machine;

#endif
