/* The keys that are the same on every page. */
#pragma once

#include "view/shortcuts.h"

extern const TriShortcut tri_step_keys[];
extern const TriShortcut tri_lesson_keys[];
extern const TriShortcut tri_general_keys[];
/* Alt with a digit for each page. The table is static. */
const TriShortcut *tri_get_page_keys (void);

void tri_install_window_keys (GtkWindow *window, GtkWidget *player, TriKeyCondition shows_page,
                              TriKeyCondition presents_page);
