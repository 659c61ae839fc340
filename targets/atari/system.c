#include "system.h"
#include "input.h"
#include "lib/runtime.h"
#include "os.h"
#include "pointer.h"
#include "shell/platform.h"
#include "sound.h"

#define VBL_SLOTS (*(volatile u16 *)0x454)
#define VBL_QUEUE (*(Routine volatile *volatile *)0x456)
#define CONSOLE_FLAGS (*(volatile u8 *)0x484)
#define TIMER_200_HZ (*(volatile u32 *)0x4BA)
#define PALETTE ((volatile u16 *)0xFFFF8240)

enum { KEY_CLICK = 0x01, TICKS_A_SOUND_TICK = 4 };

volatile u32 system_ticks;
static u32 sound_ticks;
static Routine volatile *vbl_slot;

static struct {
    s16 resolution;
    void *critical_error;
    MouseHandler mouse;
    u16 palette[16];
    u8 console_flags;
    /* With its picture back, what the desktop remembers under its own pointer is right again. The
       chooser starts before the desktop, and leaves the room to the game. */
    u32 picture[IS_GAME ? SCREEN_BYTES / 4 : 0];
} found;

/* Sound follows the timer, so its tempo is the same at 50, 60 and 71 frames a second. */
static void vertical_blank(void) {
    pointer_vertical_blank();
    u32 now = system_ticks = TIMER_200_HZ;
    if (now - sound_ticks > 8 * TICKS_A_SOUND_TICK) /* TOS may hold the queue up for the floppy */
        sound_ticks = now - TICKS_A_SOUND_TICK;
    for (; now - sound_ticks >= TICKS_A_SOUND_TICK; sound_ticks += TICKS_A_SOUND_TICK)
        sound_tick();
}

/* Without this, a protected disk opens an alert of the desktop's, which has no mouse now. */
static s32 refuse_quietly(s32 error_and_drive) {
    return error_and_drive >> 16;
}

static void look_around(void) {
    for (int index = 0; index < 16; index++)
        found.palette[index] = PALETTE[index];
    found.console_flags = CONSOLE_FLAGS;
    sound_ticks = system_ticks = TIMER_200_HZ;
    /* The first slot is the desktop's, even when it is empty. */
    vbl_slot = NULL;
    for (u16 slot = 1; slot < VBL_SLOTS && !vbl_slot; slot++)
        if (!VBL_QUEUE[slot])
            vbl_slot = &VBL_QUEUE[slot];
}

static void hook(void) {
    CONSOLE_FLAGS &= ~KEY_CLICK; /* it would take over channel A */
    *vbl_slot = vertical_blank;
}

static void unhook(void) {
    *vbl_slot = NULL;
    sound_silence();
    CONSOLE_FLAGS = found.console_flags;
}

static bool refuse(const char *reason) {
    Cconws(reason);
    Cconws(message_press_a_key);
    Bconin(DEVICE_KEYBOARD);
    return false;
}

/* Getrez alone is not enough: a Falcon or a graphics card gives the same numbers to other modes. */
static bool is_st_mode(u16 resolution) {
    const LineA *mode = linea_init();
    bool mono = resolution == REZ_MONO;
    return resolution <= REZ_MONO && mode->planes == 4 >> resolution &&
           mode->line_bytes == ROW_BYTES >> mono && mode->height == SCREEN_HEIGHT << mono;
}

bool system_take(void) {
    found.resolution = Getrez();
    if (!is_st_mode(found.resolution))
        return refuse(message_unknown_mode);
    Supexec(look_around);
    if (!vbl_slot)
        return refuse(message_queue_full);
    screen.mono = found.resolution == REZ_MONO;
    screen.canvas = screen.base = Physbase();
    screen_unpack();
    pointer_begin();
    found.mouse = Kbdvbase()->mouse;
    Kbdvbase()->mouse = input_mouse_packet;
    found.critical_error = Setexc(VECTOR_CRITICAL_ERROR, refuse_quietly);
    Vsync(); /* the desktop may still owe its pointer a move */
    memcpy(found.picture, screen.base, sizeof found.picture);
    if (found.resolution == REZ_MEDIUM)
        Setscreen(ADDRESS_KEEP, ADDRESS_KEEP, REZ_LOW);
    memset(screen.base, 0, SCREEN_BYTES);
    Setpalette(screen.art.palette);
    Supexec(hook);
    return true;
}

void system_give_back(void) {
    Supexec(unhook);
    memset(screen.base, 0, SCREEN_BYTES);
    if (found.resolution == REZ_MEDIUM)
        Setscreen(ADDRESS_KEEP, ADDRESS_KEEP, REZ_MEDIUM);
    Setpalette(found.palette);
    Vsync();
    memcpy(screen.base, found.picture, sizeof found.picture);
    Setexc(VECTOR_CRITICAL_ERROR, found.critical_error);
    Kbdvbase()->mouse = found.mouse;
}

static Routine while_loading;
static KeyboardVectors *vectors;

static void ignore_mouse(const s8 *packet) {
    (void)packet;
}

/* A game takes the mouse before it touches the screen. */
static void until_taken_over(void) {
    if (vectors->mouse == ignore_mouse)
        while_loading();
}

static void hook_loading(void) {
    *vbl_slot = until_taken_over;
}

s32 system_run(const char *path, Routine each_frame) {
    while_loading = each_frame;
    vectors = Kbdvbase();
    vectors->mouse = ignore_mouse;
    Supexec(hook_loading);
    s32 result = Pexec(PEXEC_LOAD_AND_GO, path, "", NULL);
    pointer_begin();
    Supexec(hook);
    vectors->mouse = input_mouse_packet;
    return result;
}

void platform_pause(void) {
    for (u32 start = system_ticks; system_ticks - start < 7;)
        Vsync();
}
