/* The public lists of puzzles. A quick run takes a few from each; `-m slow` takes them all. */

#include "support/data.h"
#include "support/sudoku/proof.h"
#include "support/sudoku/samples.h"

#include <math.h>

typedef struct {
  const char *name;
  guint quick_stride, slow_stride;
  gboolean by_logic;
} List;

static const List lists[] = {
  { "top95", 5, 1, TRUE },         { "top1465", 40, 1, TRUE },
  { "17clue", 100, 1, TRUE },      { "exchange", 30, 1, FALSE },
  { "hardest1106", 90, 1, FALSE }, { "hardest11plus", 5000, 25, FALSE },
};

static void
test_list (gconstpointer data)
{
  const List *list = data;
  g_autofree char *name = g_strdup_printf ("sudoku/%s.txt", list->name);
  g_auto (GStrv) lines = test_public_lines (name);
  guint stride = g_test_slow () ? list->slow_stride : list->quick_stride;
  guint longest = 0;
  guint total = 0;
  guint count = 0;

  if (lines == NULL)
    return;
  for (guint i = 0, n = g_strv_length (lines); i < n; i += stride, count++) {
    TestSample sample = test_sample_from_line (lines[i]);
    g_autoptr (SudokuTrace) trace = sudoku_explain (&sample.start, SUDOKU_ALL_TECHNIQUES, NULL);

    g_assert_cmpint (sudoku_trace_end (trace), ==, SUDOKU_TRACE_SOLVED);
    g_assert_cmpstr (test_check_trace (trace, lines[i] + SUDOKU_CELLS + 1), ==, NULL);
    g_assert_cmpuint (sudoku_trace_length (trace), <=, 1000);
    if (list->by_logic)
      g_assert_false (sudoku_techniques_has (sudoku_trace_rating (trace).needed, SUDOKU_SEARCH));
    longest = MAX (longest, sudoku_trace_length (trace));
    total += sudoku_trace_length (trace);
  }
  g_assert_cmpuint (count, >, 0);
  g_test_message ("%u puzzles, %u steps, at most %u in one", count, total, longest);
}

/* Equal values share the mean of their ranks. */
static double
centred_rank (const GArray *values, guint at)
{
  int own = g_array_index (values, int, at);
  int balance = 0;

  for (guint i = 0; i < values->len; i++)
    balance += (g_array_index (values, int, i) < own) - (g_array_index (values, int, i) > own);
  return balance / 2.0;
}

static double
rank_correlation (const GArray *first, const GArray *second)
{
  double product = 0;
  double first_squares = 0;
  double second_squares = 0;

  for (guint i = 0; i < first->len; i++) {
    double a = centred_rank (first, i);
    double b = centred_rank (second, i);

    product += a * b;
    first_squares += a * a;
    second_squares += b * b;
  }
  return product / sqrt (first_squares * second_squares);
}

static void
test_ratings (void)
{
  g_auto (GStrv) lines = test_public_lines ("sudoku/exchange.txt");
  g_autoptr (GArray) ours = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) theirs = g_array_new (FALSE, FALSE, sizeof (int));
  guint same_level = 0;
  guint same = 0;

  if (lines == NULL)
    return;
  for (guint i = 0, n = g_strv_length (lines); i < n; i += g_test_slow () ? 1 : 6) {
    TestSample sample = test_sample_from_line (lines[i]);
    int published = (int) lround (10 * g_ascii_strtod (strrchr (lines[i], ' '), NULL));
    int rating = sudoku_rate_up_to (&sample.start.givens, G_MAXINT, NULL);

    g_array_append_val (ours, rating);
    g_array_append_val (theirs, published);
    same += rating == published;
    same_level += sudoku_level_of_rating (rating) == sudoku_level_of_rating (published);
  }

  double correlation = rank_correlation (ours, theirs);
  g_test_message ("%u puzzles: rank correlation %.3f, %u the same rating, %u the same level",
                  ours->len, correlation, same, same_level);
  g_assert_cmpfloat (correlation, >=, 0.93);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/lists/ratings", test_ratings);
  for (guint i = 0; i < G_N_ELEMENTS (lists); i++) {
    g_autofree char *path = g_strconcat ("/sudoku/lists/", lists[i].name, NULL);

    g_test_add_data_func (path, &lists[i], test_list);
  }
  return g_test_run ();
}
