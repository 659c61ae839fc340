#include "registration.h"
#include "lib/checksum.h"
#include "lib/runtime.h"
#include "lib/text.h"
#include "shell/dialog_stack.h"
#include "shell/saving.h"

static void write_key(char *key, const char *name) {
    u16 sum = CHECKSUM_START;
    for (; *name; name++) {
        char letter = *name >= 'a' && *name <= 'z' ? *name - 'a' + 'A' : *name;
        if (letter != ' ')
            sum = checksum(sum, &letter, 1);
    }
    text_number(key, sum, KEY_LENGTH);
}

void register_owner(bool fill_in) {
    char name[sizeof desk.owner], key[KEY_LENGTH + 1], *typed = desk.entries[ENTRY_KEY];
    bool named = text_trimmed(name, desk.entries[ENTRY_OWNER], sizeof name);
    bool right = named && !fill_in;
    write_key(key, name);
    for (int at = 0; at < KEY_LENGTH; at++)
        right &= typed[at] == key[at];
    if (right) {
        memcpy(desk.owner, name, sizeof name);
        desk_show(DIALOG_ABOUT_REGISTERED);
        keep_game_or_warn();
        return;
    }
    desk_show(DIALOG_REGISTER);
    if (named && fill_in)
        text_copy(typed, key);
    else
        desk_show(DIALOG_BAD_KEY);
}
