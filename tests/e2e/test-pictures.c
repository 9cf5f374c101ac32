/* Pictures reach the right page, and a Sudoku's is checked there. */
#include "e2e/driver.h"
#include "support/cube/camera.h"
#include "support/cube/scrambled.h"
#include "support/scratch.h"
#include "support/sudoku/picture.h"
#include "support/sudoku/puzzles.h"

static char *
scratch_path (const char *name)
{
  return g_build_filename (test_scratch_folder (), name, NULL);
}

static void
open_again (E2eApp *app, const char *name)
{
  g_autofree char *path = scratch_path (name);
  g_autofree char *quoted = g_shell_quote (path);

  g_assert_cmpint (e2e_launch_again (app, quoted), ==, 0);
}

/* TEST_EASY, with a 3 entered in row 1, column 4, and two marks in column 6. */
static void
make_pictures (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const CubeStickers cube = test_scrambled (random);
  g_autofree char *path = scratch_path ("screenshot"), *cut_path = scratch_path ("cut.png");
  g_autofree char *contents = NULL;
  TestSheet sheet = test_sheet_plain ();
  gsize size = 0;

  sudoku_grid_from_line (&sheet.givens, TEST_EASY);
  sheet.entries.cells[3] = 3;
  sheet.marks[5] = sudoku_digit_bit (2) | sudoku_digit_bit (5);
  sheet.entry_font = "Cantarell";
  sheet.entry = 0x2060d0;

  g_autoptr (Photo) photo = test_sheet_photo (&sheet, &(TestView){ 900, 700, 0.8 }, NULL);
  test_photo_save (photo, path, "png");
  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));
  g_assert_true (g_file_set_contents (cut_path, contents, (gssize) size / 2, NULL));
  test_shoot_to_folder (&cube, test_scratch_folder ());
}

static void
paste_picture (E2eApp *app, const char *name)
{
  g_autofree char *path = scratch_path (name);

  e2e_paste_file (app, "image/png", path);
}

static void
test_sudoku (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("--page cube");

  paste_picture (app, "cut.png");
  e2e_expect (app, "The picture in “Pasted picture” is damaged or cut short.");
  paste_picture (app, "screenshot");
  e2e_expect (app, "Digits read");
  e2e_wait_for_dialog (app);

  e2e_click (app, "row 1, column 1, given 6");
  e2e_keys (app, "Right 6");
  e2e_expect (app, "The printed digits have no solution*");
  e2e_keys (app, "9 o");
  e2e_expect (app, "row 1, column 2, 9");
  e2e_keys (app, "ctrl+z ctrl+z");
  e2e_expect (app, "row 1, column 2, given 6*");
  e2e_keys (app, "9 o");
  e2e_expect (app, "row 1, column 2, 9");

  /* Neither another picture nor Escape loses a correction. */
  paste_picture (app, "screenshot");
  e2e_expect (app, "Your corrections were replaced.");
  e2e_expect (app, "row 1, column 2, given 9");
  e2e_keys (app, "ctrl+z");
  e2e_expect (app, "row 1, column 2, 9");
  e2e_close_dialog (app);
  e2e_click (app, "Scan a Puzzle…");
  e2e_wait_for_dialog (app);
  e2e_click (app, "This 9 Is Printed");
  e2e_expect (app, "row 1, column 2, given 9");

  /* A cube's photo turns the page, and taking the puzzle turns it back. */
  open_again (app, "1.jpg");
  e2e_expect (app, "5 photos to go*");
  e2e_keys (app, "Escape");
  e2e_expect_gone (app, "Scan a Cube");
  e2e_activate (app, "It All Matches");
  e2e_expect_gone (app, "Digits read");
  e2e_expect (app, "row 1, column 4, 3");
  e2e_expect (app, "row 1, column 6, empty, notes 2 and 5");
  e2e_keys (app, "ctrl+Return");
  e2e_expect_copy (app, TEST_SOLUTION);
}

static void
test_each_to_its_page (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("--page tromino");

  open_again (app, "blank.jpg");
  e2e_expect (app, "No Sudoku and no face of a cube was found*");

  open_again (app, "1.jpg");
  e2e_expect (app, "5 photos to go*");
  open_again (app, "2.jpg");
  e2e_expect (app, "4 photos to go*");
  e2e_close_dialog (app);

  /* The faces are kept, and one that comes twice is pointed out. */
  e2e_click (app, "Scan My Cube…");
  e2e_wait_for_dialog (app);
  e2e_expect (app, "The faces so far were kept.");
  e2e_expect (app, "4 photos to go*");
  open_again (app, "1.jpg");
  e2e_expect (app, "Photos 1 and 3 seem to show the same face.");
  e2e_activate (app, "*Cancel");
  e2e_expect_gone (app, "Scan a Cube");
  e2e_activate (app, "Scan My Cube…");
  e2e_wait_for_dialog (app);
  e2e_click (app, "Start Over");
  e2e_expect (app, "6 photos to go*");
  e2e_close_dialog (app);

  /* It has no suffix. */
  open_again (app, "screenshot");
  e2e_expect (app, "Digits read");
  open_again (app, "blank.jpg");
  e2e_expect (app, "No Sudoku was found in the picture*");
  e2e_click (app, "Read This Grid");
  e2e_expect (app, "No Sudoku could be read between these corners.");
  e2e_close_dialog (app);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  make_pictures ();
  g_test_add_func ("/pictures/sudoku", test_sudoku);
  g_test_add_func ("/pictures/each-to-its-page", test_each_to_its_page);
  return g_test_run ();
}
