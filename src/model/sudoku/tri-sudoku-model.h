/* The Sudoku page's model: it owns the status and its upkeep, and leads the playback.
 *
 * Properties, for actions and settings: "mode" (SudokuMode), "tool" (SudokuTool), "notes-mode",
 * "digit-first", "lights-pairs", "centre-notes", "by-eye", "by-link", "paused", "listing",
 * "lists-links", "techniques-off" (ids). Signals: "won": the player's last move completed the grid.
 */
#pragma once

#include "model/sudoku/edits.h"
#include "model/sudoku/status.h"
#include "model/tri-puzzle-model.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_MODEL (tri_sudoku_model_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuModel, tri_sudoku_model, TRI, SUDOKU_MODEL, TriPuzzleModel)

/* Both live as long as the model; what they point to lasts until the next change. */
const SudokuStatus *tri_sudoku_model_get_status (TriSudokuModel *self);
const SudokuState *tri_sudoku_model_get_state (TriSudokuModel *self);

/* Each takes over a state from edits.h. Looking is no step of undo. Replacing is an edit that
 * offers to undo itself if it throws work away. */
void tri_sudoku_model_look (TriSudokuModel *self, SudokuState state);
void tri_sudoku_model_edit (TriSudokuModel *self, SudokuState state);
void tri_sudoku_model_replace (TriSudokuModel *self, SudokuState state);

void tri_sudoku_model_set_mode (TriSudokuModel *self, SudokuMode mode);
void tri_sudoku_model_set_cursor (TriSudokuModel *self, int cell);
void tri_sudoku_model_set_options (TriSudokuModel *self, SudokuOptions options);
void tri_sudoku_model_set_paused (TriSudokuModel *self, gboolean paused);
void tri_sudoku_model_set_techniques (TriSudokuModel *self, SudokuTechniques techniques);
/* Whether anyone can see the page. The stopwatch runs only then. */
void tri_sudoku_model_set_attended (TriSudokuModel *self, gboolean attended);

/* Asks for a hint or its next stage, which changes the grid only at the last. */
void tri_sudoku_model_hint (TriSudokuModel *self);
void tri_sudoku_model_dismiss_hint (TriSudokuModel *self);
/* Makes one of the status's open steps the hint, with its proof showing. */
void tri_sudoku_model_show_open_step (TriSudokuModel *self, guint index);
/* Of the chain on show, from 1; 0 for the whole. */
void tri_sudoku_model_show_link (TriSudokuModel *self, int link);

G_END_DECLS
