#include "app/tri-session.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "app/recent.h"
#include "io/document.h"
#include "io/files.h"
#include "io/recent.h"
#include "view/notice.h"

#define SAVE_DELAY_MS 700
#define CLOCK_DELAY_MS 3000
#define WINDOW_GROUP "Window"
#define LARGEST_WINDOW 16384

struct _TriSession {
  GObject parent_instance;

  TriWindow *window;
  GFile *file;
  /* A page that has not been made yet keeps its group here as it was read. */
  GKeyFile *document;
  GBytes *saved;    /* what it was at the last save */
  GPtrArray *pages; /* those that have been made */
  /* Of two instances, the one without the lock keeps each page that is edited as an entry of
   * Recent, and leaves the session to the other. */
  int lock;
  GHashTable *guest_entries; /* from a page to its GFile; NULL with the lock */
  /* One thread, so that writes keep their order and a slow disk never holds the window up. */
  GThreadPool *writer;
  guint save_source, clock_source;
  gboolean may_write;
  gboolean has_complained;
};

typedef struct {
  GWeakRef session;
  GFile *file;
  GBytes *contents;
  gboolean is_recent;
  GError *error;
} Write;

G_DEFINE_FINAL_TYPE (TriSession, tri_session, G_TYPE_OBJECT)

static void
complain_once (TriSession *self, const GError *error)
{
  if (self->has_complained)
    return;

  /* Translators: %s is a whole sentence that gives the cause. */
  g_autofree char *sentence =
    g_strdup_printf (_ ("Your work is not being kept for next time. %s"), error->message);
  self->has_complained = TRUE;
  tri_notice (GTK_WIDGET (self->window), sentence);
}

static gboolean
finish_write (gpointer data)
{
  g_autofree Write *write = data;
  g_autoptr (TriSession) self = g_weak_ref_get (&write->session);

  if (self != NULL && write->error != NULL) {
    complain_once (self, write->error);
    g_clear_handle_id (&self->clock_source, g_source_remove);
  }
  g_weak_ref_clear (&write->session);
  g_object_unref (write->file);
  g_bytes_unref (write->contents);
  g_clear_error (&write->error);
  return G_SOURCE_REMOVE;
}

static void
write_in_thread (gpointer data, gpointer unused)
{
  Write *write = data;
  g_autoptr (GFile) folder = g_file_get_parent (write->file);

  if (g_mkdir_with_parents (g_file_peek_path (folder), 0700) == 0) {
    if (io_write_file (write->file, write->contents, &write->error) && write->is_recent)
      recent_prune (write->file);
  } else {
    const char *cause = g_strerror (errno);
    g_autofree char *name = g_file_get_parse_name (folder);

    /* Translators: %1$s is a file name; %2$s the cause. */
    g_set_error (&write->error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Could not write “%1$s”: %2$s."),
                 name, cause);
  }
  g_idle_add_full (G_PRIORITY_DEFAULT, finish_write, write, NULL); /* ahead of drawing */
}

static GBytes *
describe_window (TriSession *self)
{
  GtkWindow *window = GTK_WINDOW (self->window);
  TriPuzzleModel *visible = tri_page_get_model (tri_window_get_page (self->window));
  int width = 0, height = 0;

  document_set_page (self->document, tri_puzzle_model_get_id (visible));
  gtk_window_get_default_size (window, &width, &height);
  g_key_file_set_integer (self->document, WINDOW_GROUP, "width", width);
  g_key_file_set_integer (self->document, WINDOW_GROUP, "height", height);
  g_key_file_set_boolean (self->document, WINDOW_GROUP, "maximized",
                          gtk_window_is_maximized (window));
  for (guint i = 0; i < self->pages->len; i++) {
    TriPuzzleModel *model = tri_page_get_model (self->pages->pdata[i]);

    g_key_file_remove_group (self->document, tri_puzzle_model_get_id (model), NULL);
    tri_puzzle_model_save_session (model, self->document);
  }
  return document_to_bytes (self->document);
}

/* Takes the contents. */
static void
start_write (TriSession *self, GFile *file, GBytes *contents)
{
  Write *write = g_new0 (Write, 1);

  g_weak_ref_init (&write->session, self);
  write->file = g_object_ref (file);
  write->contents = contents;
  write->is_recent = file != self->file;
  if (self->writer == NULL)
    self->writer = g_thread_pool_new (write_in_thread, NULL, 1, TRUE, NULL);
  g_thread_pool_push (self->writer, write, NULL);
}

