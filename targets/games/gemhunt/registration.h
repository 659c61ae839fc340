/* Gem Hunt's registration. The game is free, so a code is only a checksum of the name. */
#ifndef REGISTRATION_H
#define REGISTRATION_H

#include "lib/types.h"

/* Answers the Register form: checks its code, or fills it in. */
void register_owner(bool fill_in);

#endif
