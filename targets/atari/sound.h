/* The YM2149: a tune on three channels, and effects that borrow the third. */
#ifndef SOUND_H
#define SOUND_H

#include "lib/types.h"

void sound_set_music(bool on);
/* These two need supervisor mode. A tick is a fiftieth of a second. */
void sound_tick(void);
void sound_silence(void);

#endif
