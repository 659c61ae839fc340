/* A player's way through the book of puzzles. Only for a game with HAS_BOOK. */
#ifndef BOOK_H
#define BOOK_H

#include "app.h"

/* These two return false for what is not the book's. */
bool book_act(u8 action);
bool book_value_text(char *text, u8 value, u16 row);
/* Where the lesson of the puzzle in play starts in `texts`, or 0. */
u16 book_lesson(void);
/* That of the puzzle in play, if it has one. */
void book_show_lesson(void);
void book_record_win(void);

#endif
