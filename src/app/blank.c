#include "app/blank.h"

#define BLANK_CLASS "blank"

static gboolean
restore (GtkWidget *window)
{
  gboolean was_blank = gtk_widget_has_css_class (window, BLANK_CLASS);

  gtk_widget_remove_css_class (window, BLANK_CLASS);
  return was_blank;
}

static gboolean
on_key_pressed (GtkWidget *window, guint keyval)
{
  return restore (window) && keyval != GDK_KEY_Escape;
}

static void
on_pressed (GtkGesture *click, int n_presses, double x, double y, GtkWidget *window)
{
  gtk_gesture_set_state (click,
                         restore (window) ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
}

static void
blank (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gtk_widget_add_css_class (window, BLANK_CLASS);
}

void
tri_add_blanking (GtkWindow *window)
{
  static const GActionEntry entry = { "blank", blank };
  GtkEventController *controllers[] = { gtk_event_controller_key_new (),
                                        GTK_EVENT_CONTROLLER (gtk_gesture_click_new ()) };

  g_action_map_add_action_entries (G_ACTION_MAP (window), &entry, 1, window);
  g_signal_connect_swapped (controllers[0], "key-pressed", G_CALLBACK (on_key_pressed), window);
  g_signal_connect (controllers[1], "pressed", G_CALLBACK (on_pressed), window);
  g_signal_connect (window, "notify::presenting", G_CALLBACK (restore), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (controllers); i++) {
    gtk_event_controller_set_propagation_phase (controllers[i], GTK_PHASE_CAPTURE);
    gtk_widget_add_controller (GTK_WIDGET (window), controllers[i]);
  }
}
