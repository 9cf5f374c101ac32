/* Sends the real window random keys, clicks, drags and pastes, with warnings fatal, and closes it
 * in the middle of whatever it is doing. `-m slow` sends 5,000; TRIPTYCH_MONKEY_SEED varies them.
 */
#include "e2e/driver.h"

#define ACTIONS_PER_BURST 8
#define ACTIONS_PER_LIFE 250
#define HEADER_HEIGHT 52

static const char *const keys[] = {
  "alt+1",
  "alt+2",
  "alt+3",
  "ctrl+Return",
  "ctrl+Return",
  "Next",
  "Next",
  "Next",
  "Prior",
  "p",
  "ctrl+z",
  "ctrl+z",
  "ctrl+shift+z",
  "ctrl+c",
  "ctrl+Home",
  "ctrl+End",
  "Tab",
  "Tab",
  "shift+Tab",
  "space",
  "Return",
  "Escape",
  "BackSpace",
  "Delete",
  "Left",
  "Right",
  "Up",
  "Down",
  "shift+Left",
  "Home",
  "End",
  "plus",
  "minus",
  "0",
  "1",
  "2",
  "3",
  "4",
  "5",
  "6",
  "7",
  "8",
  "9",
  "shift+3",
  "KP_5",
  "period",
  "n",
  "h",
  "h",
  "w",
  "y",
  "g",
  "b",
  "r",
  "o",
  "u",
  "d",
  "l",
  "f",
  "shift+u",
  "shift+r",
  "x",
  "m",
};

static const char *const pastes[] = {
  ".......5.74........29....38.......8...368...4.82.7.593.98..5.....7.....2....6.9..",
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
  "1.......2........................................................................",
  "5......5.74........29....38.......8...368...4.82.7.593.98..5.....7.....2....6.9..",
  "6......5.74........29....38.......8...368...4.82.7.593.98..5.....7.....2....6.9..",
  "R U R' U' F2 D L' B U2 R D' F L2 B' U",
  "R U F",
  "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB",
  "URUDULRDRFUDURUFUDLFLFFFRBLDRULDBBRBBBBRLLDBFFFLDBLRDU",
  "<b>not & a puzzle</i>",
};

static const char *
pick (GRand *random, const char *const *choices, gsize n_choices)
{
  return choices[g_rand_int_range (random, 0, (gint32) n_choices)];
}

static void
add_pointer_move (GString *script, GRand *random, const char *window, gboolean over_panel)
{
  int x = over_panel ? g_rand_int_range (random, 790, 1090) : g_rand_int_range (random, 10, 1090);

  g_string_append_printf (script, "mousemove --window %s %d %d ", window, x,
                          g_rand_int_range (random, HEADER_HEIGHT, 750));
}

static void
add_action (GString *script, GRand *random, const char *window)
{
  int kind = g_rand_int_range (random, 0, 100);

  if (kind < 60) {
    g_string_append_printf (script, "key --delay 0 %s ", pick (random, keys, G_N_ELEMENTS (keys)));
  } else if (kind < 88) {
    add_pointer_move (script, random, window, kind < 78);
    g_string_append (script, "click --delay 0 1 ");
  } else if (kind < 94) {
    add_pointer_move (script, random, window, FALSE);
    g_string_append (script, "mousedown 1 ");
    add_pointer_move (script, random, window, FALSE);
    g_string_append (script, "sleep 0.02 mouseup 1 ");
  } else {
    add_pointer_move (script, random, window, FALSE);
    g_string_append_printf (script, "click --delay 0 %d ", g_rand_int_range (random, 3, 6));
  }
  g_string_append (script, "sleep 0.004 ");
}

static void
send_burst (E2eApp *app, GRand *random)
{
  g_autoptr (GString) script = g_string_new (NULL);
  g_autofree char *active = e2e_xdotool ("getactivewindow");

  /* A dialog, which may be a file chooser, gets no more than the rest of the burst that opened it.
   */
  if (!g_str_equal (active, e2e_get_window_id (app)))
    e2e_keys (app, "Escape");
  else if (g_rand_int_range (random, 0, 5) == 0)
    e2e_paste (app, pick (random, pastes, G_N_ELEMENTS (pastes)));
  else if (g_rand_int_range (random, 0, 25) == 0)
    e2e_keys (app, "F5");

  for (int i = 0; i < ACTIONS_PER_BURST; i++)
    add_action (script, random, e2e_get_window_id (app));
  g_test_message ("%s", script->str);
  g_free (e2e_xdotool ("%s", script->str));
  e2e_ping (app);
}

static void
test_survives (void)
{
  const char *seed = g_getenv ("TRIPTYCH_MONKEY_SEED");
  g_autoptr (GRand) random =
    g_rand_new_with_seed (seed != NULL ? (guint32) g_ascii_strtoull (seed, NULL, 10) : 1);
  g_autoptr (E2eApp) app = e2e_launch ("");
  g_autofree char *kept_aside = e2e_path (app, "state/triptych/session.triptych.kept-1");
  int n_lives = g_test_slow () ? 5000 / ACTIONS_PER_LIFE : 2;

  for (int life = 0; life < n_lives; life++) {
    for (int sent = 0; sent < ACTIONS_PER_LIFE; sent += ACTIONS_PER_BURST)
      send_burst (app, random);
    e2e_keys (app, life % 2 == 0 ? "ctrl+Return" : "p");
    e2e_close (app);

    /* Whatever state it got into must load again. */
    e2e_start (app, "");
    g_assert_false (g_file_test (kept_aside, G_FILE_TEST_EXISTS));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/monkey/survives", test_survives);
  return g_test_run ();
}
