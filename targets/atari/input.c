#include "input.h"
#include "os.h"
#include "pointer.h"
#include "shell/platform.h"

enum { QUEUE_SIZE = 64 };
enum { SCAN_UP = 0x48, SCAN_LEFT = 0x4B, SCAN_RIGHT = 0x4D, SCAN_DOWN = 0x50 };

static Event queue[QUEUE_SIZE];
static volatile u8 head, tail;
static volatile u16 packets;
static u16 keys;
static u8 buttons;

static s16 moved(s16 position, s8 by, s16 limit) {
    position += by;
    return position < 0 ? 0 : position < limit ? position : limit - 1;
}

void input_mouse_packet(const s8 *packet) {
    pointer.mouse_x = moved(pointer.mouse_x, packet[1], SCREEN_WIDTH << screen.mono);
    pointer.mouse_y = moved(pointer.mouse_y, packet[2], SCREEN_HEIGHT << screen.mono);
    /* A drag's moves leave half of the queue to the buttons. */
    bool changed = (packet[0] & BUTTONS_BOTH) != buttons;
    bool drags = HAS_DRAGS && buttons == BUTTON_RIGHT;
    if ((u8)(head - tail) < (changed ? QUEUE_SIZE : drags ? QUEUE_SIZE / 2 : 0)) {
        buttons = packet[0] & BUTTONS_BOTH;
        Event *event = &queue[head % QUEUE_SIZE];
        event->x = pointer.mouse_x >> screen.mono;
        event->y = pointer.mouse_y >> screen.mono;
        event->buttons = buttons;
        head++;
    }
    packets++;
}

/* 0 for a key that we have no use for. */
static u8 key_of(u32 pressed) {
    u8 character = pressed, scancode = pressed >> 16;
    if (character == '\r')
        return KEY_RETURN;
    if (character == KEY_BACKSPACE || character == KEY_TAB || character == KEY_ESCAPE)
        return character;
    if (character)
        return key_codes[character];
    return scancode == SCAN_UP      ? KEY_UP
           : scancode == SCAN_DOWN  ? KEY_DOWN
           : scancode == SCAN_LEFT  ? KEY_LEFT
           : scancode == SCAN_RIGHT ? KEY_RIGHT
                                    : 0;
}

bool input_next(Event *event) {
    if (head != tail) {
        *event = queue[tail % QUEUE_SIZE];
        __asm__ volatile("" ::: "memory"); /* copy it before its place is free again */
        tail++;
        return true;
    }
    while (Bconstat(DEVICE_KEYBOARD)) {
        event->key = key_of(Bconin(DEVICE_KEYBOARD));
        keys++;
        if (event->key)
            return true;
    }
    return false;
}

bool platform_input_waits(void) {
    for (u8 next = tail; next != head; next++)
        if (queue[next % QUEUE_SIZE].buttons)
            return true;
    return Bconstat(DEVICE_KEYBOARD);
}

bool platform_disturbed(void) {
    return head != tail || Bconstat(DEVICE_KEYBOARD);
}

u16 input_count(void) {
    return packets + keys;
}
