#include "view/tri-progress-strip.h"

struct _TriProgressStrip {
  AdwBin parent_instance;

  GtkLabel *label;
  GtkProgressBar *bar;
  GtkButton *cancel_button;
};

G_DEFINE_FINAL_TYPE (TriProgressStrip, tri_progress_strip, ADW_TYPE_BIN)

static void
show_progress (TriWorker *worker, GParamSpec *pspec, GtkProgressBar *bar)
{
  double progress = 0;

  g_object_get (worker, "progress", &progress, NULL);
  if (progress < 0)
    gtk_progress_bar_pulse (bar);
  else
    gtk_progress_bar_set_fraction (bar, progress);
}

/* A bar that has pulsed keeps the frame clock running until it is given a fraction. */
static void
stop_pulsing (TriWorker *worker, GParamSpec *pspec, GtkProgressBar *bar)
{
  if (!tri_worker_get_running (worker))
    gtk_progress_bar_set_fraction (bar, 0);
}

static void
tri_progress_strip_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TRI_TYPE_PROGRESS_STRIP);

  G_OBJECT_CLASS (tri_progress_strip_parent_class)->dispose (object);
}

static void
tri_progress_strip_class_init (TriProgressStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_progress_strip_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/progress-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, TriProgressStrip, label);
  gtk_widget_class_bind_template_child (widget_class, TriProgressStrip, bar);
  gtk_widget_class_bind_template_child (widget_class, TriProgressStrip, cancel_button);
}

static void
tri_progress_strip_init (TriProgressStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tri_progress_strip_set_worker (TriProgressStrip *self, TriWorker *worker)
{
  g_return_if_fail (TRI_IS_PROGRESS_STRIP (self));
  g_return_if_fail (TRI_IS_WORKER (worker));

  g_object_bind_property (worker, "slow", self, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (worker, "label", self->label, "label", G_BINDING_DEFAULT);
  g_signal_connect_object (worker, "notify::progress", G_CALLBACK (show_progress), self->bar,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (worker, "notify::slow", G_CALLBACK (stop_pulsing), self->bar,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (self->cancel_button, "clicked", G_CALLBACK (tri_worker_cancel), worker,
                           G_CONNECT_SWAPPED);
}
