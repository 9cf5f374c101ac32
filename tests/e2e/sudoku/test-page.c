#include <string.h>

#include "e2e/driver.h"
#include "support/data.h"
#include "support/sudoku/puzzles.h"

static E2eApp *
launch (void)
{
  E2eApp *app = e2e_launch ("--page sudoku");

  e2e_expect (app, "Sudoku grid");
  e2e_keys (app, "alt+2");
  return app;
}

static void
test_type_solve_explain (void)
{
  g_autoptr (E2eApp) app = launch ();

  e2e_keys (app, "KP_5 space 5");
  e2e_expect (app, "row 1, column 3, given 5, marked as wrong");
  e2e_keys (app, "BackSpace BackSpace BackSpace");
  e2e_type (app, TEST_CHAINS);
  e2e_expect (app, "Extreme: level 5 of 5.");
  e2e_keys (app, "ctrl+Return");
  e2e_expect_copy (app, TEST_SOLUTION);

  e2e_expect (app, "* singles");
  e2e_click (app, "row 1, column 1, 6");
  e2e_expect (app, "row 1, column 1, this step places 6");

  /* It comes back at that step. */
  e2e_close (app);
  e2e_start (app, "");
  e2e_expect (app, "row 1, column 1, this step places 6");
  e2e_click (app, "Hidden single");
  e2e_expect (app, "In this example");
  e2e_click (app, "Practise This Technique");
  e2e_expect (app, "*Can you find it?");
}

static void
test_watch_backtracking (void)
{
  g_autoptr (E2eApp) app = launch ();

  e2e_type (app, TEST_EASY);
  e2e_use_menu (app, "ctrl+comma", "Up Up Up Return");
  e2e_expect (app, "*solve (): (The current line)*");
  e2e_keys (app, "Next Next");
  e2e_expect (app, "*if it clashes: skip it (The current line)*");
  e2e_click (app, "Compare");
  e2e_expect (app, "Compare*Singles First*47 positions");
  e2e_click (app, "None");
  e2e_keys (app, "F5");
  e2e_expect_gone (app, "Positions so far*");
  e2e_keys (app, "Escape");
  e2e_expect (app, "Main Menu");
  e2e_activate (app, "Stop Watching");
  e2e_expect (app, "Step by step");
}

static void
test_from_stuck_to_next_digit (void)
{
  g_autoptr (E2eApp) app = launch ();

  /* TEST_EASY, with a blank too many in row 6. */
  e2e_click (app, "Type In a Puzzle");
  e2e_type (app,
            "697.4..8...5..6....24179..5...6.149............864.7..4..85296....7..3...7..6.814");
  e2e_expect (app, "Row 6 looks shifted");
  e2e_click (app, "Preview a Fix");
  e2e_click (app, "Use This Fix");
  e2e_expect_copy (app, TEST_EASY);

  e2e_click (app, "Add My Own Digits");
  e2e_type (app, "...3.51");
  e2e_click (app, "Hint");
  e2e_click (app, "Show Where");
  e2e_expect (app, "The 1 in row 1, column 7 is wrong.");
  e2e_click (app, "Erase It");
  e2e_expect (app, "45 cells to go");
  e2e_click (app, "Hint");
  e2e_click (app, "Tell Me More");
  e2e_click (app, "Show Why");
  e2e_click (app, "Make the Step");
  e2e_expect (app, "44 cells to go");
}

/* The keys that fill every empty cell rightly, starting in the first. */
static char *
keys_to_finish (const char *shown)
{
  GString *keys = g_string_new (NULL);

  for (int cell = 0; cell < (int) strlen (shown); cell++) {
    if (shown[cell] == '.')
      g_string_append_printf (keys, "%c ", TEST_SOLUTION[cell]);
    g_string_append (keys, cell % 9 == 8 ? "Home Down " : "Right ");
  }
  return g_strchomp (g_string_free (keys, FALSE));
}

static void
test_whole_game_by_keyboard (void)
{
  g_autoptr (E2eApp) app = launch ();

  e2e_paste (app, TEST_EASY);
  e2e_expect_copy (app, TEST_EASY);

  e2e_keys (app, "n Right Right Right 2 n shift+3 ctrl+5");
  e2e_expect (app, "row 1, column 4, empty, notes 2, 3 and 5");
  e2e_keys (app, "shift+KP_End shift+5");
  e2e_expect (app, "row 1, column 4, empty, notes 1, 2 and 3");

  /* A mistake, which the hint names before anything else, and which undo takes back. */
  e2e_keys (app, "2 h h");
  e2e_expect (app, "The 2 in row 1, column 4 is wrong.");
  e2e_expect (app, "row 1, column 4, 2, marked as wrong");
  e2e_keys (app, "ctrl+z");
  e2e_expect (app, "row 1, column 4, empty, notes 1, 2 and 3");

  e2e_keys (app, "f h");
  e2e_expect (app, "Look at *");
  e2e_keys (app, "h h");
  e2e_expect (app, "*this step places *");
  e2e_keys (app, "h");
  e2e_expect (app, "46 cells to go");
  e2e_keys (app, "ctrl+z Home");
  e2e_expect (app, "47 cells to go");

  g_autofree char *keys = keys_to_finish (TEST_EASY);
  e2e_keys (app, keys);
  e2e_expect (app, "*Well done!");
  e2e_expect_copy (app, TEST_SOLUTION);
}

