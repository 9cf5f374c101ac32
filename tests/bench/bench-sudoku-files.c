/* Opening, streaming and generating. TRIPTYCH_QQWING is the path of qqwing. */
#include "io/sudoku/collection.h"
#include "solver/sudoku/generate.h"
#include "support/measure.h"
#include "support/sudoku/commands.h"
#include "support/sudoku/grids.h"

#include <glib/gstdio.h>

#define USUAL_FILE 100000
#define GENERATED 200

static char *
write_list (guint count)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree SudokuGrid *grids = g_new (SudokuGrid, count);
  SudokuGrid one = test_grid_parse (TEST_SUDOKU_ONE);

  for (guint i = 0; i < count; i++)
    grids[i] = test_grid_shuffle (&one, random);
  return test_grids_to_file (grids, count);
}

static double
seconds_to_open (const char *path, guint count)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  double start = measure_cpu_seconds ();
  g_autoptr (SudokuCollection) collection =
    sudoku_collection_read (G_INPUT_STREAM (stream), NULL, NULL);

  g_assert_cmpuint (sudoku_collection_get_length (collection), ==, count);
  return measure_cpu_seconds () - start;
}

static void
measure_files (const char *cli)
{
  g_autofree char *usual = write_list (USUAL_FILE);
  g_autofree char *large = write_list (10 * USUAL_FILE);
  g_autofree char *command = g_strdup_printf ("%s sudoku solve", cli);
  TestCommandCost small_run = test_command_measure (command, usual);
  TestCommandCost large_run = test_command_measure (command, large);

  measure_report ("Solve a file of 100,000: time", small_run.seconds, "s");
  measure_report ("Solve a file of 100,000: memory", small_run.megabytes, "MB");
  measure_at_most ("Solve a file of 1,000,000: time", large_run.seconds, 12 * small_run.seconds,
                   "s");
  measure_at_most ("Solve a file of 1,000,000: memory", large_run.megabytes,
                   1.2 * small_run.megabytes, "MB");
  measure_at_most ("Open a list of 100,000", seconds_to_open (usual, USUAL_FILE), 1, "s");
  measure_at_most ("Open a list of 1,000,000", seconds_to_open (large, 10 * USUAL_FILE), 10, "s");
  g_remove (usual);
  g_remove (large);
}

static void
measure_generator (void)
{
  static const char *const qqwing_levels[] = { "simple", "easy", "intermediate", "expert" };

  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++) {
    g_autofree char *what = g_strconcat ("Generate, mean: ", sudoku_level_id (level), NULL);
    double start = measure_cpu_seconds ();
    SudokuGrid puzzle;

    for (int seed = 0; seed < GENERATED; seed++)
      sudoku_generate (level, seed, NULL, &puzzle);
    measure_at_most (what, (measure_cpu_seconds () - start) * 1000 / GENERATED,
                     level <= SUDOKU_LEVEL_MEDIUM ? 20 : 100, "ms");
  }

  for (gsize i = 0; i < G_N_ELEMENTS (qqwing_levels) && g_getenv ("TRIPTYCH_QQWING") != NULL; i++) {
    g_autofree char *what = g_strconcat ("Generate, mean: qqwing's ", qqwing_levels[i], NULL);
    g_autofree char *command =
      g_strdup_printf ("%s --generate 20 --symmetry rotate180 --difficulty %s",
                       g_getenv ("TRIPTYCH_QQWING"), qqwing_levels[i]);

    measure_report (what, test_command_measure (command, "/dev/null").seconds * 1000 / 20, "ms");
  }
}

int
main (int argc, char **argv)
{
  g_autofree char *cli = test_command_beside (argv[0]);

  measure_files (cli);
  measure_generator ();
  return measure_exit_status ();
}
