/* The Sudoku page as plain data: what undo brings back, and what a document holds besides. */
#pragma once

#include "model/sudoku/game.h"

typedef enum {
  SUDOKU_MODE_ENTER,
  SUDOKU_MODE_PLAY,
  SUDOKU_MODE_EXPLAIN,
  SUDOKU_N_MODES,
} SudokuMode;

/* A place in an explanation. It means the same whether or not chains are walked link by link. */
typedef struct {
  guint step; /* from 1; 0 is before the first, and SUDOKU_PLACE_END after the last */
  guint link; /* from 1; 0 is the whole step */
} SudokuPlace;

#define SUDOKU_PLACE_END G_MAXUINT

/* It has no padding, so equal states are equal bytes. */
typedef struct {
  SudokuGame game;
  SudokuGame last_clean; /* the game just before the first mistake that still stands */
  gboolean has_last_clean;
  SudokuMode mode;
  int cursor;
  guint seconds;
  SudokuPlace place;
} SudokuState;

/* How the state is being looked at. Undo leaves it alone. */
typedef struct {
  gboolean notes_mode, paused, by_eye, by_link;
  SudokuTechniques techniques; /* those that `place` was reached with */
  guint hint_stage;            /* how often Hint was pressed */
  SudokuTechnique goal; /* what a position made for practice waits for, until the first move */
} SudokuOutlook;

#define SUDOKU_NO_GOAL SUDOKU_N_TECHNIQUES

/* Sets `last_clean` in a state that a move has made from `before`. */
void sudoku_state_track_mistakes (SudokuState *state, const SudokuState *before,
                                  const SudokuGrid *solution);

const char *sudoku_mode_id (SudokuMode mode);
gboolean sudoku_mode_from_id (const char *id, SudokuMode *mode);

/* A set of techniques is stored as the ids of those left out, so that a new one starts switched on.
 * The caller frees the ids; unknown ones are ignored. */
GStrv sudoku_techniques_list_off (SudokuTechniques techniques);
SudokuTechniques sudoku_techniques_without (const char *const *ids);

/* The keys are described in docs/sudoku.md. Only the givens are required. */
void sudoku_state_save (const SudokuState *state, const SudokuOutlook *outlook, GKeyFile *document,
                        const char *group);
gboolean sudoku_state_load (SudokuState *state, SudokuOutlook *outlook, GKeyFile *document,
                            const char *group, GError **error);
