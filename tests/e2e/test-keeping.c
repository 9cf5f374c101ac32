/* Work is still there after a kill, a close or a save over it. */
#include "e2e/driver.h"
#include "support/loop.h"
#include "support/sudoku/grids.h"

#define SESSION "state/triptych/session.triptych"
#define HEAD "[Triptych]\nversion=1\n"
#define GAME(seconds)                                                                              \
  HEAD "page=sudoku\n[sudoku]\nmode=play\ngivens=" TEST_SUDOKU_ONE "\nseconds=" seconds "\n[End]\n"

/* The caller frees the path. */
static char *
put_file (E2eApp *app, const char *name, const char *text)
{
  char *path = e2e_path (app, name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

static gboolean
has_text (E2eApp *app, const char *name, const char *pattern)
{
  g_autofree char *path = e2e_path (app, name);
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) &&
         g_regex_match_simple (pattern, text, G_REGEX_RAW, 0);
}

static void
test_recent_and_the_clock_outlast_a_kill (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("");
  g_autofree char *game = put_file (app, "game.triptych", GAME ("1500"));

  e2e_launch_again (app, game);
  TEST_WAIT_UNTIL (has_text (app, SESSION, "seconds=15(0[2-9]|[1-9].)"));
  e2e_kill (app);
  e2e_start (app, "");
  e2e_paste (app, TEST_SUDOKU_SOLVED);
  e2e_expect_copy (app, TEST_SUDOKU_SOLVED "*");
  e2e_close (app);
  e2e_start (app, "");

  e2e_use_menu (app, "ctrl+n", "Up Up Return");
  e2e_wait_for_dialog (app);
  e2e_keys (app, "Return");
  e2e_expect_copy (app, TEST_SUDOKU_ONE "*");

  e2e_use_menu (app, "ctrl+n", "Up Return");
  e2e_close (app);
  e2e_start (app, "");
  e2e_click (app, "Reopen Recent Work…");
  e2e_wait_for_dialog (app);
  e2e_keys (app, "Return");
  e2e_expect_copy (app, TEST_SUDOKU_ONE "*");
}

static void
test_a_damaged_document_is_copied_aside (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("");
  g_autofree char *damaged = put_file (app, "game.triptych", GAME ("25:00"));

  e2e_keys (app, "ctrl+s");
  e2e_choose_file (app, damaged);
  e2e_wait_for_dialog (app);
  e2e_keys (app, "Return");
  e2e_expect (app, "*kept as “game.triptych.kept-1”.");
  g_assert_true (has_text (app, "game.triptych.kept-1", "seconds=25:00"));
  g_assert_true (has_text (app, "game.triptych", "page=tromino"));
}

static void
test_the_rest_of_a_damaged_document_opens (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("");
  g_autofree char *damaged = put_file (app, "game.triptych", GAME ("25:00\nrow=10"));

  e2e_launch_again (app, damaged);
  e2e_expect (app, "“game.triptych” was not opened.*");
  e2e_click (app, "Open the Rest");
  e2e_expect (app, "Opened without “seconds, row”.*");
  e2e_expect_copy (app, TEST_SUDOKU_ONE "*");
  g_assert_true (has_text (app, "game.triptych", "seconds=25:00"));
}

static void
test_exports_outlast_each_other_and_a_close (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("");
  g_autofree char *board =
    put_file (app, "board.triptych",
              HEAD "page=tromino\n[tromino]\nrows=64\ncolumns=64\nhole-row=3\nhole-column=12\n"
                   "step=5\n[End]\n");
  g_autofree char *handout = e2e_path (app, "handout.pdf");
  g_autofree char *picture = e2e_path (app, "picture");

  e2e_launch_again (app, board);
  e2e_expect (app, "5 / *");
  e2e_keys (app, "ctrl+shift+e");
  e2e_activate (app, "Export PDF…");
  e2e_choose_file (app, handout);
  e2e_keys (app, "ctrl+e");
  e2e_choose_file (app, picture);
  e2e_close (app);
  g_assert_true (has_text (app, "handout.pdf", "^%PDF-"));
  g_assert_true (has_text (app, "picture", "^.PNG"));
  e2e_start (app, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keeping/recent-and-the-clock-outlast-a-kill",
                   test_recent_and_the_clock_outlast_a_kill);
  g_test_add_func ("/keeping/a-damaged-document-is-copied-aside",
                   test_a_damaged_document_is_copied_aside);
  g_test_add_func ("/keeping/the-rest-of-a-damaged-document-opens",
                   test_the_rest_of_a_damaged_document_opens);
  g_test_add_func ("/keeping/exports-outlast-each-other-and-a-close",
                   test_exports_outlast_each_other_and_a_close);
  return g_test_run ();
}
