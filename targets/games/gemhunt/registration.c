#include "registration.h"
#include "lib/checksum.h"
#include "lib/runtime.h"
#include "lib/text.h"
#include "shell/dialog_stack.h"
#include "shell/game.h"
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
    char name[sizeof app.extras.owner], key[KEY_LENGTH + 1],
        *typed = app.dialogs.entries[ENTRY_KEY];
    bool named = text_trimmed(name, app.dialogs.entries[ENTRY_OWNER], sizeof name);
    bool right = named && !fill_in;
    write_key(key, name);
    for (int at = 0; at < KEY_LENGTH; at++)
        right &= typed[at] == key[at];
    if (right) {
        memcpy(app.extras.owner, name, sizeof name);
        app.saver.preferences_changed = true;
        dialog_show(DIALOG_ABOUT_REGISTERED);
        keep_or_warn();
        return;
    }
    dialog_show(DIALOG_REGISTER);
    if (named && fill_in)
        text_copy(typed, key);
    else
        dialog_show(DIALOG_BAD_KEY);
}

void game_write_preferences(Writer *writer) {
    write_text(writer, "owner", app.extras.owner);
}

void game_read_preferences(const Reader *fields) {
    read_text(fields, "owner", app.extras.owner, OWNER_LENGTH);
}
