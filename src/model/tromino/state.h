/* All that the person has done on the Tromino page. It is a plain value.
 *
 * Invariant: the hole and the tiles lie on the board, and the position lies in its trace. */
#pragma once

#include "solver/tromino/attempt.h"
#include "solver/tromino/trace.h"

typedef enum {
  TROMINO_MODE_WATCH,
  TROMINO_MODE_TRY, /* on boards of at most 32×32 */
} TrominoMode;

/* Where the person has zoomed to. All zero is the whole board. */
typedef struct {
  double zoom;
  double row, column; /* of the middle, counted in cells */
} TrominoView;

typedef struct {
  TrominoAttempt attempt; /* the board, and the tiles placed on it by hand */
  TrominoMode mode;
  guint64 position; /* of Watch, also while trying */

  /* How it is looked at, which undo leaves alone. */
  gboolean started; /* a step of this board has been seen */
  TrominoSchedule schedule;
  gboolean detailed;
  TrominoColouring colouring;
  gboolean numbers;
  TrominoView view;
  TrominoCorner shape; /* of the next tile that is placed by hand, where it fits */
} TrominoState;

TrominoState tromino_state_initial (void);

/* The caller frees it. */
TrominoTrace *tromino_state_make_trace (const TrominoState *state);
/* How many tiles lie on the board in Watch. */
guint64 tromino_state_get_placed (const TrominoState *state);
void tromino_state_set_placed (TrominoState *state, guint64 placed);

/* What undo brings back, and the state with that put back in. */
GBytes *tromino_state_capture (const TrominoState *state);
TrominoState tromino_state_restore (const TrominoState *state, GBytes *captured);
