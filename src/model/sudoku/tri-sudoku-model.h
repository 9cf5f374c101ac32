/* The Sudoku page's model. It holds the state and keeps its parts in step with it; moves.h and
 * sources.h change it.
 *
 * Properties: "mode" (an id), "notes-mode", "by-eye", "by-link", "paused", "listing",
 * "techniques-off" (ids).
 * Signals: "won": the player's last move completed the grid. */
#pragma once

#include "model/sudoku/stopwatch.h"
#include "model/sudoku/tri-sudoku-coach.h"
#include "model/sudoku/tri-sudoku-lesson.h"
#include "model/sudoku/tri-sudoku-shelf.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_MODEL (tri_sudoku_model_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuModel, tri_sudoku_model, TRI, SUDOKU_MODEL, TriPuzzleModel)

TriSudokuModel *tri_sudoku_model_new (void);

TriSudokuCheck *tri_sudoku_model_get_check (TriSudokuModel *self);
TriSudokuLesson *tri_sudoku_model_get_lesson (TriSudokuModel *self);
TriSudokuCoach *tri_sudoku_model_get_coach (TriSudokuModel *self);
TriSudokuShelf *tri_sudoku_model_get_shelf (TriSudokuModel *self);
const SudokuStopwatch *tri_sudoku_model_get_stopwatch (TriSudokuModel *self);

/* Its `seconds` and `place` are stale: ask the stopwatch and the lesson. */
const SudokuState *tri_sudoku_model_get_state (TriSudokuModel *self);
const SudokuOutlook *tri_sudoku_model_get_outlook (TriSudokuModel *self);
/* The mode in which typing lands: the present one, or the one before Explain. */
SudokuMode tri_sudoku_model_get_typing_mode (TriSudokuModel *self);
/* Of the playback. */
guint64 tri_sudoku_model_get_position (TriSudokuModel *self);
gboolean tri_sudoku_model_is_won (TriSudokuModel *self);

/* Neither is a step of undo. */
void tri_sudoku_model_set_mode (TriSudokuModel *self, SudokuMode mode);
void tri_sudoku_model_set_cursor (TriSudokuModel *self, int cell);
/* Whether anyone can see the page. The stopwatch runs only then. */
void tri_sudoku_model_set_attended (TriSudokuModel *self, gboolean attended);

/* Each of these is one step of undo. */
void tri_sudoku_model_commit (TriSudokuModel *self, const SudokuGame *game, SudokuMode mode,
                              int cursor);
void tri_sudoku_model_open (TriSudokuModel *self, const SudokuRecord *record, SudokuMode mode);
void tri_sudoku_model_open_practice (TriSudokuModel *self, const SudokuRecord *record,
                                     SudokuTechnique goal);

G_END_DECLS
