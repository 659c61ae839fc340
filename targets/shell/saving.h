/* When the three files are read and written, and what the player is told. */
#ifndef SAVING_H
#define SAVING_H

#include "lib/types.h"

/* Reads the preferences, and the position if there is one. `troubles` is for `finish_launch`. */
bool restore(u8 *troubles);
void finish_launch(u8 troubles);

/* The preferences and the position. */
bool keep(void);
void keep_or_warn(void);
void keep_if_quick(void);

/* The score that is not yet in the table. */
void best_set(u32 points, s32 merit, u16 level);
void best_forget(void);
bool best_qualifies(void);
/* Under the name that was typed. */
void best_enter(void);

#endif
