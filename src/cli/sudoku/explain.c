/* explain, steps, techniques and rate. */
#include "cli/output.h"
#include "cli/sudoku/commands.h"
#include "cli/sudoku/run.h"
#include "export/sudoku/steps.h"
#include "paint/sudoku/figures.h"
#include "solver/sudoku/logic/hint.h"
#include "solver/sudoku/solve.h"
#include "words/sudoku/step.h"
#include "words/sudoku/techniques.h"

static void
append_candidate (GString *lines, int cell, const char *relation, int digit)
{
  g_string_append_printf (lines, "%sr%dc%d%s%d", lines->str[lines->len - 1] == '\t' ? "" : " ",
                          sudoku_row_of (cell) + 1, sudoku_column_of (cell) + 1, relation, digit);
}

static void
append_step (GString *lines, guint64 number, const SudokuStep *step, const SudokuPosition *before)
{
  g_autofree char *sentence = sudoku_words_step_in_full (step, before);

  g_string_append_printf (lines, "%" G_GUINT64_FORMAT "\t%s\t", number,
                          sudoku_technique_id (step->technique));
  if (step->placement.digit != 0)
    append_candidate (lines, step->placement.cell, "=", step->placement.digit);
  g_string_append_c (lines, '\t');
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    for (SudokuDigits left = step->eliminations[cell]; left != 0; left &= left - 1)
      append_candidate (lines, cell, "<>", sudoku_digits_first (left));
  }
  g_string_append_printf (lines, "\t%s\n", sentence);
}

static CliStatus
refuse_position (const SudokuPosition *position, guint64 number, GString *lines)
{
  SudokuSolutions solutions;

  sudoku_solve (&position->givens, 2, NULL, &solutions);
  if (solutions.count != 1)
    return sudoku_append_not_unique (lines, number, solutions.count);

  g_autofree char *sentence = g_strdup_printf (
    _ ("Puzzle %lu has no solution from this position: an entry or a removed candidate is wrong."),
    (gulong) number);

  return cli_append_error (lines, "no-solution", sentence);
}

static CliStatus
answer_explain (const SudokuRun *run, const SudokuRecord *puzzle, guint64 number, GString *lines)
{
  SudokuPosition start;

  sudoku_record_to_position (puzzle, &start);

  g_autoptr (SudokuTrace) trace = sudoku_explain (&start, run->techniques, NULL);

  if (sudoku_trace_end (trace) == SUDOKU_TRACE_NOT_UNIQUE)
    return refuse_position (&start, number, lines);

  for (guint n = 0; n < sudoku_trace_length (trace); n++) {
    const SudokuStep *step = sudoku_trace_step (trace, n);
    const SudokuPosition *before = sudoku_trace_position (trace, n);

    if (step->doomed) /* only what proves true is listed */
      continue;
    append_step (lines, number, step, before);
    if (run->figures != NULL)
      g_ptr_array_add (run->figures, sudoku_figure_new_step (before, step, TRUE));
  }
  if (run->handout != NULL)
    export_sudoku_steps_add (run->handout, trace, 1, sudoku_trace_length (trace));
  if (sudoku_trace_end (trace) == SUDOKU_TRACE_SOLVED)
    return CLI_ANSWERED;

  g_autofree char *sentence =
    g_strdup_printf (_ ("The chosen techniques take puzzle %lu no further."), (gulong) number);

  return cli_append_error (lines, "stuck", sentence);
}

static CliStatus
answer_steps (const SudokuRun *run, const SudokuRecord *puzzle, guint64 number, GString *lines)
{
  SudokuPosition position;

  sudoku_record_to_position (puzzle, &position);
  if (sudoku_grid_find_clash (&position.digits, NULL))
    return refuse_position (&position, number, lines);

  g_autoptr (GPtrArray) steps = sudoku_open_steps (&position, run->techniques, NULL);

  for (guint i = 0; i < steps->len; i++)
    append_step (lines, number, steps->pdata[i], &position);
  return CLI_ANSWERED;
}

static CliStatus
answer_rate (const SudokuRun *run, const SudokuRecord *puzzle, guint64 number, GString *lines)
{
  SudokuRating rating;

  if (!sudoku_rate (&puzzle->givens, NULL, &rating)) {
    SudokuSolutions solutions;

    sudoku_solve (&puzzle->givens, 2, NULL, &solutions);
    return sudoku_append_not_unique (lines, number, solutions.count);
  }

  g_autofree char *figure = sudoku_words_rating (rating.rating);

  g_string_append_printf (lines, "%s\t%s\t%s\n", figure, sudoku_level_id (rating.level),
                          rating.needed == 0 ? "-" : sudoku_technique_id (rating.hardest));
  return CLI_ANSWERED;
}

static gboolean
parse_techniques (const CliCall *call, const char *list, SudokuTechniques *techniques)
{
  *techniques = list == NULL ? SUDOKU_ALL_TECHNIQUES : 0;
  if (list == NULL)
    return TRUE;

  g_auto (GStrv) ids = g_strsplit (*list == '\0' ? "," : list, ",", 0);

  for (char **id = ids; *id != NULL; id++) {
    SudokuTechnique technique;

    if (!sudoku_technique_from_id (g_strstrip (*id), &technique)) {
      cli_wrong_usage (
        call, _ ("There is no technique “%s”. “triptych-cli sudoku techniques” lists them."), *id);
      return FALSE;
    }
    *techniques |= sudoku_technique_bit (technique);
  }
  return TRUE;
}

static CliStatus
run_with_techniques (CliCall *call, SudokuAnswerFunc answer, gboolean can_draw)
{
  g_auto (SudokuRun) run = { .answer = answer };
  g_autofree char *list = NULL;
  const GOptionEntry entries[] = {
    CLI_OUTPUT_OPTION (&run.output),
    { "techniques", 0, 0, G_OPTION_ARG_STRING, &list,
      N_ ("Use only these techniques (default: all)"), N_ ("ID,…") },
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse (call, can_draw ? entries : entries + 1, &run.jobs, &run.files) ||
      !parse_techniques (call, list, &run.techniques))
    return CLI_WRONG_USAGE;
  if (run.output != NULL)
    run.handout = export_sudoku_steps_new (TRUE);
  return sudoku_run (&run);
}

CliStatus
sudoku_command_explain (CliCall *call)
{
  return run_with_techniques (call, answer_explain, TRUE);
}

CliStatus
sudoku_command_steps (CliCall *call)
{
  return run_with_techniques (call, answer_steps, FALSE);
}

CliStatus
sudoku_command_rate (CliCall *call)
{
  g_auto (SudokuRun) run = { .answer = answer_rate };

  return cli_parse (call, NULL, &run.jobs, &run.files) ? sudoku_run (&run) : CLI_WRONG_USAGE;
}

CliStatus
sudoku_command_techniques (CliCall *call)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  if (!cli_parse (call, NULL, NULL, NULL))
    return CLI_WRONG_USAGE;
  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++) {
    g_autofree char *rating = sudoku_words_rating (sudoku_technique_rating (technique));

    g_string_append_printf (lines, "%s\t%s\t%s\n", sudoku_technique_id (technique), rating,
                            sudoku_words_technique (technique));
  }
  cli_print (lines);
  return CLI_ANSWERED;
}
