#pragma once

#include <gio/gio.h>

/* Replaces the file's contents all at once: if anything fails, an existing file stays whole.
 * The error's message is a sentence that names the file and the cause. */
gboolean io_write_file (GFile *file, GBytes *contents, GError **error);

/* Reads a regular file of at most `limit` bytes, with errors in the same form. */
GBytes *io_read_file (GFile *file, gsize limit, GCancellable *cancellable, GError **error);

/* The file's name as valid UTF-8. The caller frees it. */
char *io_display_name (GFile *file);