static void
write_guest_entry (gpointer page, gpointer file, gpointer self)
{
  start_write (self, file, tri_recent_describe (page));
}

static void
stop_timers (TriSession *self)
{
  g_clear_handle_id (&self->save_source, g_source_remove);
  g_clear_handle_id (&self->clock_source, g_source_remove);
}

/* A running clock announces no change, so saving goes on until it finds nothing new. */
static void
save (gpointer data)
{
  TriSession *self = data;
  g_autoptr (GBytes) contents = describe_window (self);

  stop_timers (self);
  if (self->saved != NULL && g_bytes_equal (contents, self->saved))
    return;
  g_clear_pointer (&self->saved, g_bytes_unref);
  self->saved = g_bytes_ref (contents);
  self->clock_source = g_timeout_add_once (CLOCK_DELAY_MS, save, self);
  if (self->guest_entries != NULL)
    g_hash_table_foreach (self->guest_entries, write_guest_entry, self);
  else
    start_write (self, self->file, g_bytes_ref (contents));
}

/* The delay runs from the first change, so that steady work is saved too. */
static void
save_soon (TriSession *self)
{
  if (self->may_write && self->save_source == 0)
    self->save_source = g_timeout_add_once (SAVE_DELAY_MS, save, self);
}

static void
restore_size (TriWindow *window, GKeyFile *document)
{
  KeyReader keys = { document, WINDOW_GROUP };
  int width = (int) key_reader_required_number (&keys, "width", 1, LARGEST_WINDOW);
  int height = (int) key_reader_required_number (&keys, "height", 1, LARGEST_WINDOW);

  if (key_reader_flag (&keys, "maximized", FALSE))
    gtk_window_maximize (GTK_WINDOW (window));
  if (key_reader_finish (&keys, NULL))
    gtk_window_set_default_size (GTK_WINDOW (window), width, height);
}

static void
wait_for_writer (TriSession *self)
{
  if (self->writer != NULL)
    g_thread_pool_free (g_steal_pointer (&self->writer), FALSE, TRUE);
}

/* What could not be restored is never overwritten: if the file cannot be moved, saving stops. */
static void
keep_aside (TriSession *self, const GError *cause)
{
  wait_for_writer (self);
  g_clear_pointer (&self->saved, g_bytes_unref);
  if (self->guest_entries != NULL || !g_file_query_exists (self->file, NULL))
    return;

  g_autoptr (GFile) aside = document_keep_aside (self->file, DOCUMENT_MOVE, NULL);
  if (aside == NULL) {
    self->may_write = FALSE;
    stop_timers (self);
    complain_once (self, cause);
    return;
  }

  g_autofree char *name = g_file_get_parse_name (aside);
  g_autofree char *sentence =
    /* Translators: %1$s is a file name; %2$s the cause. */
    g_strdup_printf (_ ("Your last work could not all be restored, and was kept as “%1$s”. %2$s"),
                     name, cause->message);
  tri_notice (GTK_WIDGET (self->window), sentence);
  save_soon (self);
}

static TriPage *
page_of (TriSession *self, TriPuzzleModel *model)
{
  return tri_window_find_page (self->window, tri_puzzle_model_get_id (model));
}

static void
keep_in_recent (TriSession *self, TriPuzzleModel *model)
{
  g_autoptr (GFile) file = recent_name_entry (tri_puzzle_model_get_id (model));

  start_write (self, file, tri_recent_describe (page_of (self, model)));
}

static void
add_guest_entry (TriSession *self, const char *discarded, TriPuzzleModel *model)
{
  if (!g_hash_table_contains (self->guest_entries, page_of (self, model)))
    g_hash_table_insert (self->guest_entries, page_of (self, model),
                         recent_name_entry (tri_puzzle_model_get_id (model)));
}

static GPtrArray *
recall (TriSession *self, TriPuzzleModel *model)
{
  wait_for_writer (self);
  return recent_list (tri_puzzle_model_get_id (model));
}

