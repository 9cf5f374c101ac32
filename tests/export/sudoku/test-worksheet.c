#include "export/sudoku/steps.h"
#include "export/sudoku/worksheet.h"
#include "support/sudoku/grids.h"
#include "support/sudoku/puzzles.h"

#include <string.h>

static ExportBook *
worksheet_of (guint n_puzzles, guint per_page, gboolean with_answers)
{
  SudokuWorksheetPuzzle puzzles[7];

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    puzzles[i] = (SudokuWorksheetPuzzle){ test_grid_parse (TEST_SUDOKU_ONE), SUDOKU_LEVEL_EXPERT };
  return sudoku_worksheet_new ("Week 3", puzzles, n_puzzles, per_page, with_answers);
}

static void
paint_last_page (cairo_t *cr, double width, double height, const Palette *palette, guint page,
                 gconstpointer content)
{
  const ExportBook *book = content;

  book->paint_page (cr, width, height, palette, book->n_pages - 1, book->content);
}

/* An SVG keeps its text as text. */
static int
count_on_last_page (ExportBook *book, const char *text)
{
  ExportBook page = { 1, book->width, book->height, paint_last_page, book };
  g_autoptr (GBytes) bytes = export_book_render (&page, EXPORT_SVG, NULL, NULL);
  g_autofree char *svg = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autofree char *element = g_strconcat (">", text, "</text>", NULL);
  int count = 0;

  for (const char *p = svg; (p = strstr (p, element)) != NULL; p++)
    count++;
  return count;
}

static void
test_pages (void)
{
  static const guint cases[][3] = { { 1, 7, 1 }, { 2, 4, 1 }, { 4, 2, 3 }, { 6, 2, 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ExportBook) book = worksheet_of (7, cases[i][0], FALSE);

    g_assert_cmpuint (book->n_pages, ==, cases[i][1]);
    g_assert_cmpint (count_on_last_page (book, "Expert"), ==, cases[i][2]);
    g_assert_cmpint (count_on_last_page (book, "Puzzle 7"), ==, 1);
  }
  g_assert_false (sudoku_worksheet_fits (3));
}

static void
test_answers (void)
{
  g_autoptr (ExportBook) without = worksheet_of (2, 2, FALSE);
  g_autoptr (ExportBook) with = worksheet_of (2, 2, TRUE);

  g_assert_cmpint (count_on_last_page (without, "Week 3"), ==, 1);
  g_assert_cmpint (count_on_last_page (without, "Name: ______________________________"), ==, 1);
  g_assert_cmpint (count_on_last_page (without, "Answers"), ==, 0);
  g_assert_cmpint (count_on_last_page (with, "Answers"), ==, 1);
  g_assert_cmpint (count_on_last_page (with, "Puzzle 2"), ==, 1);
  g_assert_cmpint (count_on_last_page (with, "No single solution"), ==, 0);
  g_assert_cmpuint (with->n_pages, ==, 2);
}

static ExportBook *
steps_of (SudokuTrace *trace, guint first, guint last)
{
  ExportBook *book = export_sudoku_steps_new (TRUE);

  export_sudoku_steps_add (book, trace, first, last);
  return book;
}

static void
test_steps (void)
{
  SudokuGrid givens = test_grid_parse (TEST_CHAINS);
  SudokuPosition start;
  guint chain = 1;

  sudoku_position_init (&start, &givens);

  g_autoptr (SudokuTrace) trace = sudoku_explain (&start, SUDOKU_ALL_TECHNIQUES, NULL);
  guint end = sudoku_trace_length (trace);

  while (sudoku_step_count_frames (sudoku_trace_step (trace, chain - 1)) == 0)
    chain++;

  g_autoptr (ExportBook) nine = steps_of (trace, end - 8, end);
  g_autoptr (ExportBook) ten = steps_of (trace, end - 9, end);
  g_autoptr (ExportBook) with_chain = steps_of (trace, chain, chain + 7);
  g_autofree char *last = g_strdup_printf ("%u. Full house", end);

  g_assert_cmpuint (nine->n_pages, ==, 1);
  g_assert_cmpuint (ten->n_pages, ==, 2);
  g_assert_cmpint (count_on_last_page (ten, last), ==, 1);
  g_assert_cmpuint (with_chain->n_pages, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/worksheet/pages", test_pages);
  g_test_add_func ("/sudoku/worksheet/answers", test_answers);
  g_test_add_func ("/sudoku/steps/pages", test_steps);
  return g_test_run ();
}
