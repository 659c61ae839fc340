#include "sound.h"

#include "shell/app.h"
#include "shell/platform.h"

void sound_play(u8 sound) {
    app.machine.sound_due = sound;
}

void sound_play_due(void) {
    u8 sound = app.machine.sound_due;
    app.machine.sound_due = SOUND_NONE;
    u16 volume = sound ? system_game_volume() : 0;
    if (!volume)
        return;
    for (const u16 *beep = &voices[effect_starts[sound]]; beep[1]; beep += 2) {
        SndCommandType command = {sndCmdFreqDurationAmp, 0, beep[0], beep[1], volume};
        if (beep[0])
            SndDoCmd(&command);
        else
            SysTaskDelay(beep[1] / (1000u / sysTicksPerSecond));
    }
}

void platform_pause(void) {
    SysTaskDelay(sysTicksPerSecond / 25);
}