static void
show_recent (TriSession *self)
{
  wait_for_writer (self);
  tri_recent_present (tri_window_get_page (self->window));
}

/* Where there can be no lock, every instance counts as the only one. */
static void
take_lock (TriSession *self)
{
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (self->file));

  g_mkdir_with_parents (folder, 0700);
  self->lock = g_open (folder, O_RDONLY | O_CLOEXEC, 0);
  if (self->lock < 0 || flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    return;
  self->guest_entries = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  tri_notice (GTK_WIDGET (self->window),
              _ ("Triptych is also open elsewhere, so your work here is kept under Recent."));
}

static void
restore_page (TriSession *self, TriPage *page)
{
  TriPuzzleModel *model = tri_page_get_model (page);
  g_autoptr (GError) error = NULL;

  if (g_key_file_has_group (self->document, tri_puzzle_model_get_id (model)) &&
      !tri_puzzle_model_load (model, self->document, &error))
    keep_aside (self, error);
  tri_history_clear (tri_puzzle_model_get_history (model));
  g_ptr_array_add (self->pages, page);
  if (self->guest_entries != NULL)
    g_signal_connect_object (model, "edited", G_CALLBACK (add_guest_entry), self,
                             G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "abandoning", G_CALLBACK (keep_in_recent), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "recalling", G_CALLBACK (recall), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "changed", G_CALLBACK (save_soon), self, G_CONNECT_SWAPPED);
}

static GKeyFile *
read_document (TriSession *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = io_read_file (self->file, DOCUMENT_MAX_BYTES, NULL, &error);
  GKeyFile *document = contents != NULL ? document_parse (contents, &error) : NULL;

  if (document != NULL)
    return document;
  keep_aside (self, error);
  return document_new ("");
}

static void
tri_session_dispose (GObject *object)
{
  TriSession *self = TRI_SESSION (object);

  stop_timers (self);
  wait_for_writer (self);
  if (self->lock >= 0)
    g_close (g_steal_fd (&self->lock), NULL);
  g_clear_pointer (&self->guest_entries, g_hash_table_unref);
  g_clear_pointer (&self->saved, g_bytes_unref);
  g_clear_object (&self->file);
  g_clear_pointer (&self->document, g_key_file_unref);
  g_clear_pointer (&self->pages, g_ptr_array_unref);

  G_OBJECT_CLASS (tri_session_parent_class)->dispose (object);
}

static void
tri_session_class_init (TriSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tri_session_dispose;
}

static void
tri_session_init (TriSession *self)
{
  self->may_write = TRUE;
  self->lock = -1;
  self->pages = g_ptr_array_new ();
  self->file = g_file_new_build_filename (g_get_user_state_dir (), "triptych",
                                          "session" DOCUMENT_SUFFIX, NULL);
}

TriSession *
tri_session_new (TriWindow *window)
{
  static const char *const window_changes[] = { "notify::page", "notify::default-width",
                                                "notify::default-height", "notify::maximized" };

  g_return_val_if_fail (TRI_IS_WINDOW (window), NULL);

  TriSession *self = g_object_new (TRI_TYPE_SESSION, NULL);
  g_autoptr (GSimpleAction) recent = g_simple_action_new ("recent", NULL);

  g_signal_connect_object (recent, "activate", G_CALLBACK (show_recent), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (recent));
  self->window = window;
  take_lock (self);
  self->document = read_document (self);
  restore_size (window, self->document);
  g_signal_connect_object (window, "page-made", G_CALLBACK (restore_page), self, G_CONNECT_SWAPPED);

  g_autofree char *id = document_get_page (self->document);
  TriPage *page = tri_window_find_page (window, id);
  tri_window_show_page (window, page != NULL ? page : tri_window_get_page (window));

  for (gsize i = 0; i < G_N_ELEMENTS (window_changes); i++)
    g_signal_connect_object (window, window_changes[i], G_CALLBACK (save_soon), self,
                             G_CONNECT_SWAPPED);
  return self;
}

void
tri_session_flush (TriSession *self)
{
  g_return_if_fail (TRI_IS_SESSION (self));

  /* An earlier write of the same contents may have failed. */
  g_clear_pointer (&self->saved, g_bytes_unref);
  if (self->may_write)
    save (self);
  wait_for_writer (self);
}
