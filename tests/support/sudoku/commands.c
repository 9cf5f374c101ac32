#include "support/sudoku/commands.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

char *
test_command_beside (const char *benchmark)
{
  g_autofree char *folder = g_path_get_dirname (benchmark);
  g_autofree char *path = g_build_filename (folder, "..", "src", "cli", "triptych-cli", NULL);

  return g_shell_quote (path);
}

/* A child's peak memory is never less than that of the process that it was forked from. Asking
 * for a directory makes GLib fork, where a spawn would inherit our peak, and not just our size. */
static GPid
start (const char *command, int input)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  GPid child = 0;

  if (g_shell_parse_argv (command, NULL, &argv, &error))
    g_spawn_async_with_fds (
      ".", argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL,
      NULL, NULL, &child, input, -1, -1, &error);
  g_assert_no_error (error);
  return child;
}

TestCommandCost
test_command_measure (const char *command, const char *input_path)
{
  int input = open (input_path, O_RDONLY | O_CLOEXEC);
  struct rusage usage;
  int status = 0;

  g_assert_cmpint (input, >=, 0);
  if (wait4 (start (command, input), &status, 0, &usage) < 0 || status != 0)
    g_error ("%s failed", command);
  close (input);
  return (TestCommandCost){
    (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
      (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6,
    (double) usage.ru_maxrss / 1024,
  };
}

char *
test_grids_to_file (const SudokuGrid *grids, guint count)
{
  char *path = NULL;
  FILE *file = fdopen (g_file_open_tmp (NULL, &path, NULL), "w");

  g_assert_nonnull (file);
  for (guint i = 0; i < count; i++) {
    char line[SUDOKU_CELLS + 1];

    sudoku_grid_to_line (&grids[i], line);
    fprintf (file, "%s\n", line);
  }
  g_assert_cmpint (fclose (file), ==, 0);
  return path;
}
