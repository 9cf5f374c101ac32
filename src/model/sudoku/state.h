/* All that the person has done on the Sudoku page. */
#pragma once

#include "model/sudoku/places.h"
#include "model/sudoku/puzzle-list.h"
#include "model/sudoku/stopwatch.h"
#include "model/sudoku/watching.h"
#include "solver/sudoku/repair.h"

#define SUDOKU_NO_GOAL SUDOKU_N_TECHNIQUES

typedef enum {
  SUDOKU_MODE_ENTER,
  SUDOKU_MODE_PLAY,
  SUDOKU_MODE_EXPLAIN,
  SUDOKU_N_MODES,
} SudokuMode;

/* What a digit's key makes in Play. */
typedef enum {
  SUDOKU_TOOL_DIGIT, /* or in notes mode a note */
  SUDOKU_TOOL_CORNER,
  SUDOKU_TOOL_COLOUR,
  SUDOKU_TOOL_NOTE_COLOUR,
  SUDOKU_TOOL_LIGHT,
} SudokuTool;

extern const char *const sudoku_tool_ids[]; /* ends with NULL */

/* How the game is being looked at. Undo does not bring these back. */
typedef struct {
  gboolean started;       /* a way in was chosen, though the grid may be blank */
  SudokuMode typing_mode; /* in which typing lands: the present one, or the one before Explain */
  gboolean notes_mode, paused, by_eye, by_link, lists_steps, lists_links;
  gboolean ended_row;      /* the last key filled a row's last cell */
  gboolean copying;        /* the player's digits are being typed in from paper, cell after cell */
  SudokuOddities oddities; /* of the givens as they came, until they are looked at */
  gboolean was_pasted;     /* so that a short row cannot be one whose last blanks were spared */
  gboolean seeks_slip;     /* the grid is finished, however it looks */
  int previewed;           /* the repair on show, from 1 */
  SudokuTool tool;
  SudokuCells selection; /* empty while it is just the cursor's cell */
  gboolean digit_first, lights_pairs, centres_notes;
  int picked; /* the digit or colour that clicks use; 0 for none */
  int lit;    /* the digit whose places are lit; 0 for none */
  guint hint_presses;
  SudokuTechnique goal; /* what a position made for practice waits for, until the first move */
  SudokuTechniques techniques;     /* the person's choice */
  SudokuTechniques explained_with; /* the same, unless the explanation came in a document */
  SudokuWatching watching;
} SudokuOptions;

typedef struct {
  SudokuGame game;
  SudokuGame last_clean; /* the game just before the first mistake that still stands */
  gboolean has_last_clean;
  SudokuStopwatch stopwatch;
  SudokuMode mode;
  int cursor;
  SudokuPlace place;
  SudokuPuzzleList *list; /* owned; NULL for none */
  guint list_index;       /* the puzzle that was last taken from it */
  SudokuOptions options;
} SudokuState;

SudokuState sudoku_state_initial (void);
SudokuState sudoku_state_copy (const SudokuState *state);
void sudoku_state_clear (SudokuState *state);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SudokuState, sudoku_state_clear)

/* Whether the puzzle on the board is the list's, and whether another follows it there. */
gboolean sudoku_state_is_in_list (const SudokuState *state);
gboolean sudoku_state_has_next_puzzle (const SudokuState *state);

SudokuCells sudoku_state_get_selection (const SudokuState *state);
/* Whether typing has filled the last cell, and so stopped. */
gboolean sudoku_state_is_typed_out (const SudokuState *state);
/* Whether the cursor stands after every given, as it does while they are typed in order. */
gboolean sudoku_state_is_being_typed (const SudokuState *state);

/* Whether `next`, with another game in it, lacks a list or a game that was being played. */
gboolean sudoku_state_loses_work (const SudokuState *state, const SudokuState *next);

SudokuSavedGame sudoku_state_get_game (const SudokuState *state);
void sudoku_state_set_game (SudokuState *state, const SudokuSavedGame *saved);
/* Puts away what was shown for the game as it stood: a hint, repairs, a pause. */
void sudoku_state_settle (SudokuState *state, SudokuMode mode);

/* What undo brings back, and a new state with that put back in. */
GBytes *sudoku_state_capture (const SudokuState *state);
SudokuState sudoku_state_restore (const SudokuState *state, GBytes *captured);

/* A set of techniques is stored as the ids of those left out, so that a new one starts switched on.
 * The caller frees the ids; unknown ones are ignored. */
GStrv sudoku_techniques_list_off (SudokuTechniques techniques);
SudokuTechniques sudoku_techniques_without (const char *const *ids);
