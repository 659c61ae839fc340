/* Sets the machine up as TOS would, and runs one program. */
#include "standin.h"

/* The keyboard processor ignores input while it resets. */
enum { KEYBOARD_RESET_FRAMES = 26 };

volatile Control control;

/* The driver writes the name into the launcher's file. */
volatile char program_name[14] __attribute__((aligned(2))) = "?";

/* An illegal instruction stops in the driver's debugger. Without one, it ends Hatari. */
static _Noreturn void halt(void) {
    for (;;)
        __asm__ volatile("illegal");
}

void refuse(const char *rule, u32 value) {
    interrupts_off();
    control.broken_rule = rule;
    control.broken_rule_value = value;
    Cconws(rule);
    Cconws("\r\n");
    halt();
}

void cut_power(void) {
    control.power_is_cut = true;
    halt();
}

static void enter_supervisor_mode(void) {
    TOS_CALL(GEMDOS, 0x20, PUSH_LONG(1), 4, "ri"(0));
}

static void start_timer(void) {
    AT(u32, 0x114) = (u32)timer_interrupt;
    AT(u8, 0xfffffa17) = 0x48; /* vectors from 0x100, acknowledged by the handler */
    AT(u8, 0xfffffa23) = 192;  /* 2,457,600 Hz / 64 / 192 = 200 Hz */
    AT(u8, 0xfffffa1d) = 0x50;
    AT(u8, 0xfffffa09) |= 0x20;
    AT(u8, 0xfffffa15) |= 0x20;
}

static void start_sound(void) {
    AT(u8, 0xffff8800) = 7;
    AT(u8, 0xffff8802) = 0xff; /* every voice off; both ports are outputs */
}

int atari_main(void) {
    enter_supervisor_mode();
    interrupts_off();
    install_calls();
    start_video();
    start_timer();
    start_keyboard();
    start_sound();
    for (int frame = 0; frame < KEYBOARD_RESET_FRAMES; frame++)
        wait_for_vertical_blank();
    return run_program((const char *)program_name);
}
