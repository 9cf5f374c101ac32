#include "app/saver.h"

#include <glib/gi18n-lib.h>

#include "app/tri-window.h"
#include "io/document.h"
#include "io/files.h"
#include "view/file-chooser.h"
#include "view/notice.h"

/* Tried on a model of its own, so that no page changes. */
static gboolean
opens (TriWindow *window, GBytes *contents)
{
  g_autoptr (GKeyFile) document = document_parse (contents, NULL);
  g_autofree char *id = document != NULL ? document_get_page (document) : NULL;
  TriPage *page = id != NULL ? tri_window_find_page (window, id) : NULL;
  g_autoptr (TriPuzzleModel) model =
    page != NULL ? g_object_new (G_OBJECT_TYPE (tri_page_get_model (page)), NULL) : NULL;

  return model != NULL && tri_puzzle_model_load (model, document, NULL);
}

/* A document that we cannot read may be the only copy of someone's work. */
static gboolean
is_damaged_or_newer (TriWindow *window, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = io_read_file (file, DOCUMENT_MAX_BYTES, NULL, &error);
  g_autofree char *name = io_display_name (file);
  gboolean is_named = g_str_has_suffix (name, DOCUMENT_SUFFIX);

  if (contents == NULL)
    return is_named && error->code == G_IO_ERROR_MESSAGE_TOO_LARGE;
  return g_bytes_get_size (contents) > 0 && (is_named || document_is_recognised (contents)) &&
         !opens (window, contents);
}

static void
write_document (GtkWidget *page, GListModel *files, gpointer contents)
{
  g_autoptr (GFile) file = g_list_model_get_item (files, 0);
  g_autoptr (GError) error = NULL;

  if (!is_damaged_or_newer (TRI_WINDOW (gtk_widget_get_root (page)), file)) {
    tri_write_bytes (page, file, contents);
    return;
  }

  g_autoptr (GFile) aside = document_keep_aside (file, DOCUMENT_COPY, &error);
  if (aside == NULL || !io_write_file (file, contents, &error)) {
    if (aside != NULL)
      g_file_delete (aside, NULL, NULL);
    tri_notice (page, error->message);
    return;
  }

  g_autofree char *name = io_display_name (aside);
  g_autofree char *sentence = g_strdup_printf (
    _ ("Saved. The file that had this name could not be read, so it was kept as “%s”."), name);
  tri_notice (page, sentence);
}

void
tri_save_page (TriPage *page)
{
  TriPuzzleModel *model = tri_page_get_model (page);
  g_autoptr (GKeyFile) document = document_new (tri_puzzle_model_get_id (model));
  g_autofree char *name = g_strconcat (tri_page_get_title (page), DOCUMENT_SUFFIX, NULL);

  tri_puzzle_model_save (model, document);
  tri_choose_to_save (GTK_WIDGET (page), _ ("Save"), name, write_document,
                      document_to_bytes (document), (GDestroyNotify) g_bytes_unref);
}
