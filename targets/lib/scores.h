/* The score table. */
#ifndef SCORES_H
#define SCORES_H

#include "rule_tables.h"

/* From 0; PLACES if it earns none. On a tie the older entry stays ahead. */
u16 scores_place(const ScoreTable *table, s32 merit);
/* Returns its place. */
u16 scores_add(ScoreTable *table, const Score *score);

#endif
