/* The scroll buttons and the five-way navigator. */
#ifndef KEYS_H
#define KEYS_H

#include "os.h"

/* False if the event is none of theirs. */
bool keys_handle(const EventType *event);
/* Any other input takes the centre's press back. */
void keys_cancel(void);
/* Whether a keyDownEvent only repeats, ends or trails an earlier press. */
bool keys_is_echo(const EventType *event);
/* Any tap puts the note away. Returns whether it was `aimed` at it, and ends there. */
bool keys_tap_note(bool aimed);

#endif
