#include <glib/gi18n-lib.h>

#include "model/sudoku/document.h"
#include "model/sudoku/narration.h"
#include "paint/sudoku/diagram.h"
#include "paint/sudoku/figures.h"
#include "present/source.h"
#include "present/sudoku/picture.h"

/* After the board, in the order of SudokuFigure. */
static const SlideFigureName figures[] = {
  { "board", N_ ("Board") },
  { "code", N_ ("Code") },
  { "tree", N_ ("Tree") },
  { "cost", N_ ("Cost") },
  { 0 },
};

/* What the model's jobs would bring, one after the other. */
static gpointer
read_status (KeyReader *keys, const SolverWatch *watch)
{
  g_auto (SudokuState) blank = sudoku_state_initial ();
  SudokuStatus *status = g_new0 (SudokuStatus, 1);

  status->state = sudoku_document_read (keys, &blank);
  if (keys->error != NULL)
    return status;
  sudoku_status_review_givens (status, NULL);
  sudoku_status_review_game (status);
  sudoku_status_review_explanation (status);
  if (sudoku_status_is_watching (status)) {
    sudoku_backtrack_init (&status->search, &status->state.game.record.givens,
                           status->state.options.watching.strategy);
    status->runs = sudoku_runs_new (&status->state.game.record.givens, SUDOKU_RUN_LIMIT, watch);
    return status;
  }
  if (status->verdict != SUDOKU_VERDICT_UNIQUE)
    return status;
  if (status->state.mode == SUDOKU_MODE_EXPLAIN)
    status->trace =
      sudoku_explain (&status->explained.position, status->explained.techniques, watch);
  else if (status->state.options.hint_presses > 0)
    status->hint = (status->played.wants_easiest ? sudoku_hint : sudoku_hint_towards_digit) (
      &status->played.position, status->played.techniques, watch);
  sudoku_status_set_position (status, sudoku_status_get_position (status));
  return status;
}

static void
free_status (gpointer status)
{
  sudoku_status_clear (status);
  g_free (status);
}

static SlideSteps
get_steps (gconstpointer status)
{
  return (SlideSteps){ sudoku_status_get_position (status), sudoku_status_get_length (status) };
}

static SudokuStatus
status_at (const SudokuStatus *saved, guint64 step)
{
  SudokuStatus status = *saved;

  sudoku_status_jump (&status, step);
  return status;
}

static gboolean
is_reasoning (const SudokuStatus *status)
{
  return status->state.mode == SUDOKU_MODE_EXPLAIN || status->hint != NULL;
}

static Figure *
draw (gconstpointer saved, guint figure, guint64 step)
{
  SudokuStatus status = status_at (saved, step);

  if (figure > 0)
    return status.runs != NULL
             ? sudoku_figure_new_diagram ((SudokuFigure) (figure - 1), status.runs, &status.search)
             : NULL;

  SudokuScene scene = sudoku_picture_of_status (&status, FALSE);

  scene.coordinates = is_reasoning (&status);
  return sudoku_figure_new_scene (&scene, NULL);
}

static char *
say (gconstpointer saved, guint64 step)
{
  SudokuStatus status = status_at (saved, step);

  return is_reasoning (&status) ? sudoku_narrate_caption (&status) : NULL;
}

static guint
get_companion (gconstpointer status)
{
  SudokuFigure figure = ((const SudokuStatus *) status)->state.options.watching.figure;

  return sudoku_status_is_watching (status) && figure != SUDOKU_FIGURE_NONE ? figure + 1 : 0;
}

const SlideSource sudoku_slide_source = {
  "sudoku",
  figures,
  read_status,
  free_status,
  get_steps,
  draw,
  say,
  .get_companion = get_companion,
  .unshown_keys = "collection",
};
