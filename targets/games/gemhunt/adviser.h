/* Puts the hint and the verdict on the screen. */
#ifndef ADVISER_H
#define ADVISER_H

#include "lib/types.h"

void adviser_hint(void);
/* A hint of several squares stays while the player follows it. */
void adviser_after_marking(u8 square);
void adviser_judge_win(void);
void adviser_show_other(void);
/* The last win's verdict. */
void adviser_forget(void);

#endif
