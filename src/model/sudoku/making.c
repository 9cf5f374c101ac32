#include "model/sudoku/making.h"

#include <glib/gi18n-lib.h>

#include "model/sudoku/jobs.h"
#include "solver/sudoku/generate.h"

typedef struct {
  SudokuLevel level;
  SudokuTechnique goal; /* to practise, or SUDOKU_NO_GOAL for a whole puzzle of the level */
  guint32 seed;
} Order;

typedef struct {
  SudokuRecord record;
  SudokuTechnique goal;
} NewPuzzle;

static gboolean
make_practice (const Order *order, const SolverWatch *watch, SudokuRecord *record)
{
  gboolean by_eye = sudoku_is_seen_by_eye (order->goal);
  SudokuPosition moment;

  if (!sudoku_generate_practice (order->goal, order->seed, watch, &moment))
    return FALSE;
  *record = (SudokuRecord){ moment.givens, moment.digits };
  /* Notes would give away a technique that is meant to be seen without them. */
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (!by_eye || moment.candidates[cell] != sudoku_grid_allowed (&moment.digits, cell))
      record->notes[cell] = moment.candidates[cell];
  return TRUE;
}

static gpointer
make (TriJob *job, gpointer order)
{
  const Order *asked = order;
  NewPuzzle made = { .goal = asked->goal };
  SudokuGrid givens;

  if (asked->goal != SUDOKU_NO_GOAL) {
    if (!make_practice (asked, tri_job_get_watch (job), &made.record))
      return NULL;
  } else {
    if (!sudoku_generate (asked->level, asked->seed, tri_job_get_watch (job), &givens))
      return NULL;
    sudoku_record_init (&made.record, &givens);
  }
  return g_memdup2 (&made, sizeof made);
}

static void
receive_puzzle (gpointer model, gpointer result, gboolean last)
{
  g_autofree NewPuzzle *made = result;

  if (made == NULL) {
    tri_puzzle_model_notice (model, _ ("No puzzle that needs this technique was found."));
    return;
  }

  SudokuState state =
    sudoku_edit_open (tri_sudoku_model_get_state (model), &made->record, SUDOKU_MODE_PLAY);

  state.options.goal = made->goal;
  tri_sudoku_model_replace (model, state);
}

static void
place_order (TriSudokuModel *model, Order order, const char *label)
{
  static const TriJobKind kind = { make, receive_puzzle, g_free, g_free };

  tri_worker_start (tri_puzzle_model_get_worker (TRI_PUZZLE_MODEL (model)), &kind,
                    g_memdup2 (&order, sizeof order), model, label);
}

void
sudoku_make_puzzle (TriSudokuModel *model, SudokuLevel level, guint32 seed)
{
  place_order (model, (Order){ level, SUDOKU_NO_GOAL, seed }, _ ("Making a puzzle…"));
}

void
sudoku_make_practice (TriSudokuModel *model, SudokuTechnique technique, guint32 seed)
{
  place_order (model, (Order){ .goal = technique, .seed = seed },
               _ ("Looking for a puzzle that needs it…"));
}
