/* Timing a command on a file of puzzles, for the benchmarks. The caller frees each string. */
#pragma once

#include "solver/sudoku/grid.h"

typedef struct {
  double seconds;   /* of CPU */
  double megabytes; /* resident, at most */
} TestCommandCost;

/* The triptych-cli of the build that holds this benchmark, quoted for a command line. */
char *test_command_beside (const char *benchmark);
/* Runs it with the file as its standard input, and discards its output. It must succeed. */
TestCommandCost test_command_measure (const char *command, const char *input_path);

/* The path of a new temporary file with a puzzle on each line. */
char *test_grids_to_file (const SudokuGrid *grids, guint count);
