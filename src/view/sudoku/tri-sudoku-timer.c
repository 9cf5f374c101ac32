#include "view/sudoku/tri-sudoku-timer.h"

#include <glib/gi18n-lib.h>

struct _TriSudokuTimer {
  AdwBin parent_instance;

  GtkWidget *button;
  AdwButtonContent *content;
  TriSudokuModel *model;
  guint tick_source;
};

G_DEFINE_FINAL_TYPE (TriSudokuTimer, tri_sudoku_timer, ADW_TYPE_BIN)

/* The time is part of what is saved, so a tick is a change. */
static void
on_tick (gpointer data)
{
  TriSudokuTimer *self = data;

  self->tick_source = 0;
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self->model));
}

static void
refresh (TriSudokuTimer *self)
{
  const SudokuStopwatch *stopwatch = &tri_sudoku_model_get_state (self->model)->stopwatch;
  gboolean paused = tri_sudoku_model_get_state (self->model)->options.paused;
  g_autofree char *time = sudoku_stopwatch_to_text (stopwatch);
  g_autofree char *name =
    g_strdup_printf (paused ? _ ("Resume the game at %s") : _ ("Pause the game at %s"), time);
  gint64 into_second = sudoku_stopwatch_get_microseconds (stopwatch) % G_USEC_PER_SEC;

  adw_button_content_set_label (self->content, time);
  adw_button_content_set_icon_name (self->content, paused ? "media-playback-start-symbolic"
                                                          : "media-playback-pause-symbolic");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  if (stopwatch->running_since != 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->tick_source =
      g_timeout_add_once ((G_USEC_PER_SEC - into_second) / 1000 + 1, on_tick, self);
}

static void
tri_sudoku_timer_finalize (GObject *object)
{
  g_clear_object (&TRI_SUDOKU_TIMER (object)->model);

  G_OBJECT_CLASS (tri_sudoku_timer_parent_class)->finalize (object);
}

static void
tri_sudoku_timer_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (tri_sudoku_timer_parent_class)->map (widget);

  refresh (TRI_SUDOKU_TIMER (widget));
}

static void
tri_sudoku_timer_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&TRI_SUDOKU_TIMER (widget)->tick_source, g_source_remove);

  GTK_WIDGET_CLASS (tri_sudoku_timer_parent_class)->unmap (widget);
}

static void
tri_sudoku_timer_class_init (TriSudokuTimerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tri_sudoku_timer_finalize;
  widget_class->map = tri_sudoku_timer_map;
  widget_class->unmap = tri_sudoku_timer_unmap;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/sudoku/timer.ui");
  gtk_widget_class_bind_template_child (widget_class, TriSudokuTimer, button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuTimer, content);
}

static void
tri_sudoku_timer_init (TriSudokuTimer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tri_sudoku_timer_set_model (TriSudokuTimer *self, TriSudokuModel *model)
{
  g_return_if_fail (TRI_IS_SUDOKU_TIMER (self) && self->model == NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
}
