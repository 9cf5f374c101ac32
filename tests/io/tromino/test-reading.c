#include <string.h>

#include "io/tromino/text.h"

static TrominoText *
read_string (const char *string, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (string, strlen (string));

  return tromino_text_read (bytes, error);
}

static void
test_forms_of_text (void)
{
  static const char *const forms[] = {
    "2 2 3 3\n2 1 1 3\n4 1 0 5\n4 4 5 5\n",
    "\ufeff2\t2\t3\t3\r\n2\t1\t1\t3\r\n\r\n4\t1\t0\t5\r\n4\t4\t5\t5",
    "[[2, 2, 3, 3],\n [2, 1, 1, 3],\n [4, 1, 0, 5],\n [4, 4, 5, 5]]",
    "4*4的L型骨牌棋盘为：\n2  2  3  3  \n2  1  1  3  \n4  1  0  5  \n4  4  5  5  \n",
    "２，２，３，３\n２，１，１，３\n４，１，０，５\n４，４，５，５\n",
    "```text\n2 2 3 3\n2 1 1 3\n4 1 0 5\n4 4 5 5\n```\n",
    "10 10 20 20\n10 90 90 20\n30 90 0 40\n30 30 40 40\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (TrominoText) text = read_string (forms[i], &error);
    g_autoptr (TrominoTrace) trace =
      tromino_trace_new ((TrominoBoard){ 4, 4, { 2, 2 } }, TROMINO_BY_CALL, FALSE);

    g_assert_no_error (error);
    g_assert_true (tromino_board_equal (text->board, trace->board));
    g_assert_true (tromino_text_is_tiling (text, trace));
  }
}

static void
test_bad_text (void)
{
  g_autofree char *long_row = g_strnfill (600, ' ');
  const char *const cases[][2] = {
    { "", "There is no board*" },
    { "1 1\n1 x", "Row 2, column 2 *" },
    { "NaN . . .\n1 1 . .\n1 0 . .", "Row 1, column 1 *" },
    { "1 O\n1 1", "Row 1, column 2 *" },
    { "1 1\n1 99999999999999999999999", "Row 2, column 2 *" },
    { "1 1\n1 0 0", "Row 2 has a length of 3*2." },
    { "1 1\n1 .", "*no hole*" },
    { "0 1\n1 0", "*second hole at row 2, column 2*" },
    { "1 1 1\n0 . .", "Tile 1, at row 1, column 1, is not an L*" },
    { "7 7 0\n7 7 .", "Tile 7,*" },
    { long_row, "*too large*200×200*" },
  };

  for (int i = 0; i < 600; i += 2)
    long_row[i] = '.';
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (read_string (cases[i][0], &error));
    if (!g_pattern_match_simple (cases[i][1], error->message))
      g_assert_cmpstr (error->message, ==, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tromino/io/forms-of-text", test_forms_of_text);
  g_test_add_func ("/tromino/io/bad-text", test_bad_text);
  return g_test_run ();
}
