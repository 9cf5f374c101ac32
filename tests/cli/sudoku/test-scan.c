#include <unistd.h>

#include "support/cli.h"
#include "support/cube/camera.h"
#include "support/scratch.h"
#include "support/sudoku/grids.h"
#include "support/sudoku/picture.h"

static char *
save_sheet (const TestSheet *sheet, const char *name, const char *type)
{
  g_autoptr (Photo) photo = test_sheet_photo (sheet, &(TestView){ 1400, 1100, 0.7 }, NULL);
  char *path = g_build_filename (test_scratch_folder (), name, NULL);

  test_photo_save (photo, path, type);
  return path;
}

static void
test_a_line_a_picture (void)
{
  TestSheet sheet = test_sheet_plain ();
  g_autofree char *fresh = save_sheet (&sheet, "fresh.jpg", "jpeg");
  test_sheet_play (&sheet, 1);
  g_autofree char *played = save_sheet (&sheet, "played.png", "png");
  g_autofree char *arguments = g_strdup_printf ("sudoku scan '%s' '%s'", fresh, played);
  g_auto (TestCliResult) result = test_cli_run (arguments, NULL);

  g_assert_cmpstr (result.out, ==,
                   TEST_SUDOKU_ONE "\t" TEST_SUDOKU_ONE "\t\n" TEST_SUDOKU_ONE
                                   "\t" TEST_SUDOKU_SOLVED "\t\n");
  g_assert_cmpint (result.status, ==, 0);
}

static void
test_doubts (void)
{
  TestSheet sheet = test_sheet_plain ();

  sheet.givens.cells[3] = 5;

  g_autofree char *path = save_sheet (&sheet, "clash.png", "png");
  g_autofree char *arguments = g_strdup_printf ("sudoku scan '%s'", path);
  g_auto (TestCliResult) result = test_cli_run (arguments, NULL);
  g_assert_true (g_pattern_match_simple ("...5...5.*\t*\t*r1c4 *r1c8*\n", result.out));
}

static void
test_refusals (void)
{
  TestSheet sheet = test_sheet_plain ();
  g_autofree char *cut = save_sheet (&sheet, "cut.jpg", "jpeg");
  sheet.cells = 4;
  g_autofree char *small = save_sheet (&sheet, "small.png", "png");
  g_autofree char *arguments = g_strdup_printf ("sudoku scan '%s' '%s' -", small, cut);

  g_assert_cmpint (truncate (cut, 20000), ==, 0);

  g_auto (TestCliResult) result = test_cli_run (arguments, TEST_SUDOKU_ONE);
  g_assert_true (g_pattern_match_simple ("error\tno-grid\t*small.png*\n"
                                         "error\tformat\t*cut.jpg*cut short*\n"
                                         "error\tformat\t*not a picture*\n",
                                         result.out));
  g_assert_cmpint (result.status, ==, 1);

  g_auto (TestCliResult) missing = test_cli_run ("sudoku scan missing.png", NULL);
  g_assert_nonnull (strstr (missing.err, "missing.png"));
  g_assert_cmpint (missing.status, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/sudoku/scan/lines", test_a_line_a_picture);
  g_test_add_func ("/cli/sudoku/scan/doubts", test_doubts);
  g_test_add_func ("/cli/sudoku/scan/refusals", test_refusals);
  return g_test_run ();
}
