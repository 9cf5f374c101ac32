#include "e2e/driver.h"

#define MORE_THAN_ITS_CLICKS 60

static void
test_giving (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("--lesson divide-and-conquer");

  e2e_expect (app, "Cover the board\nOne cell of this board*1 / 16");
  e2e_keys (app, "Next space Right Down Next Next");
  e2e_expect (app, "Just start somewhere?*1: Yes*2: No*3 / 16");
  e2e_keys (app, "2");
  e2e_expect (app, "*Right! No tile fits*Your score is 1 of 1.");

  /* The key that ends a blank screen takes no step, and no key reaches the page behind. */
  e2e_keys (app, "b Next alt+2 ctrl+Return bracketleft Next");
  e2e_expect (app, "A small board*Take one cell*");
  e2e_keys (app, "Escape");
  e2e_expect (app, "This 8×8 board has one hole*");
  e2e_expect (app, "F5, or choosing * slide 4.");
  e2e_keys (app, "F5");
  e2e_expect (app, "A small board*Take one cell*");

  /* Once the page has been used, F5 presents the page. */
  e2e_keys (app, "Escape Next F5 Next");
  e2e_expect (app, "Divide 4×4 into four");
  e2e_keys (app, "Escape");

  e2e_keys (app, "ctrl+l");
  e2e_wait_for_dialog (app);
  e2e_keys (app, "Return");
  e2e_expect (app, "A small board*Take one cell*");
  for (int click = 0; click < MORE_THAN_ITS_CLICKS; click++)
    e2e_keys (app, "Next");
  e2e_expect (app, "Divide and conquer*16 / 16*Your score is 1 of 1.");
  e2e_keys (app, "Home");
  e2e_expect (app, "Cover the board\n*1 / 16*");
}

static void
edit_own_lesson (E2eApp *app, const char *size)
{
  e2e_keys (app, "ctrl+l");
  e2e_wait_for_dialog (app);
  e2e_click (app, size);
  e2e_expect (app, "Move Later");
  e2e_expect_gone (app, "Ready to Give");
  e2e_wait_for_dialog (app);
}

/* The first Escape goes to the toast. */
static void
close_after_notice (E2eApp *app, const char *pattern)
{
  e2e_expect (app, pattern);
  e2e_wait_for_dialog (app);
  e2e_keys (app, "Escape");
  e2e_expect_gone (app, pattern);
  e2e_close_dialog (app);
}

static void
test_making_ones_own (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("--page tromino");
  g_autofree char *path = e2e_path (app, "mine.triptych");
  g_autofree char *pdf = e2e_path (app, "mine.pdf");
  g_autofree char *saved = NULL;

  e2e_keys (app, "ctrl+shift+l");
  e2e_expect (app, "Added as slide 1 *");
  e2e_keys (app, "Next ctrl+shift+l");
  e2e_expect (app, "Added as slide 2 *");

  e2e_click (app, "Edit");
  e2e_expect (app, "Move Later");
  e2e_wait_for_dialog (app);
  e2e_click (app, "Remove the Slide");
  close_after_notice (app, "Slide 2, “Divide 8×8 into four”, was removed.");

  edit_own_lesson (app, "1 slide");
  e2e_keys (app, "ctrl+shift+t");
  e2e_expect (app, "2");
  e2e_click (app, "Cover the board");
  e2e_click (app, "Remove the Slide");
  e2e_expect_gone (app, "Cover the board");
  e2e_click (app, "Undo");
  e2e_expect (app, "Cover the board");
  e2e_click (app, "Move Later");
  e2e_click_at (app, "Caption: *", 0.5, 2); /* the field under its label */
  e2e_type (app, "<b>Mine</b> & co");
  e2e_close_dialog (app);

  e2e_close (app);
  e2e_start (app, "");
  edit_own_lesson (app, "2 slides");
  e2e_keys (app, "ctrl+s");
  e2e_choose_file (app, path);
  e2e_expect (app, "Saved “mine.triptych”.");
  g_assert_true (g_file_get_contents (path, &saved, NULL, NULL));
  g_assert_nonnull (strstr (saved, "\ncaption=<b>Mine</b> & co\n"));
  e2e_wait_for_dialog (app);
  e2e_keys (app, "ctrl+e");
  e2e_choose_file (app, pdf);
  close_after_notice (app, "Saved “mine.pdf”.");

  /* The file is the lesson that is already listed, so a change makes no second one. */
  g_assert_cmpint (e2e_launch_again (app, path), ==, 0);
  e2e_expect (app, "Move Later");
  e2e_wait_for_dialog (app);
  e2e_keys (app, "ctrl+shift+l");
  close_after_notice (app, "The new slide shows*");
  e2e_keys (app, "ctrl+l");
  e2e_expect (app, "3 slides");
  e2e_expect_gone (app, "2 slides");
  e2e_close_dialog (app);

  /* Now it differs from that one, and is told apart by its title. */
  g_assert_cmpint (e2e_launch_again (app, path), ==, 0);
  e2e_expect (app, "Move Later");
  e2e_wait_for_dialog (app);
  e2e_keys (app, "alt+Right alt+Left");
  e2e_close_dialog (app);
  edit_own_lesson (app, "My lesson (my copy)");
  e2e_keys (app, "F5");
  e2e_expect (app, "Divide 8×8 into four\n*1 / 2");
  e2e_keys (app, "Next");
  e2e_expect (app, "Cover the board\n<b>Mine</b> & co\n2 / 2");
}

static void
test_a_worksheet_of_another_size (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("--page tromino");

  /* The page's board is too large for one. */
  e2e_keys (app, "bracketright bracketright bracketright");
  e2e_expect (app, "Tromino board, 64×64*");
  e2e_use_menu (app, "F10", "Down Down Return");
  e2e_expect (app, "Answers");
  e2e_expect (app, "8×8");
  e2e_close_dialog (app);
}

static void
test_a_damaged_file (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("");
  g_autofree char *path = e2e_path (app, "damaged.triptych");

  g_file_set_contents (path,
                       "[Triptych]\nversion=1\npage=lesson\n[lesson]\n[slide]\ntitle=Whole\n"
                       "[slide]\ntitle=Broken\npage=tromino\n[End]\n",
                       -1, NULL);
  g_assert_cmpint (e2e_launch_again (app, path), ==, 0);
  e2e_expect (app, "Slide 2, “Broken”, cannot be shown.*“rows”*");
  e2e_expect (app, "Whole");
  g_assert_cmpint (e2e_launch_again (app, "--lesson maze"), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lessons/giving", test_giving);
  g_test_add_func ("/lessons/making-ones-own", test_making_ones_own);
  g_test_add_func ("/lessons/a-damaged-file", test_a_damaged_file);
  g_test_add_func ("/lessons/worksheet", test_a_worksheet_of_another_size);
  return g_test_run ();
}
