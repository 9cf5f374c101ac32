#include "view/publish.h"

#include <glib/gi18n-lib.h>

#include "io/files.h"
#include "view/dialog.h"
#include "view/file-chooser.h"
#include "view/notice.h"

typedef struct {
  ExportBook *book;
  char *suggested_name;
  GFile *file;
  TriPage *page; /* outlives the file chooser */
} Export;

typedef struct {
  gboolean failed;
  char *sentence;
} Outcome;

static void
export_free (gpointer data)
{
  Export *export = data;

  g_clear_pointer (&export->book, export_book_free);
  g_clear_object (&export->file);
  g_free (export->suggested_name);
  g_free (export);
}

static gpointer
write_export (TriJob *job, gpointer input)
{
  const Export *export = input;
  g_autofree char *name = io_display_name (export->file);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = NULL;
  ExportFormat format = EXPORT_PDF;
  Outcome *outcome = g_new (Outcome, 1);

  /* No suffix is added: a sandbox keeps only the very name that the chooser returned. */
  if (export_format_for_name (strchr (name, '.') != NULL ? name : export->suggested_name, &format,
                              &error))
    contents = export_book_render (export->book, format, tri_job_get_watch (job), &error);
  outcome->failed = contents == NULL || !io_write_file (export->file, contents, &error);
  outcome->sentence =
    outcome->failed ? g_strdup (error->message) : g_strdup_printf (_ ("Saved “%s”."), name);
  return outcome;
}

static void
outcome_free (gpointer data)
{
  g_autofree Outcome *outcome = data;

  g_free (outcome->sentence);
}

/* A window that was to close once this was done stays, so that the failure is seen. */
static void
report_failure (GtkWidget *page, const char *sentence)
{
  gtk_widget_activate_action (page, "app.stay-open", NULL);
  tri_notice (tri_find_front (page), sentence);
}

static void
report_export (gpointer page, gpointer result, gboolean last)
{
  Outcome *outcome = result;

  if (outcome->failed)
    report_failure (page, outcome->sentence);
  else
    tri_notice (tri_find_front (page), outcome->sentence);
  outcome_free (outcome);
}

static void
start_export (GtkWidget *owner, GListModel *files, gpointer data)
{
  static const TriJobKind kind = { write_export, report_export, export_free, outcome_free };
  Export *asked = data;
  Export *export = g_new (Export, 1);

  *export = (Export){ g_steal_pointer (&asked->book), g_steal_pointer (&asked->suggested_name),
                      g_list_model_get_item (files, 0) };

  g_autofree char *name = io_display_name (export->file);
  g_autofree char *label = g_strdup_printf (_ ("Exporting “%s”…"), name);

  tri_worker_start (tri_page_get_export_worker (asked->page), &kind, export, asked->page, label);
}

/* The window stays open for as long as the application is busy. */
static void
on_print_begun (GtkPrintOperation *operation)
{
  GApplication *application = g_application_get_default ();

  g_application_mark_busy (application);
  g_signal_connect_data (operation, "done", G_CALLBACK (g_application_unmark_busy), application,
                         NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int number,
           const ExportBook *book)
{
  export_book_paint_page (book, gtk_print_context_get_cairo_context (context),
                          gtk_print_context_get_width (context),
                          gtk_print_context_get_height (context), (guint) number);
}

static void
on_print_done (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *page)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);

  g_autofree char *sentence =
    g_strdup_printf (_ ("Could not print: %s"), error != NULL ? error->message : "");
  report_failure (page, sentence);
}

void
tri_export_book (TriPage *page, ExportBook *book, const char *suggested_name)
{
  g_return_if_fail (TRI_IS_PAGE (page));

  Export *export = g_new (Export, 1);
  *export = (Export){ book, g_strdup (suggested_name), .page = page };
  tri_choose_to_save (tri_find_front (GTK_WIDGET (page)),
                      book->n_pages > 1 ? _ ("Export as PDF") : _ ("Export as PNG, SVG or PDF"),
                      suggested_name, start_export, export, export_free);
}

void
tri_copy_book (TriPage *page, ExportBook *book)
{
  g_return_if_fail (TRI_IS_PAGE (page));

  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) png = export_book_render (book, EXPORT_PNG, NULL, &error);
  g_autoptr (GdkTexture) texture = png != NULL ? gdk_texture_new_from_bytes (png, &error) : NULL;

  export_book_free (book);
  if (texture != NULL)
    gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (page)), texture);
  tri_notice (GTK_WIDGET (page), texture != NULL ? _ ("The picture was copied.") : error->message);
}

void
tri_print_book (TriPage *page, ExportBook *book)
{
  g_return_if_fail (TRI_IS_PAGE (page));

  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) paper = gtk_page_setup_new ();

  gtk_page_setup_set_orientation (paper, book->width > book->height
                                           ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                           : GTK_PAGE_ORIENTATION_PORTRAIT);
  gtk_print_operation_set_default_page_setup (operation, paper);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  gtk_print_operation_set_job_name (operation, tri_page_get_title (page));
  gtk_print_operation_set_n_pages (operation, (int) book->n_pages);
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_allow_async (operation, TRUE);
  gtk_print_operation_set_show_progress (operation, TRUE);

  g_object_set_data_full (G_OBJECT (operation), "tri-book", book,
                          (GDestroyNotify) export_book_free);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_print_begun), NULL);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page), book);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_print_done), page, G_CONNECT_DEFAULT);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page))), NULL);
}
