#include "view/tri-playback-bar.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "words/list.h"

/* Past this many steps the scrubber only approximates the position. */
#define SCRUBBER_STOPS 1000000
#define LEFT_TO_RIGHT_MARK "\u200e"

struct _TriPlaybackBar {
  AdwBin parent_instance;

  GtkButton *play_button;
  GtkRange *scrubber;
  GtkLabel *counter;
  GtkMenuButton *speed_button;
  GtkWidget *first_button, *last_button;
  GMenu *speed_menu;

  TriPlayback *playback;
  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE (TriPlaybackBar, tri_playback_bar, ADW_TYPE_BIN)

static char *
name_speed (double speed)
{
  return g_strdup_printf (LEFT_TO_RIGHT_MARK "%g×", speed);
}

static void
offer_speeds (GtkMenuButton *button, gpointer data)
{
  static const double speeds[] = { 0.25, 0.5, 1, 2, 4, 10 };
  TriPlaybackBar *self = data;

  g_menu_remove_all (self->speed_menu);
  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++) {
    g_autofree char *name = name_speed (speeds[i]);
    g_autoptr (GMenuItem) item = g_menu_item_new (name, NULL);

    g_menu_item_set_action_and_target (item, "playback.speed", "d", speeds[i]);
    g_menu_append_item (self->speed_menu, item);
  }
  g_menu_append (self->speed_menu, _ ("Finish in 20 Seconds"), "playback.hurry");
}

static GSimpleAction *
action_named (TriPlaybackBar *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static void
show_speed (TriPlaybackBar *self)
{
  double speed = tri_playback_get_speed (self->playback);
  g_autofree char *name = name_speed (speed);

  gtk_menu_button_set_label (self->speed_button, name);
  g_simple_action_set_state (action_named (self, "speed"), g_variant_new_double (speed));
}

static void
show_playing (TriPlaybackBar *self)
{
  gboolean playing = tri_playback_get_playing (self->playback);
  const char *name = playing ? _ ("Pause") : C_ ("playback", "Play");

  gtk_button_set_icon_name (self->play_button, playing ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
}

static void
show_position (TriPlaybackBar *self)
{
  guint64 length = tri_playback_get_length (self->playback);
  guint64 position = tri_playback_get_position (self->playback);
  double stops = (double) CLAMP (length, 1, SCRUBBER_STOPS);
  g_autofree char *done = words_number (position);
  g_autofree char *total = words_number (length);
  g_autofree char *count = g_strdup_printf ("%s / %s", done, total);

  gtk_label_set_text (self->counter, length > 0 ? count : "");
  gtk_label_set_width_chars (self->counter, (int) MIN (2 * strlen (total) + 2, 10));
  gtk_range_set_range (self->scrubber, 0, stops);
  gtk_range_set_value (self->scrubber,
                       length > 0 ? stops * (double) position / (double) length : 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->scrubber), length > 0);

  g_simple_action_set_enabled (action_named (self, "first"), position > 0);
  g_simple_action_set_enabled (action_named (self, "back"), position > 0);
  g_simple_action_set_enabled (action_named (self, "play"), length > 0);
  g_simple_action_set_enabled (action_named (self, "forward"), position < length);
  g_simple_action_set_enabled (action_named (self, "last"), position < length);
}

static gboolean
on_scrubbed (TriPlaybackBar *self, GtkScrollType scroll, double value)
{
  guint64 length = tri_playback_get_length (self->playback);
  double share = MAX (value, 0) / (double) CLAMP (length, 1, SCRUBBER_STOPS);

  tri_playback_seek (self->playback,
                     share >= 1 ? length : (guint64) round (share * (double) length));
  return GDK_EVENT_STOP;
}

static void
go_first (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tri_playback_seek (TRI_PLAYBACK_BAR (self)->playback, 0);
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tri_playback_back (TRI_PLAYBACK_BAR (self)->playback);
}

static void
toggle_playing (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  TriPlayback *playback = TRI_PLAYBACK_BAR (self)->playback;

  tri_playback_set_playing (playback, !tri_playback_get_playing (playback));
}

static void
go_forward (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tri_playback_forward (TRI_PLAYBACK_BAR (self)->playback);
}

static void
go_last (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tri_playback_seek (TRI_PLAYBACK_BAR (self)->playback, G_MAXUINT64);
}

static void
hurry (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tri_playback_hurry (TRI_PLAYBACK_BAR (self)->playback);
}

static void
change_speed (GSimpleAction *action, GVariant *speed, gpointer self)
{
  tri_playback_set_speed (TRI_PLAYBACK_BAR (self)->playback, g_variant_get_double (speed));
}

static void
tri_playback_bar_dispose (GObject *object)
{
  TriPlaybackBar *self = TRI_PLAYBACK_BAR (object);

  if (self->playback != NULL)
    g_signal_handlers_disconnect_by_data (self->playback, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), TRI_TYPE_PLAYBACK_BAR);
  g_clear_object (&self->playback);
  g_clear_object (&self->actions);

  G_OBJECT_CLASS (tri_playback_bar_parent_class)->dispose (object);
}

static void
tri_playback_bar_class_init (TriPlaybackBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_playback_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/playback-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TriPlaybackBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, TriPlaybackBar, scrubber);
  gtk_widget_class_bind_template_child (widget_class, TriPlaybackBar, counter);
  gtk_widget_class_bind_template_child (widget_class, TriPlaybackBar, speed_button);
  gtk_widget_class_bind_template_child (widget_class, TriPlaybackBar, first_button);
  gtk_widget_class_bind_template_child (widget_class, TriPlaybackBar, last_button);
  gtk_widget_class_bind_template_child (widget_class, TriPlaybackBar, speed_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
}

static void
tri_playback_bar_init (TriPlaybackBar *self)
{
  static const GActionEntry entries[] = {
    { "first", go_first },     { "back", go_back }, { "play", toggle_playing },
    { "forward", go_forward }, { "last", go_last }, { "speed", NULL, "d", "1.0", change_speed },
    { "hurry", hurry },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  /* "3 / 21" has no letter to give it a direction. */
  gtk_widget_set_direction (GTK_WIDGET (self->counter), GTK_TEXT_DIR_LTR);
  gtk_menu_button_set_create_popup_func (self->speed_button, offer_speeds, self, NULL);

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "playback", G_ACTION_GROUP (self->actions));
}

GtkWidget *
tri_playback_bar_new (TriPlayback *playback)
{
  g_return_val_if_fail (TRI_IS_PLAYBACK (playback), NULL);

  TriPlaybackBar *self = g_object_new (TRI_TYPE_PLAYBACK_BAR, NULL);

  self->playback = g_object_ref (playback);
  g_signal_connect_swapped (playback, "notify::length", G_CALLBACK (show_position), self);
  g_signal_connect_swapped (playback, "notify::position", G_CALLBACK (show_position), self);
  g_signal_connect_swapped (playback, "notify::playing", G_CALLBACK (show_playing), self);
  g_signal_connect_swapped (playback, "notify::speed", G_CALLBACK (show_speed), self);
  show_position (self);
  show_playing (self);
  show_speed (self);
  return GTK_WIDGET (self);
}

void
tri_playback_bar_set_narrow (TriPlaybackBar *self, gboolean narrow)
{
  g_return_if_fail (TRI_IS_PLAYBACK_BAR (self));

  gtk_widget_set_visible (self->first_button, !narrow);
  gtk_widget_set_visible (self->last_button, !narrow);
}
