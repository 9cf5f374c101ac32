/* GTK 4.8 has no announcements, and Orca ignores status labels. It does speak a new description of
 * the focused widget, so the text is lent to that widget for a moment. */
#include "view/announce.h"

#define SPEAKER_KEY "tri-speaker"
#define GATHER_MS 100
/* A reader that is still busy with a new focus would say the text twice. */
#define AFTER_FOCUS_MS 800
#define LEND_MS 2000

typedef struct {
  GtkRoot *root;
  char *waiting[TRI_N_SPEECH_KINDS];
  GtkWidget *described; /* weak */
  gint64 focus_moved_at;
  gboolean has_spoken;
  guint timeout;
} Speaker;

static void
take_back (Speaker *speaker)
{
  if (speaker->described != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (speaker->described),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
  g_clear_weak_pointer (&speaker->described);
}

static void
on_said (gpointer data)
{
  Speaker *speaker = data;

  speaker->timeout = 0;
  take_back (speaker);
}

static void
speak (gpointer data)
{
  Speaker *speaker = data;
  GtkWidget *focus = gtk_root_get_focus (speaker->root);
  gint64 early =
    AFTER_FOCUS_MS - (g_get_monotonic_time () - speaker->focus_moved_at) / G_TIME_SPAN_MILLISECOND;

  if (early > 0) {
    speaker->timeout = g_timeout_add_once ((guint) early, speak, speaker);
    return;
  }

  g_autoptr (GString) text = g_string_new (NULL);
  for (int kind = 0; kind < TRI_N_SPEECH_KINDS; kind++) {
    g_autofree char *part = g_steal_pointer (&speaker->waiting[kind]);

    if (part != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", part);
  }
  speaker->timeout = g_timeout_add_once (LEND_MS, on_said, speaker);
  if (focus == NULL)
    return;
  g_set_weak_pointer (&speaker->described, focus);
  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text->str, -1);

  /* A window's first focus is given before a reader can hear of it. */
  if (!speaker->has_spoken) {
    gtk_root_set_focus (speaker->root, NULL);
    gtk_root_set_focus (speaker->root, focus);
  }
  speaker->has_spoken = TRUE;
}

static void
on_focus_moved (Speaker *speaker)
{
  speaker->focus_moved_at = g_get_monotonic_time ();
}

static void
speaker_free (gpointer data)
{
  Speaker *speaker = data;

  g_clear_handle_id (&speaker->timeout, g_source_remove);
  g_clear_weak_pointer (&speaker->described);
  for (int kind = 0; kind < TRI_N_SPEECH_KINDS; kind++)
    g_free (speaker->waiting[kind]);
  g_free (speaker);
}

void
tri_announce (GtkWidget *widget, TriSpeechKind kind, const char *text)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  if (!gtk_widget_get_mapped (widget))
    return;

  GtkRoot *root = gtk_widget_get_root (widget);
  Speaker *speaker = g_object_get_data (G_OBJECT (root), SPEAKER_KEY);

  if (speaker == NULL) {
    speaker = g_new0 (Speaker, 1);
    speaker->root = root;
    on_focus_moved (speaker);
    g_signal_connect_swapped (root, "notify::focus-widget", G_CALLBACK (on_focus_moved), speaker);
    g_object_set_data_full (G_OBJECT (root), SPEAKER_KEY, speaker, speaker_free);
  }
  g_free (speaker->waiting[kind]);
  speaker->waiting[kind] = g_strdup (text);
  if (text == NULL)
    return;
  take_back (speaker);
  g_clear_handle_id (&speaker->timeout, g_source_remove);
  speaker->timeout = g_timeout_add_once (GATHER_MS, speak, speaker);
}
