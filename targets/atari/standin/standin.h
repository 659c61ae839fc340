/* A strict stand-in for the few parts of TOS that the games use. It runs under Hatari's
   `--tos none`, which itself provides file calls on a host folder and little else. */
#ifndef STANDIN_H
#define STANDIN_H

#include "os.h"

#define AT(type, address) (*(volatile type *)(address))

#define CRITICAL_ERROR_VECTOR AT(CriticalErrorHandler, 0x404)
#define LOGICAL_SCREEN AT(u32, 0x44e)
#define FRAME_CLOCK AT(u32, 0x466)

enum { SCREEN_START = 0x78000, SCREEN_SIZE = 32000, MAX_OPEN_FILES = 4 };

/* What a call without a result leaves in d0. Odd, so that it is no use as an address. */
enum { SPOILED = 0x5bad5bad };

/* Shared with the Python driver, which has the same fields in standin.py. */
typedef struct {
    u32 refuse_writes, fail_call, cut_after_call, storage_calls;
    u32 false_resolution; /* a mode of the TT or Falcon to report, unless 0 */
    u32 programs_started;
    u32 power_is_cut;
    const char *broken_rule;
    u32 broken_rule_value;
    u32 caller;                    /* of the latest trap */
    u32 opened_by[MAX_OPEN_FILES]; /* 0 while that handle is closed */
} Control;

extern volatile Control control;

/* Arguments lie on the caller's stack, after the number of the call. */
typedef const u16 *Arguments;

static inline u32 long_at(Arguments words) {
    return (u32)words[0] << 16 | words[1];
}

/* launcher.c */
_Noreturn void refuse(const char *rule, u32 value);
_Noreturn void cut_power(void);

/* calls.c */
void install_calls(void);

/* video.c */
void start_video(void);
s16 get_resolution(void);
const LineA *describe_mode(void);
u32 physical_screen(void);
void set_screen(s32 logical, s32 physical, s16 resolution);
void set_palette(u32 colours);
void wait_for_vertical_blank(void);

/* keyboard.c */
extern KeyboardVectors keyboard_vectors;
void start_keyboard(void);
const KeyTables *key_tables(s32 plain, s32 shifted, s32 capitals);
bool key_is_waiting(void);
u32 wait_for_key(void);

/* files.c */
s32 unguarded_disk(s32 error_and_drive);
s32 file_call(u16 number, Arguments arguments);

/* process.c */
s32 run_program(const char *name);
_Noreturn void end_program(s16 exit_code);
s32 shrink_program(u32 basepage, u32 size);
void *owned(u32 address, u32 size);

/* glue.S */
extern u32 host_gemdos;
void gemdos_trap(void), bios_trap(void), xbios_trap(void), unknown_trap(void);
void line_a_instruction(void), unknown_instruction(void);
void vertical_blank_interrupt(void), timer_interrupt(void), keyboard_interrupt(void);
void call_mouse_handler(MouseHandler handler, const s8 *packet);
s32 enter_program(u32 entry, u32 stack, u32 *resume);
_Noreturn void leave_program(s32 exit_code, u32 resume);

/* Test a condition with interrupts off and then sleep, so that no wake-up is missed. */
static inline void interrupts_off(void) {
    __asm__ volatile("move.w #0x2700,%%sr" ::: "cc", "memory");
}

static inline void interrupts_on(void) {
    __asm__ volatile("move.w #0x2300,%%sr" ::: "cc", "memory");
}

/* From a snapshot, Hatari 2.4 runs the next instruction before it sleeps on. */
static inline void sleep_until_interrupt(void) {
    __asm__ volatile("stop #0x2300; nop" ::: "cc", "memory");
}

#endif
