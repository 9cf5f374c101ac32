/* Keys are pressed by their place on the keyboard, as a person would press them. */
#include "e2e/driver.h"

/* X keycodes, named for what a US keyboard has there. */
#define KEY_1 "10"
#define KEY_2 "11"
#define KEY_3 "12"
#define KEY_R "27"
#define KEY_T "28"
#define KEY_U "30"
#define KEY_Z "52"

static void
use_layout (const char *layout)
{
  g_autofree char *line = g_strconcat ("setxkbmap ", layout, NULL);
  int status = 0;

  /* The server makes its keyboard for simulated keys at the first of them. */
  g_free (e2e_xdotool ("key shift"));
  g_assert_true (g_spawn_command_line_sync (line, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

static void
test_cyrillic (gconstpointer layout)
{
  g_autoptr (E2eApp) app = e2e_launch ("--page cube");

  use_layout (layout);
  e2e_keys (app, KEY_R);
  e2e_expect (app, "front face, row 1, column 1, red");
  e2e_keys (app, "ctrl+" KEY_Z " " KEY_T " " KEY_R " shift+" KEY_U);
  e2e_expect (app, "Ready to solve");
  use_layout ("us");
  e2e_keys (app, "ctrl+Return");
  e2e_expect_copy (app, "U R'");
}

static void
test_french (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("");

  use_layout ("fr");
  e2e_keys (app, "alt+" KEY_3);
  e2e_expect (app, "Solve My Cube");
  e2e_keys (app, "alt+" KEY_2 " shift+" KEY_3 " " KEY_1);
  e2e_expect (app, "row 1, column 1, given 3");
  e2e_expect (app, "row 1, column 2, given 1");
  e2e_keys (app, "alt+" KEY_1);
  e2e_expect (app, "Watch It Solved");
  use_layout ("us");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/layouts/russian-and-us", "ru,us", test_cyrillic);
  g_test_add_data_func ("/layouts/russian-alone", "ru", test_cyrillic);
  g_test_add_func ("/layouts/french", test_french);
  return g_test_run ();
}
