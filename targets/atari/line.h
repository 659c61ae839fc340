/* Lines of text, for dialogs. The rest is in shell/platform.h. */
#ifndef LINE_H
#define LINE_H

#include "lib/types.h"

/* Like `gfx_line`, and faster. There must be nothing beneath it but the face of the style's box;
   for STYLE_ACCENT that is the dialog's. */
const char *line_on_face(const char *text, int x, int y, int style);
/* The same as `draw_width`, in half the time. */
s16 line_width(const char *text);

#endif
