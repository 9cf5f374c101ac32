#include "solver/sudoku/repair.h"
#include "cli/output.h"
#include "cli/sudoku/commands.h"
#include "cli/sudoku/run.h"
#include "solver/sudoku/solve.h"
#include "words/sudoku/diagnosis.h"

static CliStatus
refuse (const SudokuGrid *givens, guint64 number, GString *lines)
{
  SudokuRepair row = sudoku_find_row_slip (givens, TRUE);
  g_autofree char *suspicion = row.slip != SUDOKU_SLIP_NONE ? sudoku_words_suspicion (&row) : NULL;
  g_autofree char *sentence =
    suspicion != NULL
      /* Translators: %2$s is a clause such as "Row 4 was typed twice". */
      ? g_strdup_printf (_ ("Puzzle %1$lu lacks one of its rows. %2$s."), (gulong) number,
                         suspicion)
      : g_strdup_printf (_ ("No single slip explains puzzle %lu. Compare it with the original."),
                         (gulong) number);

  return cli_append_error (lines, "no-repair", sentence);
}

static CliStatus
answer_repair (const SudokuRun *run, const SudokuRecord *puzzle, guint64 number, GString *lines)
{
  SudokuRepair repairs[SUDOKU_MAX_REPAIRS];

  if (sudoku_solve_unique (&puzzle->givens, NULL))
    return CLI_ANSWERED;

  int n_repairs = sudoku_find_repairs (&puzzle->givens, NULL, repairs, NULL);

  for (int i = 0; i < n_repairs; i++) {
    g_autofree char *sentence = sudoku_words_repair (&repairs[i]);
    char line[SUDOKU_CELLS + 1];

    sudoku_grid_to_line (&repairs[i].meant, line);
    g_string_append_printf (lines, "%" G_GUINT64_FORMAT "\t%s\t%s\n", number, line, sentence);
  }
  return n_repairs > 0 ? CLI_ANSWERED : refuse (&puzzle->givens, number, lines);
}

CliStatus
sudoku_command_repair (CliCall *call)
{
  g_auto (SudokuRun) run = { .answer = answer_repair, .takes_clashes = TRUE };

  return cli_parse (call, NULL, &run.jobs, &run.files) ? sudoku_run (&run) : CLI_WRONG_USAGE;
}
