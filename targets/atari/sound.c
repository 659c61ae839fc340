#include "sound.h"
#include "shell/platform.h"

enum { YM_NOISE = 6, YM_MIXER = 7, YM_VOLUME = 8, CHANNELS = 3, EFFECT_CHANNEL = 2 };
/* Tones on, noise off. Both ports must stay outputs: port A selects the floppy drive. */
enum { MIXER_TONES = 0xF8, MIXER_TONE_AND_NOISE = 0x09 };

typedef struct {
    const u16 *start; /* volume and fade, then a period and ticks for each note; NULL when silent */
    const u16 *next;  /* the note after this one */
    u16 ticks_left;   /* of this one */
    u16 fade_left;    /* ticks until the volume falls by one */
    u16 volume;       /* 0 to 15 */
} Voice;

static Voice tune[CHANNELS], effect;
static u8 mixer = MIXER_TONES;
static volatile bool music_wanted;
static volatile u8 effect_wanted;

/* One write selects the register and sets it, so that no interrupt can come between. */
static void ym_write(u8 number, u8 value) {
    *(volatile u32 *)0xFFFF8800 = (u32)number << 24 | value << 8;
}

static void begin(Voice *voice, u16 start) {
    voice->start = &voices[start];
    voice->next = voice->start + 2;
    voice->ticks_left = 1;
}

static void strike(u16 channel, u16 period) {
    u8 both = MIXER_TONE_AND_NOISE << channel;
    mixer = (mixer & ~both) | (period & NOISE_BIT ? both & ~MIXER_TONES : both & MIXER_TONES);
    if (period & NOISE_BIT) {
        ym_write(YM_NOISE, period);
    } else {
        ym_write(2 * channel, period);
        ym_write(2 * channel + 1, period >> 8);
    }
    ym_write(YM_MIXER, mixer);
}

/* A voice that is not heard keeps time all the same. */
static void advance(Voice *voice, u16 channel, bool heard) {
    if (!--voice->ticks_left) {
        if (!voice->next[1]) {
            voice->next = voice->start + 2;
            if (voice == &effect) {
                effect.start = NULL;
                tune[channel].volume = 0;
                ym_write(YM_VOLUME + channel, 0);
                return;
            }
        }
        u16 period = *voice->next++;
        voice->ticks_left = *voice->next++;
        voice->volume = period ? voice->start[0] : 0;
        if (heard)
            strike(channel, period);
    } else if (voice->volume && voice->fade_left && !--voice->fade_left) {
        voice->volume--;
    } else {
        return;
    }
    voice->fade_left = voice->start[1];
    if (heard)
        ym_write(YM_VOLUME + channel, voice->volume);
}

void sound_silence(void) {
    for (u16 channel = 0; channel < CHANNELS; channel++) {
        tune[channel].start = NULL;
        ym_write(YM_VOLUME + channel, 0);
    }
}

void sound_tick(void) {
    if (effect_wanted)
        begin(&effect, effect_starts[effect_wanted]);
    effect_wanted = SOUND_NONE;
    if (!music_wanted && tune->start)
        sound_silence();
    for (u16 channel = 0; channel < CHANNELS && music_wanted; channel++) {
        if (!tune[channel].start)
            begin(&tune[channel], tune_starts[channel]);
        advance(&tune[channel], channel, channel != EFFECT_CHANNEL || !effect.start);
    }
    if (effect.start)
        advance(&effect, EFFECT_CHANNEL, true);
}

void sound_set_music(bool on) {
    music_wanted = on;
}

void sound_play(u8 sound) {
    effect_wanted = sound;
}
