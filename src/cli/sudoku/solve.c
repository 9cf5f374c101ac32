/* read, solve and count. They look at the givens alone. */
#include "solver/sudoku/solve.h"
#include "cli/output.h"
#include "cli/sudoku/commands.h"
#include "cli/sudoku/run.h"
#include "paint/sudoku/figures.h"

#define DEFAULT_LIMIT 1000000

static CliStatus
answer_read (const SudokuRun *run, const SudokuRecord *puzzle, guint64 number, GString *lines)
{
  sudoku_append_grid (lines, &puzzle->givens);
  if (run->figures != NULL)
    g_ptr_array_add (run->figures,
                     sudoku_figure_new (&puzzle->givens, &puzzle->digits, puzzle->notes, NULL));
  return CLI_ANSWERED;
}

static CliStatus
answer_solve (const SudokuRun *run, const SudokuRecord *puzzle, guint64 number, GString *lines)
{
  SudokuSolutions solutions;

  sudoku_solve (&puzzle->givens, 2, NULL, &solutions);
  if (solutions.count != 1)
    return sudoku_append_not_unique (lines, number, solutions.count);
  sudoku_append_grid (lines, &solutions.first[0]);
  if (run->figures != NULL)
    g_ptr_array_add (run->figures,
                     sudoku_figure_new (&puzzle->givens, &solutions.first[0], NULL, NULL));
  return CLI_ANSWERED;
}

static CliStatus
answer_count (const SudokuRun *run, const SudokuRecord *puzzle, guint64 number, GString *lines)
{
  SudokuSolutions solutions;

  sudoku_solve (&puzzle->givens, run->limit, NULL, &solutions);
  g_string_append_printf (lines, "%" G_GUINT64_FORMAT "\n", solutions.count);
  return CLI_ANSWERED;
}

static CliStatus
run_with_output (CliCall *call, SudokuAnswerFunc answer)
{
  g_auto (SudokuRun) run = { .answer = answer };
  const GOptionEntry entries[] = { CLI_OUTPUT_OPTION (&run.output), G_OPTION_ENTRY_NULL };

  return cli_parse (call, entries, &run.jobs, &run.files) ? sudoku_run (&run) : CLI_WRONG_USAGE;
}

CliStatus
sudoku_command_read (CliCall *call)
{
  return run_with_output (call, answer_read);
}

CliStatus
sudoku_command_solve (CliCall *call)
{
  return run_with_output (call, answer_solve);
}

CliStatus
sudoku_command_count (CliCall *call)
{
  g_auto (SudokuRun) run = { .answer = answer_count, .limit = DEFAULT_LIMIT };
  g_autofree char *limit = NULL;
  const GOptionEntry entries[] = {
    { "limit", 0, 0, G_OPTION_ARG_STRING, &limit, N_ ("Stop at N solutions (default: 1000000)"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse (call, entries, &run.jobs, &run.files) ||
      !sudoku_parse_number (call, "--limit", limit, 1, G_MAXUINT64, &run.limit))
    return CLI_WRONG_USAGE;
  return sudoku_run (&run);
}
