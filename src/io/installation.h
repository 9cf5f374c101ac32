/* Finds the program's own files, whether it runs installed or from its build folder. */
#pragma once

#include <gio/gio.h>

/* Sets the locale and binds the translations. Call it first in main(). */
void installation_set_up_locale (void);

/* The preferences of one puzzle, such as "cube", or with NULL those of the application. */
GSettings *installation_settings_new (const char *puzzle);
