/* The three steps that define a fair field. Released seeds depend on them, so they are frozen.
   Hints reason in deduction.c, which is free to grow. */
#ifndef FAIR_H
#define FAIR_H

#include "knowledge.h"

/* Draws every conclusion, and looks at the number of each hex that it finds safe. */
void fair_solve(Knowledge *known);

#endif
