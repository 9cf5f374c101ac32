#include "app/opener.h"

#include <glib/gi18n-lib.h>

#include "app/lessons/lessons.h"
#include "app/picture-opener.h"
#include "app/puzzles.h"
#include "app/salvage.h"
#include "io/document.h"
#include "io/files.h"
#include "view/file-chooser.h"
#include "view/notice.h"
#include "view/picture-input.h"

#define MAX_FILE_BYTES ((gsize) 256 * 1000 * 1000)

static gboolean
is_open (TriWindow *window)
{
  return gtk_window_get_application (GTK_WINDOW (window)) != NULL;
}

static gboolean
load_lesson (TriWindow *window, GBytes *contents, GError **error)
{
  g_auto (LessonFile) file = { 0 };

  if (!lesson_file_parse (contents, &file, error))
    return FALSE;
  tri_use_lesson (window, contents, NULL, TRI_LESSON_EDIT_COPY);
  return TRUE;
}

static gboolean
load_document (TriWindow *window, GBytes *contents, GError **error)
{
  if (lesson_file_is_recognised (contents))
    return load_lesson (window, contents, error);

  g_autoptr (GKeyFile) document = document_parse (contents, error);
  if (document == NULL)
    return FALSE;

  g_autofree char *id = document_get_page (document);
  TriPage *page = tri_window_find_page (window, id);
  KeyReader head = { document, "Triptych" };

  if (page == NULL) {
    key_reader_refuse (&head, "page");
    return key_reader_finish (&head, error);
  }
  if (!tri_puzzle_model_load (tri_page_get_model (page), document, error))
    return FALSE;
  tri_window_show_page (window, page);
  return TRUE;
}

/* The page with the strongest claim; the visible one wins a tie. Pasted text was meant for the
 * visible page, and leaves it only if it has no claim and another is sure, or another has proof. */
static TriPage *
choose_reader (TriWindow *window, GBytes *text, gboolean pasted)
{
  TriPage *reader = tri_window_get_page (window);
  TriClaim strongest = tri_puzzle_model_claim (tri_page_get_model (reader), text);

  if (pasted)
    strongest = strongest == TRI_CLAIM_NONE ? TRI_CLAIM_PERHAPS : MAX (strongest, TRI_CLAIM_SURE);
  /* The class is asked, so that a page is made only if it gets the text. */
  for (guint i = 0; strongest != TRI_CLAIM_PROVEN && i < tri_n_puzzles; i++) {
    TriPuzzleModelClass *model_class = g_type_class_ref (tri_puzzles[i].get_model_type ());
    TriClaim claim = model_class->claim (text);

    g_type_class_unref (model_class);
    if (claim > strongest) {
      strongest = claim;
      reader = tri_window_get_nth_page (window, i);
    }
  }
  return reader;
}

static gboolean
load_text (TriWindow *window, GBytes *text, const char *name, GError **error)
{
  TriPage *reader = choose_reader (window, text, name == NULL);

  tri_window_show_page (window, reader);
  tri_puzzle_model_set_source (tri_page_get_model (reader), name);
  return tri_puzzle_model_read_text (tri_page_get_model (reader), text, error);
}

/* `name` is the file's, or NULL for pasted text. */
static void
open_contents (TriWindow *window, GBytes *contents, const char *name)
{
  g_autoptr (GError) error = NULL;
  TriPage *shown = tri_window_get_page (window);
  gboolean is_document =
    (name != NULL && g_str_has_suffix (name, DOCUMENT_SUFFIX)) || document_is_recognised (contents);

  if (is_document ? load_document (window, contents, &error)
                  : load_text (window, contents, name, &error))
    return;
  tri_puzzle_model_miss (tri_page_get_model (shown));
  tri_puzzle_model_miss (tri_page_get_model (tri_window_get_page (window)));

  g_autofree char *sentence =
    /* Translators: %1$s is a file name; %2$s the cause. */
    name != NULL ? g_strdup_printf (_ ("“%1$s” was not opened. %2$s"), name, error->message)
                 : g_strdup (error->message);
  if (!is_document || !tri_offer_salvage (window, contents, sentence))
    tri_notice (GTK_WIDGET (window), sentence);
}

static void
report_unread (TriWindow *window, const char *sentence)
{
  tri_puzzle_model_miss (tri_page_get_model (tri_window_get_page (window)));
  tri_notice (GTK_WIDGET (window), sentence);
}

