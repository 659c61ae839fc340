/* The portable C behind a line protocol: one command in, one line out. */
#ifndef CORE_SHELL_H
#define CORE_SHELL_H

#include "rule_tables.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define IS(verb) (!strcmp(command, verb))

/* The command's next argument. */
long long number(void);
/* Each game's own commands. False if this is none of them. */
bool game_command(const char *command);

#endif
