#include "model/sudoku/sentence.h"

#include <glib/gi18n-lib.h>

#include "words/sudoku/diagnosis.h"
#include "words/sudoku/step.h"
#include "words/sudoku/techniques.h"

static const SudokuRecord *
record_of (TriSudokuModel *model)
{
  return &tri_sudoku_model_get_state (model)->game.record;
}

static char *
describe_givens (TriSudokuModel *model)
{
  TriSudokuCheck *check = tri_sudoku_model_get_check (model);
  const SudokuDiagnosis *diagnosis = tri_sudoku_check_get_diagnosis (check);
  int n = sudoku_grid_count_filled (&record_of (model)->givens);

  if (n == 0)
    return g_strdup (
      _ ("Type the puzzle row by row: a digit for each given, and Space for each empty cell."));

  switch (tri_sudoku_check_get_verdict (check)) {
  case SUDOKU_VERDICT_UNIQUE:
    return g_strdup_printf (ngettext ("With %d given, the puzzle has exactly one solution.",
                                      "With %d givens, the puzzle has exactly one solution.", n),
                            n);
  case SUDOKU_VERDICT_MANY_SOLUTIONS:
    return g_strdup_printf (
      ngettext (
        "With %d given, the puzzle has many solutions. If you have typed them all, one was probably left out.",
        "With %d givens, the puzzle has many solutions. If you have typed them all, one was probably left out.",
        n),
      n);
  default:
    return diagnosis != NULL ? sudoku_words_diagnosis (diagnosis)
                             : g_strdup (_ ("The puzzle has no solution."));
  }
}

static char *
describe_game (TriSudokuModel *model, int link)
{
  TriSudokuCoach *coach = tri_sudoku_model_get_coach (model);
  const SudokuHint *hint = tri_sudoku_coach_get_hint (coach);
  const SudokuPosition *position = tri_sudoku_coach_get_position (coach);
  int left = SUDOKU_CELLS - sudoku_grid_count_filled (&record_of (model)->digits);
  SudokuTechnique goal = tri_sudoku_model_get_outlook (model)->goal;

  if (tri_sudoku_model_get_outlook (model)->paused)
    return g_strdup (_ ("The game is paused."));
  if (hint != NULL && hint->step != NULL && link > 0)
    return sudoku_words_step (hint->step, position, link);
  if (hint != NULL)
    return sudoku_words_hint (hint, position, tri_sudoku_coach_get_stage (coach));
  if (tri_sudoku_model_is_won (model))
    return g_strdup (_ ("Solved. Well done!"));
  if (sudoku_grid_count_filled (&record_of (model)->givens) == 0)
    return g_strdup (_ ("There is nothing to play yet. Make a new puzzle, or enter one."));
  if (tri_sudoku_check_get_solution (tri_sudoku_model_get_check (model)) == NULL)
    return describe_givens (model);
  if (goal != SUDOKU_NO_GOAL)
    return g_strdup_printf (_ ("The next step is this technique: %s. Can you find it?"),
                            sudoku_words_technique (goal));
  if (sudoku_grid_find_clash (&record_of (model)->digits, NULL))
    return g_strdup (
      _ ("The marked digits clash: a row, a column or a box holds each digit once."));
  return g_strdup_printf (ngettext ("%d cell to go.", "%d cells to go.", left), left);
}

static char *
describe_rivals (TriSudokuModel *model, guint step)
{
  const SudokuDiagnosis *diagnosis =
    tri_sudoku_check_get_diagnosis (tri_sudoku_model_get_check (model));

  if (step == 1)
    return g_strdup (_ (
      "The puzzle has many solutions, and this is one of them. Another differs in the marked cells."));
  if (step == 2)
    return g_strdup (
      _ ("This is another solution. It differs from the first in the marked cells."));
  if (diagnosis != NULL)
    return sudoku_words_diagnosis (diagnosis);
  return g_strdup (
    _ ("The puzzle has many solutions. Each marked cell shows its digit in two of them."));
}

static char *
describe_start (TriSudokuModel *model, const SudokuPosition *start)
{
  const SudokuRecord *record = record_of (model);
  const SudokuGrid *solution = tri_sudoku_check_get_solution (tri_sudoku_model_get_check (model));

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (record->digits.cells[cell] != 0 && record->digits.cells[cell] != solution->cells[cell])
      return g_strdup (
        _ ("The explanation starts from where you stand, without your wrong entries."));
  }
  if (!sudoku_grid_equal (&start->givens, &start->digits))
    return g_strdup (_ ("The explanation starts from where you stand."));
  return g_strdup (
    _ ("Step through the solution, or click an empty cell to see why its digit goes there."));
}

static char *
describe_lesson (TriSudokuModel *model, guint64 position)
{
  TriSudokuCheck *check = tri_sudoku_model_get_check (model);
  TriSudokuLesson *lesson = tri_sudoku_model_get_lesson (model);
  const SudokuTrace *trace = tri_sudoku_lesson_get_trace (lesson);
  SudokuMoment moment;

  tri_sudoku_lesson_get_moment (lesson, position, &moment);
  if (tri_sudoku_check_get_rivals (check) != NULL)
    return describe_rivals (model, moment.place.step);
  if (tri_sudoku_check_get_solution (check) == NULL)
    return describe_givens (model);
  if (moment.step != NULL)
    return sudoku_words_step (moment.step, moment.position, (int) moment.place.link);
  if (moment.place.step != SUDOKU_PLACE_END)
    return describe_start (model, moment.position);
  if (trace != NULL && sudoku_trace_end (trace) == SUDOKU_TRACE_STUCK)
    return g_strdup (
      _ ("This is the only solution, but the techniques that are switched on do not reach it."));
  return g_strdup (_ ("This is the only solution. Click a digit to see why it goes there."));
}

char *
sudoku_sentence (TriSudokuModel *model, guint64 position)
{
  switch (tri_sudoku_model_get_state (model)->mode) {
  case SUDOKU_MODE_PLAY:
    return describe_game (model, (int) position);
  case SUDOKU_MODE_EXPLAIN:
    return describe_lesson (model, position);
  default:
    return describe_givens (model);
  }
}

char *
sudoku_sentence_caption (TriSudokuModel *model, guint64 position)
{
  SudokuMoment moment;

  if (tri_sudoku_model_get_state (model)->mode != SUDOKU_MODE_EXPLAIN ||
      tri_sudoku_check_get_solution (tri_sudoku_model_get_check (model)) == NULL)
    return sudoku_sentence (model, position);

  tri_sudoku_lesson_get_moment (tri_sudoku_model_get_lesson (model), position, &moment);
  if (moment.step != NULL)
    return sudoku_sentence (model, position);
  return g_strdup (moment.place.step == SUDOKU_PLACE_END ? _ ("The solution.") : _ ("The puzzle."));
}

const char *
sudoku_sentence_unsolvable (void)
{
  return _ ("This puzzle has no solution. Check the marked givens.");
}

char *
sudoku_sentence_rating (const SudokuRating *rating)
{
  g_autofree char *number = sudoku_words_rating (rating->rating);

  return g_strdup_printf ("%s · %s", sudoku_words_level (rating->level), number);
}
