/* Hints for the player, given away in stages, and the list of every step that is open. While a
 * chain's proof is showing, the model's playback walks its links. */
#pragma once

#include "model/sudoku/game.h"
#include "model/tri-puzzle-model.h"
#include "words/sudoku/hint.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_COACH (tri_sudoku_coach_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuCoach, tri_sudoku_coach, TRI, SUDOKU_COACH, GObject)

/* The model owns the coach, and lends its playback and worker. */
TriSudokuCoach *tri_sudoku_coach_new (TriPuzzleModel *model);

/* Puts the hint away, and looks at another position; NULL while nobody plays. */
void tri_sudoku_coach_watch (TriSudokuCoach *self, const SudokuRecord *record,
                             SudokuTechniques techniques);
/* Asks for a hint, or for its next stage. After the last stage it has the model apply it. */
void tri_sudoku_coach_advance (TriSudokuCoach *self);
void tri_sudoku_coach_dismiss (TriSudokuCoach *self);

/* NULL while there is none. */
const SudokuHint *tri_sudoku_coach_get_hint (TriSudokuCoach *self);
SudokuHintStage tri_sudoku_coach_get_stage (TriSudokuCoach *self);
/* How often advance() must be called to come back to this stage. */
guint tri_sudoku_coach_count_advances (TriSudokuCoach *self);
const SudokuPosition *tri_sudoku_coach_get_position (TriSudokuCoach *self);

/* While listing, the open steps are sought again for each position. */
void tri_sudoku_coach_set_listing (TriSudokuCoach *self, gboolean listing);
gboolean tri_sudoku_coach_get_listing (TriSudokuCoach *self);
/* Of SudokuStep; NULL while they are being sought. */
GPtrArray *tri_sudoku_coach_get_open_steps (TriSudokuCoach *self);
/* Makes one of them the hint, with its proof showing. */
void tri_sudoku_coach_show_open_step (TriSudokuCoach *self, guint index);
/* Which of them the hint is, or -1. */
int tri_sudoku_coach_get_open_index (TriSudokuCoach *self);

G_END_DECLS
