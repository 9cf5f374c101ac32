/* Reads the keys of one group of a document. It remembers the first key that is wrong and goes on
 * giving harmless values, so a caller reads all its keys and checks once, at the end. */
#pragma once

#include <glib.h>

#define DOCUMENT_ERROR (document_error_quark ())

typedef enum {
  DOCUMENT_ERROR_DAMAGED,
  DOCUMENT_ERROR_NEWER,
} DocumentError;

typedef struct {
  GKeyFile *document;
  const char *group;
  GError *error; /* starts as NULL; key_reader_finish() takes it */
} KeyReader;

GQuark document_error_quark (void);
/* The key that was refused, or NULL if the error is of another kind. */
const char *document_error_get_key (const GError *error);

gboolean key_reader_has (const KeyReader *reader, const char *key);
/* For a key that is missing or makes no sense. */
void key_reader_refuse (KeyReader *reader, const char *key);

/* Both give NULL for a key that is not there. The caller frees the result. */
char *key_reader_text (KeyReader *reader, const char *key);
GStrv key_reader_list (KeyReader *reader, const char *key);

/* Each gives `usual` for a key that is not there. */
guint64 key_reader_number (KeyReader *reader, const char *key, guint64 least, guint64 most,
                           guint64 usual);
gboolean key_reader_flag (KeyReader *reader, const char *key, gboolean usual);
/* The value's index in `names`, which ends in NULL. */
int key_reader_choice (KeyReader *reader, const char *key, const char *const *names, int usual);

guint64 key_reader_required_number (KeyReader *reader, const char *key, guint64 least,
                                    guint64 most);

/* FALSE, with DOCUMENT_ERROR_DAMAGED, if a key was refused. */
gboolean key_reader_finish (KeyReader *reader, GError **error);
