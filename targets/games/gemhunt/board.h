/* Gem Hunt's board as it is drawn. */
#ifndef GEMHUNT_BOARD_H
#define GEMHUNT_BOARD_H

#include "lib/types.h"

/* Adds a beam's path to the overlay: through the marks at once, through the gems step by step.
   Returns where it leaves. */
u8 show_beam(u8 bit, u8 laser);

#endif
