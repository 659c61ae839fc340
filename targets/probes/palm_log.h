// A probe's log. The probe defines `app`, with `logged` and `log`, and LOG_SIZE.
#ifndef PALM_LOG_H
#define PALM_LOG_H

static void put(char character) {
    if (app.logged < LOG_SIZE)
        app.log[app.logged++] = character;
}

static void put_text(const char *text) {
    while (*text)
        put(*text++);
}

static void put_number(u16 number) {
    put(' ');
    for (int shift = 12; shift >= 0; shift -= 4)
        put("0123456789abcdef"[number >> shift & 15]);
}

static void note(const char *name, u16 value) {
    put_text(name);
    put_number(value);
    put('\n');
}

#endif
