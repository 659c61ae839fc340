/* The screen, the palette and the vertical blank. */
#include "standin.h"

#define SCREEN_HIGH AT(u8, 0xffff8201)
#define SCREEN_MIDDLE AT(u8, 0xffff8203)
#define PALETTE (&AT(u16, 0xffff8240))
#define RESOLUTION AT(u8, 0xffff8260)
#define VBL_QUEUE_LENGTH AT(u16, 0x454)
#define VBL_QUEUE AT(VblHandler *, 0x456)

typedef void (*volatile VblHandler)(void);

enum { REZ_FALCON = 3 };

static const u16 *volatile next_palette;

static bool monitor_is_mono(void) {
    return !(AT(u8, 0xfffffa01) & 0x80);
}

s16 get_resolution(void) {
    if (control.false_resolution == REZ_FALCON)
        return REZ_MONO; /* as EmuTOS does */
    return control.false_resolution ? control.false_resolution : RESOLUTION & 3u;
}

const LineA *describe_mode(void) {
    static const LineA modes[] = {
        {.height = 200, .planes = 4, .line_bytes = 160},
        {.height = 200, .planes = 2, .line_bytes = 160},
        {.height = 400, .planes = 1, .line_bytes = 80},
        {.height = 480, .planes = 4, .line_bytes = 320},
    };
    return &modes[control.false_resolution ? REZ_FALCON : RESOLUTION & 3];
}

u32 physical_screen(void) {
    return (u32)SCREEN_HIGH << 16 | SCREEN_MIDDLE << 8;
}

static void show(u32 screen) {
    SCREEN_HIGH = screen >> 16;
    SCREEN_MIDDLE = screen >> 8;
}

void set_screen(s32 logical, s32 physical, s16 resolution) {
    if (logical >= 0)
        LOGICAL_SCREEN = (u32)owned(logical, SCREEN_SIZE);
    if (physical >= 0) {
        if (physical & 0xff)
            refuse("a screen that is not on a 256-byte boundary", physical);
        show((u32)owned(physical, SCREEN_SIZE));
    }
    if (resolution >= 0) {
        if (resolution > REZ_MONO || (resolution == REZ_MONO) != monitor_is_mono())
            refuse("a resolution that this monitor cannot show", resolution);
        wait_for_vertical_blank();
        RESOLUTION = resolution;
        volatile u32 *screen = &AT(u32, LOGICAL_SCREEN);
        for (int i = 0; i < SCREEN_SIZE / 4; i++)
            screen[i] = 0;
    }
}

void set_palette(u32 colours) {
    if (colours & 1)
        refuse("a palette at an odd address", colours);
    next_palette = owned(colours, 32);
}

void wait_for_vertical_blank(void) {
    u32 frame = FRAME_CLOCK;
    for (interrupts_off(); FRAME_CLOCK == frame; interrupts_off())
        sleep_until_interrupt();
    interrupts_on();
}

void on_vertical_blank(void) {
    FRAME_CLOCK++;
    if (next_palette) {
        for (int i = 0; i < 16; i++)
            PALETTE[i] = next_palette[i];
        next_palette = 0;
    }
    /* TOS looks at the floppy drives here, which leaves another sound register selected. */
    AT(u8, 0xffff8800) = 14;
    if (VBL_QUEUE[0]) {
        control.caller = (u32)VBL_QUEUE[0];
        refuse("the first slot of the VBL queue belongs to GEM", 0);
    }
    for (int slot = 1; slot < VBL_QUEUE_LENGTH; slot++) {
        if (VBL_QUEUE[slot])
            VBL_QUEUE[slot]();
    }
}

void start_video(void) {
    /* With the STE's fourth bits, which a program must put back too. */
    static const u16 desktop[16] = {0xfff, 0xf00, 0x0f0, 0xff0, 0x00f, 0xf0f, 0x0ff, 0x555,
                                    0x333, 0xf33, 0x3f3, 0xff3, 0x33f, 0xf3f, 0x3ff, 0x000};
    next_palette = desktop;
    RESOLUTION = monitor_is_mono() ? REZ_MONO : REZ_LOW;
    AT(u8, 0xffff820a) = 2; /* 50 Hz */
    LOGICAL_SCREEN = SCREEN_START;
    show(SCREEN_START);
    VBL_QUEUE_LENGTH = 8;
    VBL_QUEUE = (VblHandler *)0x4ce;
    AT(u32, 0x70) = (u32)vertical_blank_interrupt;
}
