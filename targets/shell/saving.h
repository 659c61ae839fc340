/* What must not be lost: the saved game, and the best score on its way into the table. */
#ifndef KEEPING_H
#define KEEPING_H

#include "lib/types.h"

bool keep_game(void);
void keep_game_or_warn(void);
/* Returns the outcome of the load, of which `keep_report` tells the player any trouble. */
u8 keep_load_table(void);
void keep_report(u8 outcome);

void best_set(u32 points, s32 merit, u16 gems);
void best_forget(void);
bool best_qualifies(void);
/* Under the name that was typed. */
void best_enter(void);

#endif
