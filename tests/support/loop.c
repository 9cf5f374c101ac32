#include "support/loop.h"

#define PATIENCE G_TIME_SPAN_MINUTE

void
test_wait_a_moment (gint64 began, const char *awaited)
{
  if (g_get_monotonic_time () - began > PATIENCE)
    g_error ("Gave up waiting for: %s", awaited);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (G_TIME_SPAN_MILLISECOND);
}
