#include "io/key-reader.h"

#include <glib/gi18n-lib.h>

typedef struct {
  char *key;
} DocumentErrorPrivate;

static void
document_error_private_init (DocumentErrorPrivate *priv)
{
  priv->key = NULL;
}

static void
document_error_private_copy (const DocumentErrorPrivate *from, DocumentErrorPrivate *to)
{
  to->key = g_strdup (from->key);
}

static void
document_error_private_clear (DocumentErrorPrivate *priv)
{
  g_free (priv->key);
}

G_DEFINE_EXTENDED_ERROR (DocumentError, document_error)

const char *
document_error_get_key (const GError *error)
{
  return error->domain == DOCUMENT_ERROR ? document_error_get_private (error)->key : NULL;
}

gboolean
key_reader_has (const KeyReader *reader, const char *key)
{
  return g_key_file_has_key (reader->document, reader->group, key, NULL);
}

void
key_reader_refuse (KeyReader *reader, const char *key)
{
  if (reader->error != NULL)
    return;
  g_set_error (&reader->error, DOCUMENT_ERROR, DOCUMENT_ERROR_DAMAGED,
               /* Translators: %1$s is a key; %2$s its group. */
               _ ("The document is damaged: “%1$s” under [%2$s] is missing or wrong."), key,
               reader->group);
  document_error_get_private (reader->error)->key = g_strdup (key);
}

char *
key_reader_text (KeyReader *reader, const char *key)
{
  char *text = g_key_file_get_string (reader->document, reader->group, key, NULL);

  if (text == NULL && key_reader_has (reader, key))
    key_reader_refuse (reader, key);
  return text != NULL ? g_strstrip (text) : NULL;
}

GStrv
key_reader_list (KeyReader *reader, const char *key)
{
  GStrv items = g_key_file_get_string_list (reader->document, reader->group, key, NULL, NULL);

  if (items == NULL && key_reader_has (reader, key))
    key_reader_refuse (reader, key);
  for (gsize i = 0; items != NULL && items[i] != NULL; i++)
    g_strstrip (items[i]);
  return items;
}

guint64
key_reader_number (KeyReader *reader, const char *key, guint64 least, guint64 most, guint64 usual)
{
  g_autofree char *text = key_reader_text (reader, key);
  guint64 number = usual;

  if (text == NULL || g_ascii_string_to_unsigned (text, 10, least, most, &number, NULL))
    return number;
  key_reader_refuse (reader, key);
  return usual;
}

guint64
key_reader_required_number (KeyReader *reader, const char *key, guint64 least, guint64 most)
{
  if (!key_reader_has (reader, key))
    key_reader_refuse (reader, key);
  return key_reader_number (reader, key, least, most, least);
}

gboolean
key_reader_flag (KeyReader *reader, const char *key, gboolean usual)
{
  static const char *const names[] = { "false", "true", "0", "1", NULL };

  return key_reader_choice (reader, key, names, usual) % 2;
}

int
key_reader_choice (KeyReader *reader, const char *key, const char *const *names, int usual)
{
  g_autofree char *text = key_reader_text (reader, key);

  if (text == NULL)
    return usual;
  for (int i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], text))
      return i;
  key_reader_refuse (reader, key);
  return usual;
}

gboolean
key_reader_finish (KeyReader *reader, GError **error)
{
  if (reader->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&reader->error));
  return FALSE;
}
