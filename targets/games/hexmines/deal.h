/* Dealing a field. A released seed deals the same field for ever, so no result here may change. */
#ifndef DEAL_H
#define DEAL_H

#include "knowledge.h"

/* Each is the number of its option in the settings dialog. */
typedef struct {
    u8 size, density, zones, lives, fair;
} HexSettings;

/* A tricky field has High's mines and no zones, whatever the other settings say. */
enum { FAIR_TRICKY = 2, DENSITY_HIGH = 2 };

void hex_deal(Hexmines *game, const HexSettings *settings, u32 seed, Knowledge *scratch);

#endif
