#include "view/resting-pointer.h"

static void
find_pointer_again (gpointer data)
{
  g_autoptr (GdkSurface) surface = data;

  if (!gdk_surface_is_destroyed (surface))
    gdk_frame_clock_request_phase (gdk_surface_get_frame_clock (surface),
                                   GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
}

/* A frame outranks a job's result, so it is asked for only when nothing else is waiting. */
static void
on_layout (GdkSurface *surface)
{
  g_idle_add_once (find_pointer_again, g_object_ref (surface));
}

static void
on_realized (GtkNative *window)
{
  g_signal_connect (gtk_native_get_surface (window), "layout", G_CALLBACK (on_layout), NULL);
}

void
tri_watch_resting_pointer (GtkWindow *window)
{
  g_signal_connect_after (window, "realize", G_CALLBACK (on_realized), NULL);
}
