/* Keeps the solvers' tables in the user's cache folder. A cache that is missing, damaged or
 * unwritable only costs the time of building them again, so nothing here reports an error. */
#pragma once

#include <glib.h>

/* Makes the solvers use $XDG_CACHE_HOME/triptych from now on. Calling it again does no harm. */
void table_cache_install (void);
/* Where the table of that name is kept. The caller frees the result. */
char *table_cache_path (const char *name);

/* Fills data from the file, if that has this version and size and its checksum is right. After
 * FALSE the data may hold anything. */
gboolean table_cache_load (const char *path, guint version, gpointer data, gsize size);
/* After FALSE the file may be cut short, and then fails to load. */
gboolean table_cache_save (const char *path, guint version, gconstpointer data, gsize size);

guint64 table_cache_checksum (gconstpointer data, gsize size);
