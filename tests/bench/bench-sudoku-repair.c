/* How often the true puzzle is among the first three repairs, for random slips that show. */
#include "solver/sudoku/diagnosis.h"
#include "solver/sudoku/generate.h"
#include "support/data.h"
#include "support/measure.h"
#include "support/sudoku/grids.h"

enum {
  N_GENERATED = 75,
  SLIPS_PER_PUZZLE = 20,
  N_SHOWN = 3
};

static void
measure_slips (const char *source, GArray *puzzles)
{
  static const struct {
    SudokuSlip slip;
    const char *name;
    double target;
  } kinds[] = {
    { SUDOKU_SLIP_WRONG_DIGIT, "wrong digit", 85 },
    { SUDOKU_SLIP_MOVED_DIGIT, "moved digit", 95 },
    { SUDOKU_SLIP_SHIFTED_ROW, "shifted row", 95 },
    { SUDOKU_SLIP_SHIFTED_REST, "shifted rest", 95 },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *timing = g_strdup_printf ("%s: slowest diagnosis", source);
  double slowest = 0;

  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++) {
    g_autofree char *what = g_strdup_printf ("%s: %s", source, kinds[k].name);
    g_autofree char *misleading = g_strconcat (what, ", one wrong fix put forward", NULL);
    guint tried = puzzles->len * SLIPS_PER_PUZZLE, found = 0, misled = 0;

    for (guint n = 0; n < tried; n++) {
      const SudokuGrid *meant = &g_array_index (puzzles, SudokuGrid, n / SLIPS_PER_PUZZLE);
      SudokuGrid typed = test_grid_mistype (meant, kinds[k].slip, random);
      double start = measure_cpu_seconds ();
      SudokuDiagnosis diagnosis;

      sudoku_diagnose (&typed, NULL, &diagnosis);

      double took = measure_cpu_seconds () - start;
      slowest = MAX (slowest, took);
      misled +=
        diagnosis.shortlist.count == 1 && !sudoku_grid_equal (&diagnosis.repairs[0].meant, meant);
      for (int i = 0; i < MIN (diagnosis.n_repairs, N_SHOWN); i++)
        found += sudoku_grid_equal (&diagnosis.repairs[i].meant, meant);
    }
    measure_at_least (what, 100.0 * found / tried, kinds[k].target, "%");
    measure_at_most (misleading, 100.0 * misled / tried, 2, "%");
  }
  measure_at_most (timing, 1000 * slowest, 200, "ms");
}

int
main (void)
{
  g_auto (GStrv) rows = test_public_lines ("sudoku/pictures/truth.tsv");
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (SudokuGrid));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  SudokuGrid grid;

  for (int seed = 0; seed < N_GENERATED; seed++) {
    sudoku_generate (seed % SUDOKU_N_LEVELS, seed, NULL, &grid);
    g_array_append_val (puzzles, grid);
  }
  measure_slips ("generated", puzzles);

  g_array_set_size (puzzles, 0);
  for (char **row = rows; row != NULL && *row != NULL; row++) {
    g_auto (GStrv) fields = g_strsplit (*row, "\t", 4);

    /* Many of the pictures show the same puzzle. */
    if (g_strv_length (fields) == 4 && g_str_equal (fields[1], "newspaper") &&
        g_hash_table_add (seen, g_strdup (fields[2])) && sudoku_grid_from_line (&grid, fields[2]) &&
        sudoku_solve_unique (&grid, NULL))
      g_array_append_val (puzzles, grid);
  }
  if (puzzles->len > 0)
    measure_slips ("newspaper", puzzles);
  return measure_exit_status ();
}
