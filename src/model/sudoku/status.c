#include "model/sudoku/status.h"

#include <string.h>

#include "solver/sudoku/generate.h"

/* Where they differ, the first, and the second. */
#define RIVALS_LENGTH 2
#define MOST_SHORT_ROWS 2
/* Seconds to read a step's sentence and find it on the grid. */
#define SINGLE_PACE 1.5
#define SEARCH_PACE 0.4
#define LINK_PACE 3.0
#define PATTERN_PACE 4.0

static gboolean
is_same_question (const SudokuQuestion *a, const SudokuQuestion *b)
{
  return a->techniques == b->techniques && a->wants_easiest == b->wants_easiest &&
         memcmp (&a->position, &b->position, sizeof a->position) == 0;
}

/* The cells filled, before step n, since the last position that stood on no guess. */
static SudokuCells
find_tentative (const SudokuTrace *trace, guint n)
{
  const SudokuGrid *now = &sudoku_trace_position (trace, n)->digits;
  SudokuCells tentative = SUDOKU_NO_CELLS;

  for (; n > 0; n--) {
    const SudokuStep *before = sudoku_trace_step (trace, n - 1);

    /* A dead end takes its own guess away. */
    if (before->depth - (before->form == SUDOKU_FORM_DEAD_END) <= 0)
      break;
  }
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (now->cells[cell] != sudoku_trace_position (trace, n)->digits.cells[cell])
      sudoku_cells_add (&tentative, cell);
  }
  return tentative;
}

void
sudoku_status_clear (SudokuStatus *status)
{
  sudoku_state_clear (&status->state);
  sudoku_status_drop_hint (status);
  g_clear_pointer (&status->rating, g_free);
  g_clear_pointer (&status->diagnosis, g_free);
  g_clear_pointer (&status->open_steps, g_ptr_array_unref);
  g_clear_pointer (&status->trace, sudoku_trace_unref);
  g_clear_pointer (&status->runs, sudoku_runs_unref);
}

/* Counting to two takes well under a frame, so it needs no thread. */
gboolean
sudoku_status_review_givens (SudokuStatus *status, const SudokuGrid *givens_before)
{
  const SudokuGrid *givens = &status->state.game.record.givens;

  if (givens_before != NULL && sudoku_grid_equal (givens, givens_before))
    return FALSE;
  g_clear_pointer (&status->rating, g_free);
  g_clear_pointer (&status->diagnosis, g_free);
  g_clear_pointer (&status->runs, sudoku_runs_unref);
  sudoku_solve (givens, 2, NULL, &status->solutions);
  if (sudoku_grid_find_clash (givens, NULL))
    status->verdict = SUDOKU_VERDICT_CLASH;
  else if (status->solutions.count == 0)
    status->verdict = SUDOKU_VERDICT_NO_SOLUTION;
  else
    status->verdict =
      status->solutions.count == 1 ? SUDOKU_VERDICT_UNIQUE : SUDOKU_VERDICT_MANY_SOLUTIONS;
  return TRUE;
}

gboolean
sudoku_status_review_game (SudokuStatus *status)
{
  const SudokuOptions *options = &status->state.options;
  SudokuQuestion question = { .techniques = options->goal != SUDOKU_NO_GOAL
                                              ? sudoku_practice_techniques (options->goal)
                                              : options->techniques };

  question.wants_easiest = options->goal != SUDOKU_NO_GOAL;
  sudoku_game_get_position (&status->state.game, sudoku_status_solution (status),
                            &question.position);
  if (is_same_question (&question, &status->played))
    return FALSE;
  status->played = question;
  sudoku_status_drop_hint (status);
  g_clear_pointer (&status->open_steps, g_ptr_array_unref);
  return TRUE;
}

gboolean
sudoku_status_review_explanation (SudokuStatus *status)
{
  const SudokuGame *game = &status->state.game;
  const SudokuGrid *solution = sudoku_status_solution (status);
  SudokuQuestion question = { .techniques = status->state.options.explained_with };

  if (solution != NULL)
    sudoku_game_get_progress (game, solution, &question.position);
  if (solution == NULL || sudoku_position_is_full (&question.position))
    sudoku_position_init (&question.position, &game->record.givens);
  if (is_same_question (&question, &status->explained))
    return FALSE;
  status->explained = question;
  g_clear_pointer (&status->trace, sudoku_trace_unref);
  return TRUE;
}

