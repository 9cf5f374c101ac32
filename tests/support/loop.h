#pragma once

#include <glib.h>

/* Runs the main loop until the condition holds, and fails the test if it never does. */
#define TEST_WAIT_UNTIL(condition)                                                                 \
  for (gint64 test_wait_began = g_get_monotonic_time (); !(condition);)                            \
  test_wait_a_moment (test_wait_began, #condition)

void test_wait_a_moment (gint64 began, const char *awaited);