static void
read_in_thread (GTask *task, gpointer window, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  GBytes *contents = io_read_file (file, MAX_FILE_BYTES, cancellable, &error);

  if (contents != NULL)
    g_task_return_pointer (task, contents, (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (task, error);
}

static void
open_picture (TriWindow *window, TriPicture *picture)
{
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (pictures, g_object_ref (picture));
  tri_open_pictures (window, pictures);
}

/* By its name or, if that is NULL, by its contents. */
static gboolean
is_picture (const char *name, const guchar *contents, gsize size)
{
  g_autofree char *type = g_content_type_guess (name, contents, size, NULL);

  return g_str_has_prefix (type, "image/");
}

static void
on_file_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TriWindow) window = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = g_task_propagate_pointer (G_TASK (result), &error);
  GFile *file = g_task_get_task_data (G_TASK (result));
  g_autofree char *name = io_display_name (file);

  if (!is_open (window))
    return;
  if (contents == NULL) {
    report_unread (window, error->message);
    return;
  }

  gsize size = 0;
  const guchar *bytes = g_bytes_get_data (contents, &size);
  g_autoptr (TriPicture) picture = tri_picture_new_for_file (file);

  /* Text may begin as some picture formats do, but has no zero byte. */
  if (size > 0 && is_picture (NULL, bytes, size) && memchr (bytes, 0, size) != NULL)
    open_picture (window, picture);
  else
    open_contents (window, contents, name);
}

static gboolean
open_value (TriWindow *window, const GValue *value)
{
  tri_notice_dismiss (GTK_WIDGET (window));
  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST)) {
    g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

    for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
      g_list_store_append (files, link->data);
    tri_open_files (window, G_LIST_MODEL (files));
  } else if (G_VALUE_HOLDS (value, TRI_TYPE_PICTURE)) {
    open_picture (window, g_value_get_object (value));
  } else {
    const char *text = g_value_get_string (value) != NULL ? g_value_get_string (value) : "";
    g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));

    open_contents (window, contents, NULL);
  }
  return TRUE;
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (TriWindow) window = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!is_open (window))
    return;
  if (value != NULL)
    open_value (window, value);
  else
    report_unread (window, _ ("The clipboard holds no text, picture or file that can be read."));
}

static void
on_files_chosen (GtkWidget *window, GListModel *files, gpointer data)
{
  tri_open_files (TRI_WINDOW (window), files);
}

/* A link dragged or copied from a browser comes as a file too. It is read as text, never fetched.
 */
static gboolean
open_as_link (TriWindow *window, GFile *file)
{
  if (!g_file_has_uri_scheme (file, "http") && !g_file_has_uri_scheme (file, "https"))
    return FALSE;

  char *uri = g_file_get_uri (file);
  g_autoptr (GBytes) text = g_bytes_new_take (uri, strlen (uri));
  open_contents (window, text, NULL);
  return TRUE;
}

static gboolean
has_picture (GListModel *files)
{
  for (guint i = 0; i < g_list_model_get_n_items (files); i++) {
    g_autoptr (GFile) file = g_list_model_get_item (files, i);
    g_autofree char *name = g_file_get_basename (file);

    if (is_picture (name, NULL, 0))
      return TRUE;
  }
  return FALSE;
}

/* Browsers offer a picture with its link, and spreadsheets their cells with a picture of them. */
static GType
choose_type (GdkContentFormats *offered)
{
  gboolean has_files = gdk_content_formats_contain_gtype (offered, GDK_TYPE_FILE_LIST);

  if (gdk_content_formats_contain_gtype (offered, GDK_TYPE_TEXTURE) &&
      (has_files || !gdk_content_formats_contain_gtype (offered, G_TYPE_STRING)))
    return TRI_TYPE_PICTURE;
  return has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING;
}

static gboolean
accept_drop (GtkDropTarget *target, GdkDrop *drop)
{
  GType type = choose_type (gdk_drop_get_formats (drop));

  gtk_drop_target_set_gtypes (target, &type, 1);
  return (gdk_drop_get_actions (drop) & GDK_ACTION_COPY) != 0 &&
         gdk_content_formats_contain_gtype (gdk_drop_get_formats (drop), type);
}

void
tri_open_files (TriWindow *window, GListModel *files)
{
  g_autoptr (GFile) first = g_list_model_get_item (files, 0);

  tri_notice_dismiss (GTK_WIDGET (window));
  if (first == NULL || open_as_link (window, first))
    return;

  if (has_picture (files)) {
    g_autoptr (GPtrArray) pictures = tri_pictures_from_files (files);

    tri_open_pictures (window, pictures);
    return;
  }
  if (g_list_model_get_n_items (files) > 1)
    tri_notice (GTK_WIDGET (window),
                _ ("Only the first file was opened: puzzles open one file at a time."));

  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_file_read, g_object_ref (window));
  g_task_set_task_data (task, g_steal_pointer (&first), g_object_unref);
  g_task_run_in_thread (task, read_in_thread);
}

void
tri_open_chosen_files (TriWindow *window)
{
  tri_choose_to_open (GTK_WIDGET (window), _ ("Open a Puzzle, a Document or Photos"), NULL, TRUE,
                      on_files_chosen, NULL);
}

void
tri_open_clipboard (TriWindow *window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  GType type = choose_type (gdk_clipboard_get_formats (clipboard));

  gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                  g_object_ref (window));
}

void
tri_accept_drops (TriWindow *window)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  tri_pictures_register_formats ();
  g_signal_connect (target, "accept", G_CALLBACK (accept_drop), NULL);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (open_value), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
