#include "view/picture-input.h"

#include <glib/gi18n-lib.h>

#include "view/file-chooser.h"
#include "view/notice.h"

typedef struct {
  GtkWidget *dialog, *notices;
  TriPicturesGiven given;
  GCancellable *pasting;
} Receiver;

static void
on_spliced (GObject *stream, GAsyncResult *result, gpointer deserializer)
{
  GError *error = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, &error) < 0) {
    gdk_content_deserializer_return_error (deserializer, error);
    return;
  }

  g_autoptr (GBytes) contents =
    g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
  g_value_take_object (gdk_content_deserializer_get_value (deserializer),
                       tri_picture_new_for_bytes (contents));
  gdk_content_deserializer_return_success (deserializer);
}

static void
deserialize (GdkContentDeserializer *deserializer)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  g_output_stream_splice_async (
    memory, gdk_content_deserializer_get_input_stream (deserializer),
    G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
    gdk_content_deserializer_get_priority (deserializer),
    gdk_content_deserializer_get_cancellable (deserializer), on_spliced, deserializer);
}

void
tri_pictures_register_formats (void)
{
  g_autoptr (GdkContentFormats) formats = gdk_content_formats_union_deserialize_mime_types (
    gdk_content_formats_new_for_gtype (GDK_TYPE_TEXTURE));

  for (const char *const *type = gdk_content_formats_get_mime_types (formats, NULL); *type != NULL;
       type++)
    gdk_content_register_deserializer (*type, TRI_TYPE_PICTURE, deserialize, NULL, NULL);
}

GPtrArray *
tri_pictures_from_files (GListModel *files)
{
  GPtrArray *pictures = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (files); i++) {
    g_autoptr (GFile) file = g_list_model_get_item (files, i);

    g_ptr_array_add (pictures, tri_picture_new_for_file (file));
  }
  return pictures;
}

static void
on_chosen (GtkWidget *owner, GListModel *files, gpointer given)
{
  g_autoptr (GPtrArray) pictures = tri_pictures_from_files (files);

  ((TriPicturesGiven) given) (owner, pictures);
}

/* Formats whose loader is missing are offered too, so that choosing one says what to install. */
void
tri_pictures_choose (GtkWidget *owner, const char *title, gboolean several, TriPicturesGiven given)
{
  static const char *const suffixes[] = { "jpg", "jpeg", "png", "heic", "heif", "avif", "webp" };
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Photos"));
  gtk_file_filter_add_pixbuf_formats (filter);
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (filter, suffixes[i]);
  tri_choose_to_open (owner, title, filter, several, on_chosen, given);
}

static gboolean
receive (const Receiver *receiver, const GValue *value)
{
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (g_object_unref);

  if (G_VALUE_HOLDS (value, TRI_TYPE_PICTURE))
    g_ptr_array_add (pictures, g_value_dup_object (value));
  else
    for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
      g_ptr_array_add (pictures, tri_picture_new_for_file (link->data));
  if (pictures->len > 0)
    receiver->given (receiver->dialog, pictures);
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer receiver)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (value != NULL)
    receive (receiver, value);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tri_notice (((Receiver *) receiver)->notices, _ ("The clipboard holds no picture."));
}

static gboolean
paste (GtkWidget *dialog, GVariant *arguments, gpointer data)
{
  Receiver *receiver = data;
  GdkClipboard *clipboard = gtk_widget_get_clipboard (dialog);
  const gboolean has_picture =
    gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_TEXTURE);

  gdk_clipboard_read_value_async (clipboard, has_picture ? TRI_TYPE_PICTURE : GDK_TYPE_FILE_LIST,
                                  G_PRIORITY_DEFAULT, receiver->pasting, on_pasted, receiver);
  return TRUE;
}

static void
receiver_free (gpointer data)
{
  g_object_unref (((Receiver *) data)->pasting);
  g_free (data);
}

void
tri_pictures_accept (GtkWidget *dialog, GtkWidget *notices, TriPicturesGiven given)
{
  GType types[] = { TRI_TYPE_PICTURE, GDK_TYPE_FILE_LIST };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GtkEventController *keys = gtk_shortcut_controller_new ();
  Receiver *receiver = g_new (Receiver, 1);

  *receiver = (Receiver){ dialog, notices, given, g_cancellable_new () };
  g_signal_connect_object (dialog, "unrealize", G_CALLBACK (g_cancellable_cancel),
                           receiver->pasting, G_CONNECT_SWAPPED);
  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (receive), receiver);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                      gtk_callback_action_new (paste, receiver, receiver_free)));
  gtk_widget_add_controller (dialog, GTK_EVENT_CONTROLLER (target));
  gtk_widget_add_controller (dialog, keys);
}