void
sudoku_status_drop_hint (SudokuStatus *status)
{
  g_clear_pointer (&status->hint, sudoku_hint_free);
  status->hint_link = 0;
  status->open_index = -1;
}

const SudokuGrid *
sudoku_status_solution (const SudokuStatus *status)
{
  return status->verdict == SUDOKU_VERDICT_UNIQUE ? &status->solutions.first[0] : NULL;
}

const SudokuGrid *
sudoku_status_rivals (const SudokuStatus *status)
{
  if (status->verdict != SUDOKU_VERDICT_MANY_SOLUTIONS)
    return NULL;
  return status->diagnosis != NULL ? status->diagnosis->solutions : status->solutions.first;
}

const SudokuTrace *
sudoku_status_trace (const SudokuStatus *status)
{
  return sudoku_status_is_explaining (status) ? status->trace : NULL;
}

const SudokuRun *
sudoku_status_run (const SudokuStatus *status)
{
  return sudoku_status_is_watching (status) && status->runs != NULL
           ? &status->runs->of[status->state.options.watching.strategy]
           : NULL;
}

const SudokuRepair *
sudoku_status_preview (const SudokuStatus *status)
{
  int number = status->state.options.previewed;

  return number > 0 && number <= sudoku_status_count_repairs (status)
           ? &status->diagnosis->repairs[number - 1]
           : NULL;
}

int
sudoku_status_count_repairs (const SudokuStatus *status)
{
  return status->diagnosis != NULL ? status->diagnosis->n_repairs : 0;
}

/* A grid that is only unfinished has no slip in it. */
static gboolean
may_be_unfinished (const SudokuStatus *status)
{
  const SudokuState *state = &status->state;

  if (state->options.seeks_slip || !sudoku_state_is_being_typed (state))
    return FALSE;
  if (sudoku_status_count_repairs (status) > 0 &&
      status->diagnosis->repairs[0].slip == SUDOKU_SLIP_MISSING_ROW)
    return sudoku_row_of (state->cursor) < SUDOKU_SIZE - 1;
  return status->verdict == SUDOKU_VERDICT_MANY_SOLUTIONS;
}

/* Return may spare a row's last blanks, so a short row tells only among rows typed in full, and in
 * a puzzle that is faulty. */
static gboolean
has_telling_oddity (const SudokuStatus *status)
{
  const SudokuOptions *options = &status->state.options;
  int n_odd = sudoku_cells_count (sudoku_oddities_suspects (&options->oddities));

  if (options->was_pasted)
    return n_odd > 0 || options->oddities.length != 0;
  return n_odd <= MOST_SHORT_ROWS * SUDOKU_SIZE &&
         (options->oddities.length != 0 || (n_odd > 0 && status->verdict != SUDOKU_VERDICT_UNIQUE));
}

SudokuDoubt
sudoku_status_doubt (const SudokuStatus *status)
{
  SudokuCells odd = sudoku_oddities_suspects (&status->state.options.oddities);
  gboolean has_oddity = has_telling_oddity (status);

  if (status->state.mode != SUDOKU_MODE_ENTER || may_be_unfinished (status))
    return (SudokuDoubt){ SUDOKU_DOUBT_NONE };
  if (sudoku_status_count_repairs (status) > 0) {
    SudokuCells suspects = status->diagnosis->shortlist.suspects;

    if (!has_oddity || !sudoku_cells_any (odd) ||
        !sudoku_cells_any (sudoku_cells_minus (suspects, odd)))
      return (SudokuDoubt){ SUDOKU_DOUBT_SLIP,
                            has_oddity ? sudoku_cells_or (suspects, odd) : suspects, has_oddity };
  }
  return has_oddity ? (SudokuDoubt){ SUDOKU_DOUBT_ODDITY, odd, TRUE }
                    : (SudokuDoubt){ SUDOKU_DOUBT_NONE };
}

