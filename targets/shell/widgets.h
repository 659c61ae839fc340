/* The parts of a form. */
#ifndef WIDGETS_H
#define WIDGETS_H

#include "app.h"

#define FOR_EACH_WIDGET(widget, dialog)                                                            \
    for (const Widget *widget = &widgets[form_starts[dialog]],                                     \
                      *end_ = &widgets[form_starts[(dialog) + 1]];                                 \
         widget < end_; widget++)

#endif
