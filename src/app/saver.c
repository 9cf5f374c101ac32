#include "app/saver.h"

#include <glib/gi18n-lib.h>

#include "app/puzzles.h"
#include "io/files.h"
#include "io/lesson-file.h"
#include "view/file-chooser.h"
#include "view/notice.h"

/* Tried on a model of its own, so that no page changes. */
static gboolean
page_opens (GBytes *contents)
{
  g_autoptr (GKeyFile) document = document_parse (contents, NULL);
  g_autofree char *id = document != NULL ? document_get_page (document) : NULL;

  for (gsize i = 0; i < tri_n_puzzles; i++) {
    if (g_strcmp0 (id, tri_puzzles[i].id) == 0) {
      g_autoptr (TriPuzzleModel) model = g_object_new (tri_puzzles[i].get_model_type (), NULL);

      return tri_puzzle_model_load (model, document, NULL);
    }
  }
  return FALSE;
}

/* A lesson does even with damaged slides, which it keeps. */
static gboolean
opens (GBytes *contents)
{
  g_auto (LessonFile) lesson = { 0 };

  return lesson_file_parse (contents, &lesson, NULL) || page_opens (contents);
}

/* A document that we cannot read may be the only copy of someone's work. */
static gboolean
is_damaged_or_newer (GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = io_read_file (file, DOCUMENT_MAX_BYTES, NULL, &error);
  g_autofree char *name = io_display_name (file);
  gboolean is_named = g_str_has_suffix (name, DOCUMENT_SUFFIX);

  if (contents == NULL)
    return is_named && error->code == G_IO_ERROR_MESSAGE_TOO_LARGE;
  return g_bytes_get_size (contents) > 0 && (is_named || document_is_recognised (contents)) &&
         !opens (contents);
}

static void
write_document (GtkWidget *owner, GListModel *files, gpointer contents)
{
  g_autoptr (GFile) file = g_list_model_get_item (files, 0);
  g_autoptr (GError) error = NULL;

  if (!is_damaged_or_newer (file)) {
    tri_write_bytes (owner, file, contents);
    return;
  }

  g_autoptr (GFile) aside = document_keep_aside (file, DOCUMENT_COPY, &error);
  if (aside == NULL || !io_write_file (file, contents, &error)) {
    if (aside != NULL)
      g_file_delete (aside, NULL, NULL);
    tri_notice (owner, error->message);
    return;
  }

  g_autofree char *name = io_display_name (aside);
  g_autofree char *sentence = g_strdup_printf (
    _ ("Saved. The file that had this name could not be read, so it was kept as “%s”."), name);
  tri_notice (owner, sentence);
}

void
tri_save_document (GtkWidget *owner, const char *suggested_name, GBytes *contents)
{
  tri_choose_to_save (owner, _ ("Save"), suggested_name, write_document, contents,
                      (GDestroyNotify) g_bytes_unref);
}

void
tri_save_page (TriPage *page)
{
  TriPuzzleModel *model = tri_page_get_model (page);
  g_autoptr (GKeyFile) document = document_new (tri_puzzle_model_get_id (model));
  g_autofree char *name = g_strconcat (tri_page_get_title (page), DOCUMENT_SUFFIX, NULL);

  tri_puzzle_model_save (model, document);
  tri_save_document (GTK_WIDGET (page), name, document_to_bytes (document));
}
