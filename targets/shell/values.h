/* The texts that the game fills into a dialog. */
#ifndef VALUES_H
#define VALUES_H

#include "screen_tables.h"

/* Only the columns of a table have more than one row. */
void value_text(char text[VALUE_ROOM], u8 value, u16 row);
void time_text(char *text, u16 seconds);
/* A note or a text of the book, from where it starts in `texts`. Returns the end. */
char *unpack_text(char *text, u16 start);
void first_line_of(char *text, u8 note);
/* The one on the screen. */
void note_text(char text[VALUE_ROOM]);

#endif
