/* A kind stands for one set of settings. Game codes hold it, so the numbering is frozen. */
#ifndef KINDS_H
#define KINDS_H

#include "deal.h"

void settings_of_kind(HexSettings *settings, u16 kind);

#endif
