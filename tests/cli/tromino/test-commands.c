#include <string.h>

#include "support/cli.h"
#include "support/data.h"
#include "support/scratch.h"
#include "support/tromino/check.h"

static void
expect (const char *arguments, int status, const char *out, const char *err)
{
  g_auto (TestCliResult) result = test_cli_run (arguments, NULL);

  g_test_message ("%s", arguments);
  if (!g_pattern_match_simple (out, result.out))
    g_assert_cmpstr (result.out, ==, out);
  if (!g_pattern_match_simple (err, result.err))
    g_assert_cmpstr (result.err, ==, err);
  g_assert_cmpint (result.status, ==, status);
}

static void
test_known_boards (void)
{
  static const int boards[][3] = { { 0, 1, 1 }, { 1, 1, 2 },  { 2, 3, 3 },
                                   { 3, 6, 3 }, { 4, 1, 16 }, { 5, 18, 10 } };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++) {
    const int *board = boards[i];
    g_autofree char *name =
      g_strdup_printf ("tromino/order%d-row%d-column%d.txt", board[0], board[1], board[2]);
    g_autofree char *path = test_data_path (name);
    g_autofree char *arguments =
      g_strdup_printf ("tromino tile --order %d --hole %d,%d", board[0], board[1], board[2]);
    g_autofree char *expected = NULL;

    g_assert_true (g_file_get_contents (path, &expected, NULL, NULL));
    expect (arguments, 0, expected, "");
  }
}

static void
test_rectangles (void)
{
  g_auto (TestCliResult) result = test_cli_run ("tromino tile --size 7x10 --hole 2,9", NULL);
  g_auto (GStrv) words = g_strsplit_set (g_strchomp (result.out), " \n", -1);
  guint32 numbers[70];

  g_assert_cmpuint (g_strv_length (words), ==, G_N_ELEMENTS (numbers));
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    numbers[i] = (guint32) g_ascii_strtoull (words[i], NULL, 10);
  g_assert_true (check_tiling (numbers, 7, 10, 18));

  expect ("tromino tile --size 4×4 --hole 3,3", 0, "2 2 3 3\n2 1 1 3\n4 1 0 5\n4 4 5 5\n", "");
  expect ("tromino tile --size 5x5 --hole 1,2", 1, "error\tno-tiling\tThe 5×5 board*\n", "");
}

static void
test_cell (void)
{
  expect ("tromino cell --order 3 --hole 6,3 --at 7,6", 0, "17\n", "");
  expect ("tromino cell --order 30 --hole 5,9 --at 5,9", 0, "0\n", "");
  expect ("tromino cell --order 30 --hole 1,1 --at 1073741824,1073741824", 0,
          "384307168202282325\n", "");
}

static void
test_check (void)
{
  g_auto (TestCliResult) result =
    test_cli_run ("tromino check", "A A\nA *\n\n0 1 2 2 3\n1 1 2 3 4\nNext:\n. 0\n. .\n");

  g_assert_cmpstr (
    result.out, ==,
    "2x2\t2,2\tdivide-and-conquer\n"
    "error\tbad-tile\t2 cells are labelled “3”, and at row 1, column 5 they do not make an L.\n"
    "2x2\t1,2\tunfinished\n");
  g_assert_cmpint (result.status, ==, 1);
}

static void
test_refusals (void)
{
  expect ("tromino tile --hole 1,1", 2, "", "*either --order or --size*");
  expect ("tromino tile --order 2 --size 4x4 --hole 1,1", 2, "", "*either --order or --size*");
  expect ("tromino tile --order 31 --hole 1,1", 2, "", "*from 0 to 30*");
  expect ("tromino tile --order 15 --hole 1,1", 2, "", "*up to order 14*");
  expect ("tromino tile --order 2", 2, "", "*--hole takes*");
  expect ("tromino tile --order 2 --hole 0,1", 2, "", "*row from 1 to 4*");
  expect ("tromino tile --size 201x4 --hole 1,1", 2, "", "*from 1 to 200*");
  expect ("tromino tile --order 2 --hole 1,1 --output board.gif", 2, "", "*.png*");
  expect ("tromino cell --order 2 --hole 1,1 --at 1,5", 2, "", "*--at takes*");
}

static void
test_output (void)
{
  g_autofree char *path = g_build_filename (test_scratch_folder (), "board.svg", NULL);
  g_autofree char *small = g_strdup_printf ("tromino tile --order 3 --hole 6,3 -o '%s'", path);
  g_autofree char *huge = g_strdup_printf ("tromino tile --order 30 --hole 6,3 -o '%s'", path);
  g_autofree char *svg = NULL;

  expect (small, 0, "3 3 4 4 *", "");
  g_assert_true (g_file_get_contents (path, &svg, NULL, NULL));
  g_assert_nonnull (strstr (svg, ">21<"));
  g_assert_null (strstr (svg, "<image"));
  expect (huge, 0, "", "*drawn but not printed*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tromino/cli/known-boards", test_known_boards);
  g_test_add_func ("/tromino/cli/rectangles", test_rectangles);
  g_test_add_func ("/tromino/cli/cell", test_cell);
  g_test_add_func ("/tromino/cli/check", test_check);
  g_test_add_func ("/tromino/cli/refusals", test_refusals);
  g_test_add_func ("/tromino/cli/output", test_output);
  return g_test_run ();
}
