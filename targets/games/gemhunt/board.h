/* Gem Hunt's board as it is drawn. */
#ifndef BOARD_H
#define BOARD_H

#include "lib/types.h"

/* Adds a beam's path to the overlay: through the marks at once, through the gems step by step. */
void show_beam(u8 bit, u8 laser);
void play_beam(u8 laser, u8 exit);

#endif
