/* The TOS calls that the games and their driver use, under their usual names. */
#ifndef ATARI_OS_H
#define ATARI_OS_H

#include "lib/types.h"

enum { REZ_KEEP = -1, REZ_LOW = 0, REZ_MEDIUM = 1, REZ_MONO = 2 };
enum { DEVICE_KEYBOARD = 2 };
enum { VECTOR_CRITICAL_ERROR = 0x101 };
enum { OPEN_READ = 0, OPEN_WRITE = 1, OPEN_READ_WRITE = 2 };
enum { PEXEC_LOAD_AND_GO = 0 };
enum {
    TOS_WRITE_FAULT = -10,
    TOS_READ_FAULT = -11,
    TOS_WRITE_PROTECTED = -13,
    TOS_FILE_NOT_FOUND = -33,
    TOS_ACCESS_DENIED = -36,
};

/* In place of an address, tells Setscreen, Setexc and Keytbl to change nothing. */
#define ADDRESS_KEEP ((void *)-1)

/* Runs in the keyboard interrupt. The packet is 0xf8 | buttons (left 2, right 1), dx, dy. */
typedef void (*MouseHandler)(const s8 *packet);

/* TOS pushes two words, so the error is the argument's upper half and the drive its lower.
   Returning the error makes the call fail without an alert. */
typedef s32 (*CriticalErrorHandler)(s32 error_and_drive);

typedef struct {
    void *midi, *keyboard_error, *midi_error, *status;
    volatile MouseHandler mouse;
    void *clock, *joystick, *midi_interrupt, *keyboard_interrupt;
} KeyboardVectors;

/* By scancode. */
typedef struct {
    const char *plain, *shifted, *capitals;
} KeyTables;

/* Line-A's variables, of which the system points to `planes`. */
typedef struct {
    u16 height, console_line_bytes, planes, line_bytes;
} LineA;

#define GEMDOS "1"
#define BIOS "13"
#define XBIOS "14"
#define PUSH_WORD(operand) "move.w %" #operand ",-(%%sp)\n\t"
#define PUSH_LONG(operand) "move.l %" #operand ",-(%%sp)\n\t"

/* Operands count from 1 and must not be in memory: the pushes move the stack pointer. */
#define TOS_CALL(trap, number, pushes, pushed_bytes, ...)                                          \
    ({                                                                                             \
        register s32 result __asm__("d0");                                                         \
        __asm__ volatile(pushes "move.w #" #number ",-(%%sp)\n\t"                                  \
                                "trap #" trap "\n\t"                                               \
                                "lea 2+" #pushed_bytes "(%%sp),%%sp"                               \
                         : "=r"(result)                                                            \
                         : __VA_ARGS__                                                             \
                         : "d1", "d2", "a0", "a1", "a2", "cc", "memory");                          \
        result;                                                                                    \
    })

static inline s16 Bconstat(s16 device) {
    return TOS_CALL(BIOS, 1, PUSH_WORD(1), 2, "ri"(device));
}

/* Waits for a key. The scancode is in bits 16 to 23 and the character in bits 0 to 7. */
static inline s32 Bconin(s16 device) {
    return TOS_CALL(BIOS, 2, PUSH_WORD(1), 2, "ri"(device));
}

/* Returns the handler that was there. */
static inline void *Setexc(s16 vector, void *handler) {
    return (void *)TOS_CALL(BIOS, 5, PUSH_LONG(2) PUSH_WORD(1), 6, "ri"(vector), "ri"(handler));
}

static inline void *Physbase(void) {
    return (void *)TOS_CALL(XBIOS, 2, "", 0, );
}

static inline void *Logbase(void) {
    return (void *)TOS_CALL(XBIOS, 3, "", 0, );
}

static inline s16 Getrez(void) {
    return TOS_CALL(XBIOS, 4, "", 0, );
}

