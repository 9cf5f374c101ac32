/* All that the person has done on the Tromino page. It is a plain value.
 *
 * Invariant: the hole and the tiles lie on the board, and the position lies in its trace. */
#pragma once

#include "solver/tromino/challenge.h"
#include "words/tromino/listing.h"

typedef enum {
  TROMINO_MODE_WATCH,
  TROMINO_MODE_TRY, /* on boards of at most 32×32 */
} TrominoMode;

/* What stands beside the board in Watch. */
typedef enum {
  TROMINO_FIGURE_NONE,
  TROMINO_FIGURE_CODE,
  TROMINO_FIGURE_TREE,
  TROMINO_FIGURE_STACK,
  TROMINO_FIGURE_COST,
} TrominoFigure;

/* Of the questions on one board. Only the first answer to each counts. */
typedef struct {
  guint64 right, asked;
  guint64 position; /* of the furthest question that was answered */
} TrominoScore;

/* Where the person has zoomed to. All zero is the whole board. */
typedef struct {
  double zoom;
  double row, column; /* of the middle, counted in cells */
} TrominoView;

typedef struct {
  TrominoAttempt attempt; /* the board, and the tiles placed on it by hand */
  TrominoMode mode;
  guint64 position; /* of Watch, also while trying */
  int challenge;    /* which of them this board is, also while watching; or 0 */

  /* How it is looked at, which undo leaves alone. */
  gboolean started; /* a step of this board has been seen */
  TrominoSchedule schedule;
  TrominoGrain grain;
  TrominoFigure figure;
  TrominoLanguage language;
  gboolean shows_holes;
  TrominoColouring colouring;
  gboolean numbers;
  TrominoView view;
  TrominoCorner shape; /* of the next tile that is placed by hand, where it fits */
  TrominoScore score;
  guint32 solved; /* a bit for each challenge, from bit 1 */
} TrominoState;

TrominoState tromino_state_initial (void);
gboolean tromino_state_is_trying_challenge (const TrominoState *state);
gboolean tromino_state_has_solved (const TrominoState *state, int challenge);
/* The first unsolved challenge after the present one, going round; 0 if there is none. */
int tromino_state_next_challenge (const TrominoState *state);

/* The caller frees it. */
TrominoTrace *tromino_state_make_trace (const TrominoState *state);
/* How many tiles lie on the board in Watch. */
guint64 tromino_state_get_placed (const TrominoState *state);
void tromino_state_set_placed (TrominoState *state, guint64 placed);

/* What undo brings back, and the state with that put back in. */
GBytes *tromino_state_capture (const TrominoState *state);
TrominoState tromino_state_restore (const TrominoState *state, GBytes *captured);
