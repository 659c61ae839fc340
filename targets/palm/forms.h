/* Native forms. */
#ifndef FORMS_H
#define FORMS_H

#include "os.h"

void forms_open(void);
void forms_close(void);
/* Copies the open dialog's fields into the state, so that leaving at any moment keeps them. */
void forms_read_fields(void);
/* To the other tap mode, if the play screen has that choice. */
void forms_switch_mode(void);
/* Makes the next `app_present` paint again what the system could not restore. */
void forms_repair(void);

#endif
