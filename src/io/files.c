#include "io/files.h"

#include <glib/gi18n-lib.h>

#include "io/replace.h"

/* GLib's messages end in the system's, after a path that may be a temporary one. */
static const char *
cause_of (const GError *error)
{
  const char *colon = g_strrstr (error->message, ": ");
  const char *wide_colon = g_strrstr (error->message, "：");

  if (wide_colon != NULL && (colon == NULL || wide_colon > colon))
    return g_utf8_next_char (wide_colon);
  return colon != NULL ? colon + 2 : error->message;
}

static gboolean
write_stream (GFile *file, const char *data, gsize size, GError **error)
{
  g_autoptr (GFileOutputStream) stream =
    g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error);
  if (stream == NULL)
    return FALSE;

  if (g_output_stream_write_all (G_OUTPUT_STREAM (stream), data, size, NULL, NULL, error))
    return g_output_stream_close (G_OUTPUT_STREAM (stream), NULL, error);

  /* A cancelled close is how GIO is told to keep the old contents. */
  g_autoptr (GCancellable) abandon = g_cancellable_new ();
  g_cancellable_cancel (abandon);
  g_output_stream_close (G_OUTPUT_STREAM (stream), abandon, NULL);
  return FALSE;
}

static gboolean
write_contents (GFile *file, GBytes *contents, GError **error)
{
  gsize size = g_bytes_get_size (contents);
  const char *data = size > 0 ? g_bytes_get_data (contents, NULL) : "";
  const char *path = g_file_is_native (file) ? g_file_peek_path (file) : NULL;

  if (path == NULL)
    return write_stream (file, data, size, error);

  int failure = replace_contents (path, data, size);
  if (failure != 0)
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (failure), g_strerror (failure));
  return failure == 0;
}

static GBytes *
read_contents (GFile *file, gsize limit, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInfo) info =
    g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                       G_FILE_QUERY_INFO_NONE, cancellable, error);
  if (info == NULL)
    return NULL;

  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                         _ ("it is a folder or a device, not a file"));
    return NULL;
  }
  if (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) > limit) {
    g_autofree char *most = g_format_size (limit);
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                 _ ("it is larger than the limit of %s"), most);
    return NULL;
  }
  return g_file_load_bytes (file, cancellable, NULL, error);
}

gboolean
io_write_file (GFile *file, GBytes *contents, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (write_contents (file, contents, &failure))
    return TRUE;

  g_autofree char *name = io_display_name (file);
  g_set_error (error, failure->domain, failure->code, _ ("Could not write “%1$s”: %2$s."), name,
               cause_of (failure));
  return FALSE;
}

GBytes *
io_read_file (GFile *file, gsize limit, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) failure = NULL;
  GBytes *contents = read_contents (file, limit, cancellable, &failure);

  if (contents == NULL) {
    g_autofree char *name = io_display_name (file);
    g_set_error (error, failure->domain, failure->code, _ ("Could not open “%1$s”: %2$s."), name,
                 cause_of (failure));
  }
  return contents;
}

char *
io_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}