/* The physical screen must lie on a 256-byte boundary. Naming a resolution clears the screen. */
static inline void Setscreen(void *logical, void *physical, s16 resolution) {
    TOS_CALL(XBIOS, 5, PUSH_WORD(3) PUSH_LONG(2) PUSH_LONG(1), 10, "ri"(logical), "ri"(physical),
             "ri"(resolution));
}

/* The 16 colours are read at the next vertical blank, so they must last until then. */
static inline void Setpalette(const u16 *colours) {
    TOS_CALL(XBIOS, 6, PUSH_LONG(1), 4, "ri"(colours));
}

static inline KeyTables *Keytbl(const void *plain, const void *shifted, const void *capitals) {
    return (KeyTables *)TOS_CALL(XBIOS, 16, PUSH_LONG(3) PUSH_LONG(2) PUSH_LONG(1), 12, "ri"(plain),
                                 "ri"(shifted), "ri"(capitals));
}

static inline KeyboardVectors *Kbdvbase(void) {
    return (KeyboardVectors *)TOS_CALL(XBIOS, 34, "", 0, );
}

static inline void Vsync(void) {
    TOS_CALL(XBIOS, 37, "", 0, );
}

/* Runs the function in supervisor mode, on the system's stack. */
static inline void Supexec(void (*function)(void)) {
    TOS_CALL(XBIOS, 38, PUSH_LONG(1), 4, "ri"(function));
}

static inline void Cconws(const char *text) {
    TOS_CALL(GEMDOS, 0x09, PUSH_LONG(1), 4, "ri"(text));
}

/* Fcreate and Fopen return a handle, Fread and Fwrite a count; below 0 is an error. */
static inline s32 Fcreate(const char *name, s16 attributes) {
    return TOS_CALL(GEMDOS, 0x3c, PUSH_WORD(2) PUSH_LONG(1), 6, "ri"(name), "ri"(attributes));
}

static inline s32 Fopen(const char *name, s16 mode) {
    return TOS_CALL(GEMDOS, 0x3d, PUSH_WORD(2) PUSH_LONG(1), 6, "ri"(name), "ri"(mode));
}

static inline s32 Fclose(s16 handle) {
    return TOS_CALL(GEMDOS, 0x3e, PUSH_WORD(1), 2, "ri"(handle));
}

static inline s32 Fread(s16 handle, s32 count, void *buffer) {
    return TOS_CALL(GEMDOS, 0x3f, PUSH_LONG(3) PUSH_LONG(2) PUSH_WORD(1), 10, "ri"(handle),
                    "ri"(count), "ri"(buffer));
}

static inline s32 Fwrite(s16 handle, s32 count, const void *buffer) {
    return TOS_CALL(GEMDOS, 0x40, PUSH_LONG(3) PUSH_LONG(2) PUSH_WORD(1), 10, "ri"(handle),
                    "ri"(count), "ri"(buffer));
}

static inline s32 Fdelete(const char *name) {
    return TOS_CALL(GEMDOS, 0x41, PUSH_LONG(1), 4, "ri"(name));
}

/* The command line starts with its length, so "" is the empty one. Returns the exit code. */
static inline s32 Pexec(s16 mode, const char *name, const char *command_line,
                        const char *environment) {
    return TOS_CALL(GEMDOS, 0x4b, PUSH_LONG(4) PUSH_LONG(3) PUSH_LONG(2) PUSH_WORD(1), 14,
                    "ri"(mode), "ri"(name), "ri"(command_line), "ri"(environment));
}

/* The first argument is always 0. Fails if the new name exists. */
static inline s32 Frename(s16 zero, const char *old_name, const char *new_name) {
    return TOS_CALL(GEMDOS, 0x56, PUSH_LONG(3) PUSH_LONG(2) PUSH_WORD(1), 10, "ri"(zero),
                    "ri"(old_name), "ri"(new_name));
}

static inline const LineA *linea_init(void) {
    register const u8 *base __asm__("a0");
    __asm__ volatile(".word 0xa000" : "=r"(base) : : "d0", "d1", "d2", "a1", "a2", "cc", "memory");
    return (const LineA *)(base - offsetof(LineA, planes));
}

int atari_main(void);

#endif
