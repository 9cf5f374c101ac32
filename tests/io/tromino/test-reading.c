#include <string.h>

#include "io/tromino/reading.h"
#include "io/tromino/text.h"

#define OURS "2 2 3 3\n2 1 1 3\n4 1 0 5\n4 4 5 5\n"

/* A line for each board, with rows and columns from 1. */
static void
expect (const char *text, const char *pattern)
{
  static const char *const findings[] = { "", "ours", "other", "unfinished", "bad" };
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GPtrArray) readings = tromino_read_boards (bytes);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < readings->len; i++) {
    const TrominoReading *reading = readings->pdata[i];
    TrominoCheck check = reading->check;

    g_string_append (found, i > 0 ? "\n" : "");
    if (reading->refusal != NULL) {
      g_string_append_printf (found, "%s%s", reading->is_tiled ? "tiled: " : "", reading->refusal);
      continue;
    }
    g_string_append_printf (found, "%dx%d %d,%d %s", check.board.rows, check.board.columns,
                            check.board.hole.row + 1, check.board.hole.column + 1,
                            findings[check.finding]);
    if (check.finding == TROMINO_FINDING_BAD_TILE)
      g_string_append_printf (found, " %d,%d", check.fault.row + 1, check.fault.column + 1);
  }
  if (!g_pattern_match_simple (pattern, found->str))
    g_error ("“%.300s” gave “%s” and not “%s”", text, found->str, pattern);
}

