/* A Palm has no fast path for hexes: they are tiles like any other. */
#ifndef HEXES_H
#define HEXES_H

#include "shell/slots.h"

#define paint_hex paint_tile

#endif
