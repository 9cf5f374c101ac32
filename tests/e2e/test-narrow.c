/* The window and its dialogs on a phone's screen. */
#include <string.h>

#include "e2e/driver.h"
#include "support/sudoku/puzzles.h"

#define PHONE_WIDTH 360
#define PHONE_HEIGHT 640

static gboolean
active_window_fits (void)
{
  g_autofree char *geometry = e2e_xdotool ("getactivewindow getwindowgeometry --shell");
  const char *width = strstr (geometry, "WIDTH="), *height = strstr (geometry, "HEIGHT=");

  return width != NULL && height != NULL &&
         g_ascii_strtoll (width + strlen ("WIDTH="), NULL, 10) <= PHONE_WIDTH &&
         g_ascii_strtoll (height + strlen ("HEIGHT="), NULL, 10) <= PHONE_HEIGHT;
}

static void
expect_fitting (E2eApp *app, const char *pattern)
{
  e2e_expect (app, pattern);
  e2e_ping (app);
  if (!active_window_fits ())
    g_error ("The window with “%s” is larger than a phone", pattern);
}

static void
check_dialog (E2eApp *app, const char *pattern)
{
  e2e_wait_for_dialog (app);
  expect_fitting (app, pattern);
  e2e_close_dialog (app);
}

static void
test_everything_fits (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("");

  /* A notice must shrink with the window. */
  e2e_paste (app, "no puzzle");
  e2e_expect (app, "There is no board here*");
  g_free (e2e_xdotool ("windowsize %s %d %d", e2e_get_window_id (app), PHONE_WIDTH, PHONE_HEIGHT));
  e2e_expect_gone (app, "Present");
  expect_fitting (app, "Watch It Solved");
  e2e_click (app, "*8×8");
  check_dialog (app, "The Hole");
  e2e_click (app, "Watch It Solved");
  expect_fitting (app, "1 / 21");
  e2e_keys (app, "ctrl+shift+e");
  check_dialog (app, "Export PDF…");

  e2e_keys (app, "alt+2");
  e2e_paste (app, TEST_EASY);
  e2e_click (app, "Play with Hints");
  e2e_click (app, "row 1, column 4, empty");
  e2e_click (app, "3, with * left to place");
  expect_fitting (app, "46 cells to go");
  e2e_keys (app, "h h");
  e2e_expect (app, "What to look for");
  expect_fitting (app, "3, with * left to place");
  e2e_keys (app, "h");
  e2e_click (app, "Hidden single");
  check_dialog (app, "In this example");

  e2e_keys (app, "alt+3");
  e2e_click (app, "Scan My Cube…");
  check_dialog (app, "Show Each Face Once");
  e2e_paste (app, "R U F");
  e2e_click (app, "Just Solve It");
  e2e_click (app, "Choose a Method…");
  check_dialog (app, "Each bar is a solution*");
  e2e_keys (app, "Next Next");
  expect_fitting (app, "1 / 3");
  e2e_click (app, "My Cube Looks Different");
  check_dialog (app, "Turn no layer*");
  e2e_keys (app, "F1");
  check_dialog (app, "Three Kinds of Piece");
  e2e_keys (app, "ctrl+question");
  check_dialog (app, "Stop Presenting");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/narrow/everything-fits", test_everything_fits);
  return g_test_run ();
}