static void
test_forms_of_text (void)
{
  static const char *const forms[] = {
    OURS,
    "\ufeff2\t2\t3\t3\r\n2\t1\t1\t3\r\n\r\n4\t1\t0\t5\r\n4\t4\t5\t5",
    "[[2, 2, 3, 3],\n [2, 1, 1, 3],\n [4, 1, 0, 5],\n [4, 4, 5, 5]]",
    "4*4的L型骨牌棋盘为：\n" OURS,
    "结果：\n" OURS "--------\n5 tiles in 0.01 s\n",
    "4 3 3\n" OURS "5\n",
    "2\n3 3\n" OURS,
    "hole at 3 3\n" OURS,
    "２，２，３，３\n２，１，１，３\n４，１，０，５\n４，４，５，５\n",
    "```text\n" OURS "```\n",
    "10 10 20 20\n10 90 90 20\n30 90 0 40\n30 30 40 40\n",
    "1 1 2 2\n1 0 0 2\n3 0 -1 4\n3 3 4 4\n",
    "2. 2. 3. 3.\n2. 1.0 1. 3.\n4. 1. nan 5.\n4. 4. 5. 5.\n",
    "BBCC\nBAAC\nDA#E\nDDEE\n",
    "# # , ,\n# \" \" ,\n. \"   ;\n. . ; ;\n",
    "2,2,3,3\n2,1,1,3\n4,1,,5\n4,4,5,5\n",
    "4 4 3 3\n4 4 4 3\n2 4 9 1\n2 2 1 1\n",
    "  0 1 2 3\n0 2 2 3 3\n1 2 1 1 3\n2 4 1 0 5\n3 4 4 5 5\n",
    "┌─┬─┐\n│2│2│3│3│\n├─┼─┤\n│2│1│1│3│\n+-+-+--+\n│4│1│■│5│\n│4│4│5│5│\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    expect (forms[i], "4x4 3,3 ours");
}

static void
test_findings (void)
{
  expect ("0\n", "1x1 1,1 ours");
  expect ("a a b b\na   c b\nd c c e\nd d e e\n", "4x4 2,2 ours");
  expect ("a a b\na c b b\nd c c e\nd d e e\n", "4x4 1,4 ours");
  expect (",a,b,b\na,a,c,b\nd,c,c,e\nd,d,e,e\n", "4x4 1,1 ours");
  expect ("2\t2\t3\t3\n\t2\t1\t3\n4\t1\t1\t5\n4\t4\t5\t5\n", "4x4 2,1 ours");
  expect ("  1   \n  1  1\n", "2x2 1,2 ours");
  expect ("_ _ _\n_ X _\n", "2x3 2,2 unfinished");
  expect ("2 2 3 3\n2 1 1 3\n4 1 0 .\n4 4 . .\n", "4x4 3,3 unfinished");
  expect ("2 2 0 0\n2 1 1 0\n0 1 -1 0\n0 0 0 0\n", "4x4 3,3 unfinished");
  expect ("0 1 2 2 3\n1 1 2 3 3\n", "2x5 1,1 other");
  expect ("2 2 3 3\n2 1 1 3\n4 1 0 5\n4 4 5 7\n", "4x4 3,3 bad 3,4");
  expect ("7 2 3 3\n2 1 1 3\n4 1 0 5\n4 4 5 5\n", "4x4 3,3 bad 1,1");
  expect ("1 1 1 0\n2 2 3 3\n2 . . 3\n", "3x4 1,4 bad 1,1");
  expect ("Case 1:\n" OURS "Case 2:\n0 1\n1 1\n\n" OURS,
          "4x4 3,3 ours\n2x2 1,1 ours\n4x4 3,3 ours");
}

static void
test_zeros (void)
{
  /* A tile that was never placed: in the middle of the count, at its end, and beside the hole. */
  expect ("2 2 0 0\n2 1 1 0\n4 1 5 5\n4 4 5 0\n", "4x4 4,4 unfinished");
  expect ("0 2 3 3\n2 2 1 3\n4 1 1 0\n4 4 0 0\n", "4x4 1,1 unfinished");
  expect ("2 2 3 3\n2 1 1 3\n0 1 -1 5\n0 0 5 5\n", "4x4 3,3 unfinished");
  expect ("b b 0 0\nb a a 0\nd a e e\nd d e 0\n", "4x4 4,4 unfinished");
  expect ("0 2 3 3\n2 2 1 3\n0 1 1 0\n0 0 0 0\n", "4x4 1,1 unfinished");
  expect ("2 2 0 0\n2 1 1 0\n4 1 5 0\n4 4 5 5\n", "4x4 3,4 unfinished");
  expect ("2 2 0 0\n2 1 1 0\n4 1 0 0\n4 4 0 0\n", "*cannot be told*row 1, column 3*");
  /* Tiles that count from 0, or through the characters. */
  expect (". . / /\n. - - /\n0 -   1\n0 0 1 1\n", "4x4 3,3 ours");
  expect ("0 1 2 2\n1 1 0 2\n3 0 0 4\n3 3 4 4\n", "4x4 1,1 ours");
  expect ("0 0 1 1\n0 4 4 1\n2 4 3 3\n2 2 3 -1\n", "4x4 4,4 ours");
}

static void
test_refusals (void)
{
  expect ("", "There is no board*");
  expect ("R U R' U'", "There is no board*");
  expect ("1 2 3\n4 5 6\n7 8 9\n", "There is no board*");
  expect ("2 2 3 3\n2 1 3\n4 1 0 5\n4 4 5 5\n", "*Row 2 has a length of 3*4 wide.");
  expect ("2 2 3\n2 1 1 3\n4 1 0 5\n4 4 5 5\n", "*Row 1 has a length of 3*4 wide.");
  expect ("1 1 2\n1 2 2\n", "*no hole*");
  expect ("1 1 2 2\n1 0 0 2\n3 0 0 4\n3 3 4 4\n", "*cannot be told*row 2, column 2*");
}

static void
test_limits (void)
{
  for (int order = 8; order <= 10; order++) {
    g_autoptr (TrominoTrace) trace = tromino_trace_new (
      tromino_board_of_order (order, (TrominoCell){ 4, 8 }), TROMINO_BY_CALL, TROMINO_GRAIN_TILE);
    g_autoptr (GString) text = g_string_new (NULL);

    for (int row = 0; row < trace->board.rows; row++)
      tromino_text_append_row (text, trace, row);
    expect (text->str, order == 8 ? "256x256 5,9 ours" : "tiled: *too large*200×200*");
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tromino/io/forms-of-text", test_forms_of_text);
  g_test_add_func ("/tromino/io/findings", test_findings);
  g_test_add_func ("/tromino/io/zeros", test_zeros);
  g_test_add_func ("/tromino/io/refusals", test_refusals);
  g_test_add_func ("/tromino/io/limits", test_limits);
  return g_test_run ();
}
