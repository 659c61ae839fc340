/* The beeper, and waiting. Both block, so a sound waits until the screen is up to date. */
#ifndef SOUND_H
#define SOUND_H

void sound_play_due(void);

#endif
