/* Mouse and keyboard, as a queue of events. */
#ifndef INPUT_H
#define INPUT_H

#include "lib/types.h"

enum { BUTTON_RIGHT = 1, BUTTON_LEFT = 2, BUTTONS_BOTH = 3 };

/* A change of the mouse buttons or a move with the right one down, in layout units; or a key. */
typedef struct {
    s16 x, y;
    u8 buttons, key;
} Event;

/* Mouse packets and keys so far. */
u16 input_count(void);
bool input_next(Event *event);
/* Runs in the keyboard interrupt. */
void input_mouse_packet(const s8 *packet);

#endif
