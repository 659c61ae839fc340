/* When the files are read and written, and what the player is told. */
#ifndef SAVING_H
#define SAVING_H

#include "store.h"

/* Reads the preferences, the position and the progress. Returns whether there was a position.
   `troubles` is for `finish_launch`. */
bool restore(u8 *troubles);
void finish_launch(u8 troubles);

/* Saves the position, and the preferences and the progress if they have changed. */
Saved keep(void);
void keep_or_warn(void);
/* With `foreign_too`, even over the files of another disk. */
void keep_at_quit(bool foreign_too);
void keep_if_quick(void);
/* Switching off must not bring back a ranked game whose secrets are out, or cost a win. */
void keep_if_rank_lost(void);
/* The book or the records have changed. */
void note_progress(bool at_once);

/* The score that is not yet in the table. */
void best_set(u32 points, s32 merit, u16 level);
void best_forget(void);
bool best_qualifies(void);
/* Under the name that was typed. */
void best_enter(void);
/* Before another score takes its place. */
void best_enter_unasked(void);

#endif
