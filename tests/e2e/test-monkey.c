/* Sends each screen of the real window random keys, clicks, drags and pastes, with warnings fatal,
 * and closes or kills it in the middle of whatever it is doing. `-m slow` sends 400 to each;
 * TRIPTYCH_MONKEY_SEED varies them. */
#include "e2e/driver.h"
#include "support/cube/camera.h"
#include "support/sudoku/picture.h"
#include "support/sudoku/puzzles.h"

#define ACTIONS_PER_BURST 8
#define HEADER_HEIGHT 52

#define DOCUMENT(page, keys) "[Triptych]\nversion=1\npage=" page "\n[" page "]\n" keys "\n[End]\n"
#define BOARD "rows=8\ncolumns=8\nhole-row=3\nhole-column=6\n"
#define CUBE "stickers=RYYOWYGBWOORRRWOYOWRBOGYRWBWRYRYGWBYBBRWOGOGBGBYGBOGWG\n"

/* The way to a screen: each part that is given, in this order. */
typedef struct {
  const char *name, *arguments, *document;
  gboolean opens_picture;
  const char *buttons[3], *shows;
} Screen;

static const Screen screens[] = {
  { "start", .shows = "Watch It Solved" },
  { "questions", .document = DOCUMENT ("tromino", BOARD "grain=question\nlanguage=c\nstep=3"),
    .shows = "3 / *" },
  { "challenge", .buttons = { "Take a Challenge" }, .shows = "Challenge 1*" },
  { "lesson", "--lesson divide-and-conquer", .shows = "Leave the Lesson" },
  { "lesson-editor",
    .document = DOCUMENT ("lesson", "title=Tiles\n[slide]\ntitle=One\npage=tromino\n" BOARD
                                    "[slide]\ntitle=Two\ntext=a\\nb"),
    .shows = "Caption*" },
  { "marks", .document = DOCUMENT ("sudoku", "givens=" TEST_EASY "\nmode=play\ntool=colour"),
    .shows = "Colour*" },
  { "backtracking",
    .document = DOCUMENT ("sudoku", "givens=" TEST_EASY "\nmode=explain\nsearch=first-empty"),
    .shows = "First Empty Cell" },
  { "sudoku-picture", .opens_picture = TRUE, .shows = "Use This Puzzle" },
  { "practice", .document = DOCUMENT ("cube", CUBE "mode=turn\nlesson=cross"), .shows = "Hint" },
  { "course", "--page cube", .buttons = { "Learn to Solve It…" }, .shows = "Print the Method…" },
  { "cube-scan", "--page cube", .buttons = { "Scan My Cube…" }, .shows = "Show Each Face Once" },
  { "fewest-moves", .document = DOCUMENT ("cube", CUBE "mode=turn\nmethod=optimal"),
    .buttons = { "Solve" }, .shows = "*best so far*" },
  { "lost-place", .document = DOCUMENT ("cube", CUBE "mode=turn"),
    .buttons = { "Just Solve It", "First Move", "My Cube Looks Different" },
    .shows = "Turn no layer*" },
};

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
  "c",
  "j",
  "k",
  "q",
  "t",
  "v",
  "Insert",
  "ctrl+Delete",
  "alt+Right",
  "ctrl+shift+l",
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

typedef struct {
  char id[32];
  int width, height;
} Window;

static int
read_field (const char *geometry, const char *name)
{
  const char *field = strstr (geometry, name);

  return field != NULL ? (int) g_ascii_strtoll (field + strlen (name), NULL, 10) : 0;
}

/* Of no size while the keys pass from one window to another. */
static Window
find_active_window (void)
{
  g_autofree char *geometry = e2e_xdotool ("getactivewindow getwindowgeometry --shell");
  Window window = { "", read_field (geometry, "WIDTH="), read_field (geometry, "HEIGHT=") };

  g_snprintf (window.id, sizeof window.id, "%d", read_field (geometry, "WINDOW="));
  return window;
}