gboolean
sudoku_status_hint_is_mistake (const SudokuStatus *status)
{
  return status->hint != NULL && (status->hint->kind == SUDOKU_HINT_WRONG_ENTRY ||
                                  status->hint->kind == SUDOKU_HINT_WRONG_NOTES);
}

SudokuHintStage
sudoku_status_hint_stage (const SudokuStatus *status)
{
  guint presses = status->state.options.hint_presses;

  if (presses <= 1)
    return SUDOKU_HINT_WHERE;
  return presses == 2 && !sudoku_status_hint_is_mistake (status) ? SUDOKU_HINT_TECHNIQUE
                                                                 : SUDOKU_HINT_PROOF;
}

gboolean
sudoku_status_is_explaining (const SudokuStatus *status)
{
  return status->state.mode == SUDOKU_MODE_EXPLAIN && !sudoku_status_is_watching (status) &&
         (sudoku_status_solution (status) != NULL || sudoku_status_rivals (status) != NULL);
}

gboolean
sudoku_status_is_watching (const SudokuStatus *status)
{
  return status->state.options.watching.is_on && status->verdict != SUDOKU_VERDICT_CLASH;
}

SudokuDetail
sudoku_status_detail (const SudokuStatus *status)
{
  const SudokuState *state = &status->state;

  if (sudoku_status_is_watching (status))
    return SUDOKU_DETAIL_SEARCH;
  if (state->options.lists_links && sudoku_status_chain (status).step != NULL)
    return SUDOKU_DETAIL_LINKS;
  if (state->mode == SUDOKU_MODE_EXPLAIN)
    return status->trace != NULL ? SUDOKU_DETAIL_STEPS : SUDOKU_DETAIL_NONE;
  if (state->mode == SUDOKU_MODE_ENTER)
    return sudoku_state_is_in_list (state) ? SUDOKU_DETAIL_PUZZLES : SUDOKU_DETAIL_PAD;
  if (sudoku_game_is_won (&state->game) || state->options.paused)
    return SUDOKU_DETAIL_NONE;
  return state->options.lists_steps ? SUDOKU_DETAIL_OPEN_STEPS : SUDOKU_DETAIL_PAD;
}

SudokuMoment
sudoku_status_moment (const SudokuStatus *status)
{
  const SudokuTrace *trace = sudoku_status_trace (status);
  const SudokuGrid *solution = sudoku_status_solution (status);
  const SudokuGrid *rivals = sudoku_status_rivals (status);
  SudokuPlace place = status->state.place;
  SudokuMoment moment = { NULL, &status->explained.position, status->explained.position.digits };

  if (trace != NULL && place.step > 0 && place.step <= sudoku_trace_length (trace)) {
    moment.step = sudoku_trace_step (trace, place.step - 1);
    moment.position = sudoku_trace_position (trace, place.step - 1);
    moment.digits = moment.position->digits;
    moment.tentative = find_tentative (trace, place.step - 1);
    if (moment.step->placement.digit != 0 && place.link == 0)
      moment.digits.cells[moment.step->placement.cell] = (guint8) moment.step->placement.digit;
  } else if (solution != NULL && place.step == SUDOKU_PLACE_END) {
    moment.digits = *solution;
  } else if (rivals != NULL && place.step > 0) {
    moment.digits = rivals[place.step == 2];
  }
  return moment;
}

SudokuShownStep
sudoku_status_proof (const SudokuStatus *status)
{
  SudokuMoment moment = sudoku_status_moment (status);

  if (status->hint != NULL && sudoku_status_hint_stage (status) == SUDOKU_HINT_PROOF)
    return (SudokuShownStep){ status->hint->step, &status->played.position,
                              (int) status->hint_link };
  return (SudokuShownStep){ moment.step, moment.position, (int) status->state.place.link };
}

SudokuShownStep
sudoku_status_chain (const SudokuStatus *status)
{
  SudokuShownStep proof = sudoku_status_proof (status);

  return proof.step != NULL && sudoku_step_count_frames (proof.step) > 0
           ? proof
           : (SudokuShownStep){ NULL };
}

