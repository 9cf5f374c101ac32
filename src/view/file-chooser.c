#include "view/file-chooser.h"

#include <glib/gi18n-lib.h>

#include "io/files.h"
#include "view/notice.h"

typedef struct {
  GtkFileChooserNative *chooser;
  GtkWidget *owner;
  TriFilesChosen chosen;
  gpointer data;
  GDestroyNotify free_data;
} Request;

static void
end_request (Request *request)
{
  g_signal_handlers_disconnect_by_data (request->owner, request);
  g_signal_handlers_disconnect_by_data (request->chooser, request);
  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (request->chooser));
  if (request->free_data != NULL)
    request->free_data (request->data);
  g_object_unref (request->chooser);
  g_object_unref (request->owner);
  g_free (request);
}

static void
on_response (Request *request, int response)
{
  g_signal_handlers_disconnect_by_data (request->owner, request);
  if (response == GTK_RESPONSE_ACCEPT) {
    g_autoptr (GListModel) files = gtk_file_chooser_get_files (GTK_FILE_CHOOSER (request->chooser));

    if (g_list_model_get_n_items (files) > 0)
      request->chosen (request->owner, files, request->data);
  }
  end_request (request);
}

static GtkFileChooser *
chooser_new (GtkWidget *owner, const char *title, GtkFileChooserAction action)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (owner));

  return GTK_FILE_CHOOSER (gtk_file_chooser_native_new (title, window, action, NULL, NULL));
}

/* Takes the chooser. */
static void
ask (GtkFileChooser *chooser, GtkWidget *owner, TriFilesChosen chosen, gpointer data,
     GDestroyNotify free_data)
{
  Request *request = g_new (Request, 1);

  *request =
    (Request){ GTK_FILE_CHOOSER_NATIVE (chooser), g_object_ref (owner), chosen, data, free_data };
  g_signal_connect_swapped (chooser, "response", G_CALLBACK (on_response), request);
  g_signal_connect_swapped (owner, "unrealize", G_CALLBACK (end_request), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
write_chosen (GtkWidget *owner, GListModel *files, gpointer contents)
{
  g_autoptr (GFile) file = g_list_model_get_item (files, 0);

  tri_write_bytes (owner, file, contents);
}

void
tri_choose_to_open (GtkWidget *owner, const char *title, GtkFileFilter *filter, gboolean several,
                    TriFilesChosen chosen, gpointer data)
{
  g_return_if_fail (GTK_IS_WIDGET (owner));

  GtkFileChooser *chooser = chooser_new (owner, title, GTK_FILE_CHOOSER_ACTION_OPEN);
  gtk_file_chooser_set_select_multiple (chooser, several);
  if (filter != NULL) {
    g_autoptr (GtkFileFilter) everything = gtk_file_filter_new ();

    gtk_file_filter_set_name (everything, _ ("All Files"));
    gtk_file_filter_add_pattern (everything, "*");
    gtk_file_chooser_add_filter (chooser, filter);
    gtk_file_chooser_add_filter (chooser, everything);
  }
  ask (chooser, owner, chosen, data, NULL);
}

void
tri_choose_to_save (GtkWidget *owner, const char *title, const char *suggested_name,
                    TriFilesChosen chosen, gpointer data, GDestroyNotify free_data)
{
  g_return_if_fail (GTK_IS_WIDGET (owner));

  GtkFileChooser *chooser = chooser_new (owner, title, GTK_FILE_CHOOSER_ACTION_SAVE);
  gtk_file_chooser_set_current_name (chooser, suggested_name);
  ask (chooser, owner, chosen, data, free_data);
}

void
tri_save_bytes (GtkWidget *owner, const char *title, const char *suggested_name, GBytes *contents)
{
  tri_choose_to_save (owner, title, suggested_name, write_chosen, g_bytes_ref (contents),
                      (GDestroyNotify) g_bytes_unref);
}

void
tri_write_bytes (GtkWidget *owner, GFile *file, GBytes *contents)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = io_display_name (file);
  g_autofree char *saved = g_strdup_printf (_ ("Saved “%s”."), name);

  tri_notice (owner, io_write_file (file, contents, &error) ? saved : error->message);
}