static void
test_marks_are_spoken (void)
{
  g_autoptr (E2eApp) app = launch ();

  e2e_paste (app, TEST_EASY);
  e2e_keys (app, "m Right Right Right shift+Down c 3 k 2 Escape shift+5 j 4 shift+5 l 5");
  e2e_expect (app, "row 1, column 4, empty, in the corner 3, colour 2, lit");
  e2e_expect (app, "row 2, column 4, empty, note 5, in the corner 3, colour 2, note 5 in colour 4");

  e2e_keys (app, "Escape d 5");
  e2e_click (app, "row 1, column 6, empty");
  e2e_expect (app, "row 1, column 6, 5");
}

static void
test_click_without_moving (void)
{
  g_autoptr (E2eApp) app = launch ();

  e2e_paste (app, TEST_MISTYPED);
  e2e_click (app, "Preview a Fix");
  e2e_expect (app, "Use This Fix");
  /* The button goes from under the pointer, and comes back. */
  e2e_paste (app, TEST_EASY "1");
  e2e_expect (app, "Nothing Differs");
  e2e_paste (app, TEST_MISTYPED);
  e2e_expect (app, "Preview a Fix");
  e2e_ping (app);
  g_usleep (G_USEC_PER_SEC / 2); /* a frame is not to be seen from outside */
  g_free (e2e_xdotool ("click 1"));
  e2e_expect (app, "Use This Fix");
}

static void
test_mouse_and_files (void)
{
  g_autoptr (E2eApp) app = launch ();
  g_autofree char *path = e2e_path (app, "sheets.pdf");
  g_autofree char *pdf = NULL;

  e2e_paste (app, TEST_MISTYPED);
  e2e_expect (app, "No solution*");
  e2e_expect (app, "Check row 1, column 5");
  e2e_click (app, "Preview a Fix");
  e2e_expect (app, "Change 3 to 4 in row 1, column 5.");
  e2e_click (app, "Use This Fix");
  e2e_expect_copy (app, TEST_EASY);

  e2e_paste (app, TEST_EASY "1");
  e2e_expect (app, "*82 cells*");
  e2e_expect_copy (app, TEST_EASY);

  e2e_paste (app, TEST_EASY " # First\n" TEST_HARD " # <b>Second & last\n");
  e2e_click (app, "*<b>Second & last, Hard · *");
  e2e_expect_copy (app, TEST_HARD);

  e2e_click (app, "Play");
  e2e_click (app, "row 1, column 1, empty");
  e2e_click (app, "6, with * left to place");
  e2e_expect (app, "row 1, column 1, 6");

  e2e_use_menu (app, "F10", "Up Up Up Up Up Up Up Return");
  e2e_expect (app, "That makes 2 pages.");
  e2e_click (app, "Export PDF…");
  e2e_choose_file (app, path);
  e2e_expect (app, "Saved “sheets.pdf”.");
  g_assert_true (g_file_get_contents (path, &pdf, NULL, NULL));
  g_assert_true (g_str_has_prefix (pdf, "%PDF"));
}

static void
test_every_sample_file (void)
{
  g_autoptr (E2eApp) app = launch ();
  g_auto (GStrv) rows = test_data_lines ("sudoku/formats/expected.tsv");

  for (char **row = rows; *row != NULL; row++) {
    g_auto (GStrv) fields = g_strsplit (*row, "\t", 2);
    g_autofree char *name = g_build_filename ("sudoku", "formats", fields[0], NULL);
    g_autofree char *path = test_data_path (name);
    g_autofree char *argument = g_shell_quote (path);
    g_autofree char *refusal = g_strdup_printf ("“%s” was not opened*", fields[0]);
    g_autofree char *shown = g_strndup (fields[1], strlen (TEST_BLANK));

    e2e_paste (app, TEST_HARD);
    e2e_expect_copy (app, TEST_HARD);
    e2e_launch_again (app, argument);
    if (g_str_equal (fields[0], "bad-empty.txt") || g_str_equal (fields[0], "bad-16x16.txt")) {
      e2e_expect (app, refusal);
      e2e_expect_copy (app, TEST_HARD);
    } else if (g_str_has_prefix (fields[1], "ERROR:")) {
      e2e_expect (app, "*with the original*");
    } else {
      /* Some files have entries besides. */
      e2e_expect_copy (app, g_strdelimit (shown, ".", '?'));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/page/type-solve-explain", test_type_solve_explain);
  g_test_add_func ("/sudoku/page/watch-backtracking", test_watch_backtracking);
  g_test_add_func ("/sudoku/page/from-stuck-to-next-digit", test_from_stuck_to_next_digit);
  g_test_add_func ("/sudoku/page/whole-game-by-keyboard", test_whole_game_by_keyboard);
  g_test_add_func ("/sudoku/page/marks-are-spoken", test_marks_are_spoken);
  g_test_add_func ("/sudoku/page/click-without-moving", test_click_without_moving);
  g_test_add_func ("/sudoku/page/mouse-and-files", test_mouse_and_files);
  if (g_test_slow ())
    g_test_add_func ("/sudoku/page/every-sample-file", test_every_sample_file);
  return g_test_run ();
}