static void
add_pointer_move (GString *script, GRand *random, const Window *window, gboolean over_panel)
{
  int x = g_rand_int_range (random, over_panel ? window->width * 7 / 10 : 10, window->width - 10);

  g_string_append_printf (script, "mousemove --window %s %d %d ", window->id, x,
                          g_rand_int_range (random, HEADER_HEIGHT, window->height - 10));
}

static void
add_action (GString *script, GRand *random, const Window *window)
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
send_burst (E2eApp *app, GRand *random, const Window *own)
{
  g_autoptr (GString) script = g_string_new (NULL);
  Window active = find_active_window ();

  /* Any other dialog may be a file chooser, and gets only the rest of the burst that opened it. */
  if (!g_str_equal (active.id, e2e_get_window_id (app)) && !g_str_equal (active.id, own->id)) {
    e2e_keys (app, "Escape");
    return;
  }
  if (g_rand_int_range (random, 0, 12) == 0)
    e2e_paste (app, pick (random, pastes, G_N_ELEMENTS (pastes)));
  else if (g_rand_int_range (random, 0, 25) == 0)
    e2e_keys (app, "F5");

  for (int i = 0; i < ACTIONS_PER_BURST; i++)
    add_action (script, random, &active);
  g_test_message ("%s", script->str);
  g_free (e2e_xdotool ("%s", script->str));
  e2e_ping (app);
}

static void
open_file_of (E2eApp *app, const Screen *screen)
{
  g_autofree char *path = e2e_path (app, screen->name);
  g_autofree char *quoted = g_shell_quote (path);

  if (screen->opens_picture) {
    TestSheet sheet = test_sheet_plain ();

    sudoku_grid_from_line (&sheet.givens, TEST_EASY);
    g_autoptr (Photo) photo = test_sheet_photo (&sheet, &(TestView){ 640, 480, 0.8 }, NULL);
    test_photo_save (photo, path, "png");
  } else {
    g_assert_true (g_file_set_contents (path, screen->document, -1, NULL));
  }
  g_assert_cmpint (e2e_launch_again (app, quoted), ==, 0);
}

static void
go_to (E2eApp *app, const Screen *screen)
{
  if (screen->document != NULL || screen->opens_picture)
    open_file_of (app, screen);
  for (gsize i = 0; i < G_N_ELEMENTS (screen->buttons) && screen->buttons[i] != NULL; i++)
    e2e_activate (app, screen->buttons[i]);
  e2e_expect (app, screen->shows);
}

static void
test_survives (gconstpointer data)
{
  const Screen *screen = data;
  const char *seed = g_getenv ("TRIPTYCH_MONKEY_SEED");
  g_autoptr (GRand) random = g_rand_new_with_seed (
    g_str_hash (screen->name) + (seed != NULL ? (guint32) g_ascii_strtoull (seed, NULL, 10) : 0));
  g_autoptr (E2eApp) app = e2e_launch (screen->arguments != NULL ? screen->arguments : "");
  g_autofree char *kept_aside = e2e_path (app, "state/triptych/session.triptych.kept-1");

  go_to (app, screen);

  const Window own = find_active_window ();
  for (int sent = 0; sent < (g_test_slow () ? 400 : 40); sent += ACTIONS_PER_BURST)
    send_burst (app, random, &own);
  if (g_rand_boolean (random))
    e2e_close (app);
  else
    e2e_kill (app);

  /* Whatever state it got into must load again. */
  e2e_start (app, "");
  e2e_keys (app, "alt+1 alt+2 alt+3");
  e2e_close (app);
  g_assert_false (g_file_test (kept_aside, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  /* A stray click must not switch on a real one. */
  g_setenv ("TRIPTYCH_CAMERAS", "Bars=videotestsrc is-live=true", TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (screens); i++) {
    g_autofree char *path = g_strconcat ("/monkey/", screens[i].name, NULL);

    g_test_add_data_func (path, &screens[i], test_survives);
  }
  return g_test_run ();
}
