/* The explanation being watched: it has the trace made, and maps the model's playback onto it.
 *
 * The playback runs through the start, each step, and the solved grid. Link by link, a chain's
 * links come before the whole of it. A puzzle with many solutions has no steps: its playback runs
 * through the cells where two of them differ, the first, and the second. */
#pragma once

#include "model/sudoku/state.h"
#include "model/sudoku/tri-sudoku-check.h"
#include "model/tri-puzzle-model.h"

G_BEGIN_DECLS

typedef struct {
  SudokuPlace place;
  const SudokuStep *step;         /* NULL at the start and the end */
  const SudokuPosition *position; /* before the step; without one, the start */
  SudokuGrid digits;              /* all that are on show, the step's own included */
  SudokuCells tentative;          /* those that stand on a guess */
} SudokuMoment;

#define TRI_TYPE_SUDOKU_LESSON (tri_sudoku_lesson_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuLesson, tri_sudoku_lesson, TRI, SUDOKU_LESSON, GObject)

/* The model owns the lesson and the check, and lends its playback and worker. */
TriSudokuLesson *tri_sudoku_lesson_new (TriPuzzleModel *model, TriSudokuCheck *check);

/* Explains the checked puzzle from where the player stands. The trace is kept if it still fits;
 * otherwise `place` is reached once the new one is ready. */
void tri_sudoku_lesson_open (TriSudokuLesson *self, const SudokuGame *game,
                             SudokuTechniques techniques, SudokuPlace place);
/* Lets go of the playback. */
void tri_sudoku_lesson_close (TriSudokuLesson *self);
/* Starts playing, now or when the trace is ready. */
void tri_sudoku_lesson_play (TriSudokuLesson *self);
void tri_sudoku_lesson_go_to (TriSudokuLesson *self, SudokuPlace place);
/* Goes to the step that fills the cell for good. FALSE if there is none. */
gboolean tri_sudoku_lesson_go_to_cell (TriSudokuLesson *self, int cell);

void tri_sudoku_lesson_set_by_link (TriSudokuLesson *self, gboolean by_link);
SudokuTechniques tri_sudoku_lesson_get_techniques (TriSudokuLesson *self);
SudokuPlace tri_sudoku_lesson_get_place (TriSudokuLesson *self);
/* NULL while it is closed or not ready, and for a puzzle that is not unique. */
SudokuTrace *tri_sudoku_lesson_get_trace (TriSudokuLesson *self);
/* What is on show at a position of the playback. It is valid until the next change. */
void tri_sudoku_lesson_get_moment (TriSudokuLesson *self, guint64 position, SudokuMoment *moment);

G_END_DECLS
