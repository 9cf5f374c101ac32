/* The envelope of a .triptych file, described in docs/documents.md: a key file with a version and
 * a group for each puzzle. What stands in a puzzle's group is that puzzle's business. */
#pragma once

#include <gio/gio.h>

#include "io/key-reader.h"

#define DOCUMENT_VERSION 1
#define DOCUMENT_SUFFIX ".triptych"
#define DOCUMENT_MAX_BYTES ((gsize) 16 * 1000 * 1000)
#define DOCUMENT_MAX_LINES 100000 /* but for blank ones and comments */

/* An empty document that opens on `page`. */
GKeyFile *document_new (const char *page);
GBytes *document_to_bytes (GKeyFile *document);

gboolean document_is_recognised (GBytes *contents);
GKeyFile *document_parse (GBytes *contents, GError **error);
/* The caller frees it. */
char *document_get_page (GKeyFile *document);
void document_set_page (GKeyFile *document, const char *page);

typedef enum {
  DOCUMENT_MOVE,
  DOCUMENT_COPY,
} DocumentKeeping;

/* Puts a file that must not be overwritten under an unused name beside it, and returns that. */
GFile *document_keep_aside (GFile *file, DocumentKeeping keeping, GError **error);
