/* Bytes from the keyboard processor become mouse packets and keys, on a US layout. */
#include "standin.h"

#define ACIA_CONTROL AT(u8, 0xfffffc00)
#define ACIA_DATA AT(u8, 0xfffffc02)

enum { FIRST_HEADER = 0xf6, MOUSE_HEADER = 0xf8, RELEASED = 0x80 };
enum { LEFT_SHIFT = 0x2a, RIGHT_SHIFT = 0x36, CONTROL = 0x1d, ALTERNATE = 0x38, CAPS_LOCK = 0x3a };
enum { DELETE = 0x53, ENTER = 0x72, QUEUE_SIZE = 64, VECTORS_END = 0x400 };

/* By scancode. */
static const char plain[128] =
    "\0\0331234567890-=\b\tqwertyuiop[]\r\0asdfghjkl;'`\0\\zxcvbnm,./\0\0\0 ";
static const char shifted[128] =
    "\0\033!@#$%^&*()_+\b\tQWERTYUIOP{}\r\0ASDFGHJKL:\"~\0|ZXCVBNM<>?\0\0\0 ";

KeyboardVectors keyboard_vectors;

static KeyTables tables;
static volatile u32 queue[QUEUE_SIZE];
static volatile u16 head, tail;

static u8 character_of(u8 scancode, bool shift) {
    const char *table = shift ? tables.shifted : tables.plain;
    return scancode == DELETE ? 0x7f : scancode == ENTER ? '\r' : table[scancode];
}

/* Only the driver may bring its own. They lie among the vectors, where no program can write. */
const KeyTables *key_tables(s32 new_plain, s32 new_shifted, s32 new_capitals) {
    if ((u32)new_plain < VECTORS_END && (u32)new_shifted < VECTORS_END && new_capitals == -1) {
        tables.plain = (const char *)new_plain;
        tables.shifted = (const char *)new_shifted;
    } else if ((new_plain & new_shifted & new_capitals) != -1) {
        refuse("Keytbl with a new table", 0);
    }
    return &tables;
}

static void on_key(u8 byte) {
    static bool left_shift, right_shift;
    u8 scancode = byte & ~RELEASED;
    bool pressed = !(byte & RELEASED);
    u16 next = (tail + 1u) % QUEUE_SIZE;

    if (scancode == LEFT_SHIFT) {
        left_shift = pressed;
    } else if (scancode == RIGHT_SHIFT) {
        right_shift = pressed;
    } else if (pressed && scancode != CONTROL && scancode != ALTERNATE && scancode != CAPS_LOCK &&
               next != head) {
        queue[tail] = (u32)scancode << 16 | character_of(scancode, left_shift || right_shift);
        tail = next;
    }
}

static void on_byte(u8 byte) {
    static const u8 length_by_header[] = {8, 6, 3, 3, 3, 3, 7, 3, 2, 2};
    static s8 packet[8];
    static u8 received;

    if (!received && byte < FIRST_HEADER) {
        on_key(byte);
        return;
    }
    packet[received++] = byte;
    u8 header = packet[0];
    if (received == length_by_header[header - FIRST_HEADER]) {
        received = 0;
        if ((header & ~3) == MOUSE_HEADER)
            call_mouse_handler(keyboard_vectors.mouse, packet);
    }
}

void on_keyboard_interrupt(void) {
    while (ACIA_CONTROL & 1)
        on_byte(ACIA_DATA);
}

bool key_is_waiting(void) {
    return head != tail;
}

u32 wait_for_key(void) {
    for (interrupts_off(); !key_is_waiting(); interrupts_off())
        sleep_until_interrupt();
    interrupts_on();
    u32 key = queue[head];
    head = (head + 1u) % QUEUE_SIZE;
    return key;
}

static void ignore_mouse(const s8 *packet) {
    (void)packet;
}

void start_keyboard(void) {
    tables = (KeyTables){plain, shifted, (const char *)SPOILED};
    keyboard_vectors.mouse = ignore_mouse;
    AT(u8, 0x484) = 7; /* key click, key repeat and bell, none of which happen here */
    AT(u32, 0x118) = (u32)keyboard_interrupt;
    ACIA_CONTROL = 0x96;
    AT(u8, 0xfffffa09) |= 0x40;
    AT(u8, 0xfffffa15) |= 0x40;
}
