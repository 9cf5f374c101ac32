/* What the window does for every page: opening, saving, exporting, presenting and restoring. */
#include <glib/gstdio.h>

#include "e2e/driver.h"
#include "support/loop.h"

#define PUZZLE ".......5.74........29....38.......8...368...4.82.7.593.98..5.....7.....2....6.9.."
#define SESSION "state/triptych/session.triptych"

static void
write_file (E2eApp *app, const char *name, const char *contents)
{
  g_autofree char *path = e2e_path (app, name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
}

static gboolean
file_holds (E2eApp *app, const char *name, const char *part)
{
  g_autofree char *path = e2e_path (app, name);
  g_autofree char *contents = NULL;

  return g_file_get_contents (path, &contents, NULL, NULL) && strstr (contents, part) != NULL;
}

static void
test_restores_every_page (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("");

  e2e_keys (app, "Next Next Next alt+2");
  e2e_paste (app, PUZZLE);
  e2e_expect_copy (app, PUZZLE "*");
  e2e_keys (app, "alt+3");
  e2e_paste (app, "R U F");
  e2e_expect_copy (app, "UUUUUULLD*");
  e2e_keys (app, "ctrl+Return");
  e2e_expect (app, "0 / 3");
  e2e_keys (app, "Next Next");
  g_free (e2e_xdotool ("windowsize %s 900 650", e2e_get_window_id (app)));
  e2e_expect (app, "1 / 3");
  TEST_WAIT_UNTIL (file_holds (app, SESSION, "width=900") &&
                   file_holds (app, SESSION, "position=1\n"));

  e2e_kill (app);
  e2e_start (app, "");
  g_autofree char *geometry = e2e_xdotool ("getwindowgeometry %s", e2e_get_window_id (app));
  g_assert_nonnull (strstr (geometry, "900x650"));
  e2e_expect (app, "1 / 3");
  e2e_expect_copy (app, "F' U' R'*");
  e2e_keys (app, "alt+2");
  e2e_expect_copy (app, PUZZLE "*");
  e2e_keys (app, "alt+1");
  e2e_expect (app, "3 / 21");
}

static guint64
read_step (E2eApp *app)
{
  g_autofree char *counter = e2e_read (app, "* / 21");

  return g_ascii_strtoull (counter, NULL, 10);
}

static guint64
read_saved_step (E2eApp *app)
{
  g_autoptr (GKeyFile) session = g_key_file_new ();
  g_autofree char *path = e2e_path (app, SESSION);

  g_key_file_load_from_file (session, path, G_KEY_FILE_NONE, NULL);
  return g_key_file_get_uint64 (session, "tromino", "step", NULL);
}

/* The kills fall on both sides of the moment of saving. `-m slow` makes 100 of them. */
static void
test_kills_lose_nothing_saved (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  g_autoptr (E2eApp) app = e2e_launch ("--page sudoku");

  e2e_paste (app, PUZZLE);
  e2e_expect_copy (app, PUZZLE "*");
  e2e_keys (app, "alt+1 Next");
  TEST_WAIT_UNTIL (file_holds (app, SESSION, PUZZLE) && file_holds (app, SESSION, "step=1\n"));

  for (int kills = g_test_slow () ? 100 : 2; kills > 0; kills--) {
    guint64 before = read_step (app);
    guint64 after = before < 21 ? before + 1 : 1;

    e2e_keys (app, after > 1 ? "Next" : "ctrl+Home Next");
    g_usleep (g_rand_int_range (random, 600, 800) * G_TIME_SPAN_MILLISECOND);
    e2e_kill (app);

    guint64 saved = read_saved_step (app);
    g_assert_true (saved == before || saved == after);
    g_assert_true (file_holds (app, SESSION, PUZZLE) && file_holds (app, SESSION, "[End]"));
    e2e_start (app, "");
    g_assert_cmpuint (read_step (app), ==, saved);
  }
}

static void
test_keeps_what_it_cannot_read (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("");

  e2e_close (app);
  write_file (app, SESSION, "[Triptych]\nversion=99\n");
  e2e_start (app, "");
  e2e_expect (app, "*session.triptych.kept-1*newer version*");
  e2e_close (app);
  g_assert_true (file_holds (app, SESSION ".kept-1", "version=99"));

  /* A damaged page costs no other page its state, and comes to light when it is shown. */
  write_file (app, SESSION,
              "[Triptych]\nversion=1\npage=sudoku\n[sudoku]\ngivens=" PUZZLE
              "\n[cube]\nstickers=torn\n[End]\n");
  e2e_start (app, "");
  e2e_close (app);
  e2e_start (app, "--page cube");
  e2e_expect (app, "*session.triptych.kept-2*stickers*");
  e2e_close (app);
  g_assert_true (file_holds (app, SESSION ".kept-2", "stickers=torn"));
  g_assert_true (file_holds (app, SESSION, PUZZLE));

  /* A file in the folder's place stands for a read-only home, and stops root too. */
  g_autofree char *state = e2e_path (app, "state");
  g_autofree char *moved = e2e_path (app, "moved");
  g_assert_cmpint (g_rename (state, moved), ==, 0);
  write_file (app, "state", "");
  e2e_start (app, "");
  e2e_keys (app, "Next");
  e2e_expect (app, "Your work is not being kept*Not a directory.");
  e2e_keys (app, "Next");
  e2e_expect (app, "2 / 21");
}

static void
test_a_second_launch_hands_over_its_file (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("");

  write_file (app, "puzzle.txt", PUZZLE);
  write_file (app, "moves.txt", "R U R' U'");
  write_file (app, "<b>&amp.triptych", "[Triptych]\nversion=1\n");
  g_assert_cmpint (e2e_launch_again (app, "puzzle.txt"), ==, 0);
  e2e_expect_copy (app, PUZZLE "*");
  g_assert_cmpint (e2e_launch_again (app, "moves.txt"), ==, 0);
  e2e_expect_copy (app, "UULUUFUUF*");
  g_assert_cmpint (e2e_launch_again (app, "'<b>&amp.triptych'"), ==, 0);
  e2e_expect (app, "“<b>&amp.triptych” was not opened. *cut short*");
  e2e_expect_copy (app, "UULUUFUUF*");
}

static void
test_saves_opens_and_exports (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("");
  g_autofree char *document = e2e_path (app, "board.triptych");
  g_autofree char *picture = e2e_path (app, "board.svg");
  g_autofree char *bare = e2e_path (app, "bare.svg");
  g_autofree char *handout = e2e_path (app, "handout.pdf");

  e2e_keys (app, "Next Next ctrl+s");
  e2e_choose_file (app, document);
  e2e_expect (app, "Saved “board.triptych”.");
  e2e_keys (app, "ctrl+Return alt+2 ctrl+o");
  e2e_choose_file (app, document);
  e2e_expect (app, "2 / 21");

  e2e_keys (app, "ctrl+e");
  e2e_choose_file (app, picture);
  e2e_expect (app, "Saved “board.svg”.");
  g_assert_true (file_holds (app, "board.svg", ">Stand-in hole</text>"));
  g_assert_true (file_holds (app, "board.svg", "quadrants"));

  e2e_use_menu (app, "F10", "Down Return Up Return");
  e2e_keys (app, "ctrl+e");
  e2e_choose_file (app, bare);
  e2e_expect (app, "Saved “bare.svg”.");
  g_assert_false (file_holds (app, "bare.svg", "quadrants"));

  e2e_keys (app, "ctrl+shift+e");
  e2e_expect (app, "2 pages, *");
  e2e_activate (app, "Export PDF…");
  e2e_choose_file (app, handout);
  e2e_expect (app, "Saved “handout.pdf”.");
  g_assert_true (file_holds (app, "handout.pdf", "%PDF-"));
}

static void
test_presenting_ignores_entry_keys (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("--page sudoku");

  e2e_keys (app, "5 space F5");
  e2e_expect_gone (app, "Main Menu");
  e2e_keys (app, "period 7 b Escape");
  e2e_expect (app, "Main Menu");
  e2e_keys (app, "6");
  e2e_expect_copy (app, "5.6......*");
}

static void
test_clearing_offers_undo (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("--page sudoku");

  e2e_keys (app, "5 space 6");
  e2e_use_menu (app, "ctrl+n", "Up Return");
  e2e_expect (app, "Cleared.");
  e2e_expect (app, "Type In a Puzzle");

  /* After another edit, the offer would undo the wrong thing. */
  e2e_keys (app, "7");
  e2e_expect_gone (app, "Cleared.");
  e2e_keys (app, "ctrl+z ctrl+z");
  e2e_expect_copy (app, "5.6......*");
}

static void
test_keys_work_after_a_submenu (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("");

  e2e_use_menu (app, "F10", "Up Up Up Up Return Down Return");
  e2e_keys (app, "Next");
  e2e_expect (app, "1 / 21");
}

static guint
count_pressed (E2eApp *app)
{
  g_autoptr (GPtrArray) nodes = e2e_list_nodes (app);
  guint count = 0;

  for (guint i = 0; i < nodes->len; i++)
    count += atspi_is_pressed (nodes->pdata[i]);
  return count;
}

/* Here the guide offers a mode while the mode changes. */
static void
test_one_mode_looks_chosen (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("");

  e2e_paste (app, "1 1\n1 0\n");
  e2e_click (app, "Try");
  e2e_keys (app, "space");
  e2e_click (app, "Watch It Solved");
  e2e_expect (app, "Watch Again");
  e2e_click (app, "Try");
  e2e_expect (app, "Watch It Solved");
  /* The mode, and the shape of the next tile. */
  g_assert_cmpuint (count_pressed (app), ==, 2);
}

static void
test_solving_all_three_leaks_nothing (void)
{
  g_autoptr (E2eApp) app = e2e_launch_watching_leaks ("");

  write_file (app, "puzzle.txt", PUZZLE);
  write_file (app, "moves.txt", "R U F");
  e2e_keys (app, "ctrl+Return");
  e2e_expect (app, "21 / 21");
  e2e_launch_again (app, "puzzle.txt");
  e2e_expect (app, "*row 1, column 8, *5*");
  e2e_keys (app, "Next");
  e2e_expect (app, "*Hidden single*");
  e2e_launch_again (app, "moves.txt");
  e2e_expect (app, "top face, row 3, column 3, yellow");
  e2e_keys (app, "Next");
  e2e_expect (app, "3 moves to go");
  e2e_keys (app, "Next");
  e2e_expect (app, "1 / 3");
  e2e_keys (app, "ctrl+z");
}

static void
assert_controls_are_named (E2eApp *app)
{
  static const char *const roles[] = { "button",      "checkbox", "combo box",
                                       "spin button", "slider",   "table cell",
                                       "image",       "tab",      NULL };
  g_autoptr (GPtrArray) nodes = e2e_list_nodes (app);
  gboolean in_combo_box = FALSE;
  guint n_controls = 0;

  for (guint i = 0; i < nodes->len; i++) {
    const AtspiNode *node = nodes->pdata[i];
    g_autofree char *role = atspi_get_role (node);
    /* GTK names a nameless widget after its type, as it does a drop-down's inner button. */
    gboolean nameless = *node->name == '\0' || g_str_has_prefix (node->name, "Gtk") ||
                        g_str_has_prefix (node->name, "Tri");

    if (g_strv_contains (roles, role) && !in_combo_box) {
      if (nameless)
        g_test_fail_printf ("A %s is called “%s”, after “%s”", role, node->name,
                            ((AtspiNode *) nodes->pdata[i - 1])->name);
      n_controls++;
    }
    in_combo_box = g_str_equal (role, "combo box");
  }
  g_assert_cmpuint (n_controls, >, 10);
}

static void
test_every_page_has_names_and_help (void)
{
  static const char *const pages[][3] = { { "alt+1", "Watch It Solved", "Watch" },
                                          { "alt+2", "Type In a Puzzle", "Explain" },
                                          { "alt+3", "Solve My Cube", "Paint" } };
  g_autoptr (E2eApp) app = e2e_launch_watching_leaks ("");

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++) {
    e2e_keys (app, pages[i][0]);
    e2e_expect (app, pages[i][1]);
    assert_controls_are_named (app);
    e2e_click (app, pages[i][1]);
    e2e_expect (app, pages[i][2]);
    assert_controls_are_named (app);
    e2e_keys (app, "F1");
    e2e_close_dialog (app);
    e2e_keys (app, "ctrl+question");
    e2e_expect (app, "Stop Presenting");
    e2e_close_dialog (app);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/restores-every-page", test_restores_every_page);
  g_test_add_func ("/window/kills-lose-nothing-saved", test_kills_lose_nothing_saved);
  g_test_add_func ("/window/keeps-what-it-cannot-read", test_keeps_what_it_cannot_read);
  g_test_add_func ("/window/a-second-launch-hands-over-its-file",
                   test_a_second_launch_hands_over_its_file);
  g_test_add_func ("/window/saves-opens-and-exports", test_saves_opens_and_exports);
  g_test_add_func ("/window/presenting-ignores-entry-keys", test_presenting_ignores_entry_keys);
  g_test_add_func ("/window/clearing-offers-undo", test_clearing_offers_undo);
  g_test_add_func ("/window/keys-work-after-a-submenu", test_keys_work_after_a_submenu);
  g_test_add_func ("/window/one-mode-looks-chosen", test_one_mode_looks_chosen);
  g_test_add_func ("/window/every-page-has-names-and-help", test_every_page_has_names_and_help);
  g_test_add_func ("/window/solving-all-three-leaks-nothing", test_solving_all_three_leaks_nothing);
  return g_test_run ();
}