SudokuTechnique
sudoku_status_technique (const SudokuStatus *status)
{
  const SudokuStep *step =
    status->hint != NULL ? status->hint->step : sudoku_status_moment (status).step;
  const SudokuRating *rating = status->rating;

  if (step != NULL)
    return step->technique;
  if (status->state.options.goal != SUDOKU_NO_GOAL)
    return status->state.options.goal;
  if (rating != NULL && rating->needed != 0 && status->state.mode != SUDOKU_MODE_PLAY)
    return rating->hardest;
  return SUDOKU_HIDDEN_SINGLE;
}

SudokuRecord
sudoku_status_shown (const SudokuStatus *status)
{
  SudokuRecord record = status->state.game.record;

  if (sudoku_status_is_watching (status))
    return (SudokuRecord){ record.givens, status->search.grid };
  if (!sudoku_status_is_explaining (status))
    return record;

  SudokuMoment moment = sudoku_status_moment (status);
  gboolean with_notes = sudoku_status_solution (status) != NULL && !status->state.options.by_eye;

  record.digits = moment.digits;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    record.notes[cell] =
      with_notes && moment.digits.cells[cell] == 0 ? moment.position->candidates[cell] : 0;
  return record;
}

guint64
sudoku_status_get_length (const SudokuStatus *status)
{
  const SudokuTrace *trace = sudoku_status_trace (status);

  if (sudoku_status_is_watching (status))
    return status->runs != NULL ? sudoku_status_run (status)->end.step : 0;
  if (trace != NULL)
    return sudoku_place_to_position (trace, status->state.options.by_link,
                                     (SudokuPlace){ SUDOKU_PLACE_END, 0 });
  if (status->state.mode == SUDOKU_MODE_EXPLAIN)
    return sudoku_status_rivals (status) != NULL ? RIVALS_LENGTH : 0;
  if (status->hint != NULL && status->hint->step != NULL &&
      sudoku_status_hint_stage (status) == SUDOKU_HINT_PROOF)
    return (guint64) sudoku_step_count_frames (status->hint->step);
  return 0;
}

double
sudoku_status_get_pace (const SudokuStatus *status)
{
  const SudokuStep *step = sudoku_status_moment (status).step;

  if (status->hint != NULL)
    return LINK_PACE;
  if (sudoku_status_is_watching (status))
    return SEARCH_PACE;
  return step == NULL || sudoku_technique_is_single (step->technique) ? SINGLE_PACE : PATTERN_PACE;
}

guint64
sudoku_status_get_position (const SudokuStatus *status)
{
  const SudokuState *state = &status->state;

  if (state->mode != SUDOKU_MODE_EXPLAIN)
    return status->hint_link;
  if (sudoku_status_is_watching (status))
    return MIN (state->options.watching.step, sudoku_status_get_length (status));
  if (status->trace != NULL)
    return sudoku_place_to_position (status->trace, state->options.by_link, state->place);
  return MIN (state->place.step == SUDOKU_PLACE_END ? 1 : state->place.step,
              sudoku_status_get_length (status));
}

void
sudoku_status_set_position (SudokuStatus *status, guint64 position)
{
  SudokuState *state = &status->state;

  if (state->mode != SUDOKU_MODE_EXPLAIN)
    status->hint_link = (guint) position;
  else if (sudoku_status_is_watching (status))
    state->options.watching.step = status->runs != NULL ? position : state->options.watching.step;
  else if (status->trace != NULL)
    state->place = sudoku_place_at_position (status->trace, state->options.by_link, position);
  else if (sudoku_status_rivals (status) != NULL)
    state->place = (SudokuPlace){ (guint) position, 0 };
}

void
sudoku_status_jump (SudokuStatus *status, guint64 position)
{
  sudoku_status_set_position (status, position);
  if (sudoku_status_run (status) == NULL)
    return;
  position = sudoku_status_get_position (status);
  if (position == status->search.step + 1)
    sudoku_backtrack_step (&status->search);
  else
    sudoku_run_replay (sudoku_status_run (status), position, &status->search);
}
