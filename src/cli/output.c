#include "cli/output.h"

#include "export/handout.h"
#include "export/picture.h"
#include "io/files.h"

gboolean
cli_output_accepts (const char *path, guint64 n_figures)
{
  g_autoptr (GError) error = NULL;
  ExportFormat format = EXPORT_PDF;

  if (export_format_for_name (path, &format, &error) &&
      export_check_pages (format == EXPORT_PDF ? export_handout_count_pages (n_figures) : n_figures,
                          format, &error))
    return TRUE;
  cli_fail ("%s", error->message);
  return FALSE;
}

CliStatus
cli_output_figures (const char *path, const char *title, GPtrArray *figures)
{
  if (figures->len == 0) {
    cli_note (_ ("There was nothing to draw, so no file was written."));
    return CLI_ANSWERED;
  }
  if (!cli_output_accepts (path, figures->len))
    return CLI_WRONG_USAGE;

  g_autoptr (ExportBook) book = figures->len == 1
                                  ? export_picture_new (g_ptr_array_steal_index (figures, 0))
                                  : export_handout_new (title, figures, 1);
  CliStatus status = cli_output_book (path, book);
  g_ptr_array_set_size (figures, 0);
  return status;
}

CliStatus
cli_output_book (const char *path, const ExportBook *book)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = NULL;
  ExportFormat format = EXPORT_PDF;

  if (export_format_for_name (path, &format, &error))
    contents = export_book_render (book, format, NULL, &error);
  if (contents == NULL || !io_write_file (file, contents, &error))
    return cli_fail ("%s", error->message);
  return CLI_ANSWERED;
}
