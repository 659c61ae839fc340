/* Leads a player through the lessons, while the game waits. */
#ifndef TUTOR_H
#define TUTOR_H

#include "lib/types.h"

/* They count from 1. */
void tutor_begin(u8 lesson, u8 phase);
void tutor_end(void);
void tutor_go_on(void);
/* Puts back the sentence, and what it points at. */
void tutor_remind(void);
/* After the player has fired it. */
void tutor_judge(u8 laser);

#endif
