#include "model/tromino/state.h"

#include <string.h>

/* It has no padding, and ends after the tiles in use, so equal states give equal bytes. */
typedef struct {
  guint64 placed;
  TrominoMode mode;
  TrominoBoard board;
  int n_tiles;
  TrominoTile tiles[TROMINO_AREA_MAX_TILES];
} Snapshot;

TrominoState
tromino_state_initial (void)
{
  return (TrominoState){ .attempt.board = { 8, 8, { 5, 2 } }, .numbers = TRUE };
}

TrominoTrace *
tromino_state_make_trace (const TrominoState *state)
{
  return tromino_trace_new (state->attempt.board, state->schedule, state->detailed);
}

guint64
tromino_state_get_placed (const TrominoState *state)
{
  g_autoptr (TrominoTrace) trace = tromino_state_make_trace (state);

  return tromino_trace_moment (trace, state->position).placed;
}

void
tromino_state_set_placed (TrominoState *state, guint64 placed)
{
  g_autoptr (TrominoTrace) trace = tromino_state_make_trace (state);

  state->position =
    placed >= trace->n_tiles ? trace->length : tromino_trace_position_of_turn (trace, placed);
}

GBytes *
tromino_state_capture (const TrominoState *state)
{
  const TrominoTiles *tiles = &state->attempt.tiles;
  Snapshot snapshot = { tromino_state_get_placed (state), state->mode, state->attempt.board,
                        tiles->count };

  memcpy (snapshot.tiles, tiles->items, tiles->count * sizeof (TrominoTile));
  return g_bytes_new (&snapshot, offsetof (Snapshot, tiles) + tiles->count * sizeof (TrominoTile));
}

TrominoState
tromino_state_restore (const TrominoState *state, GBytes *captured)
{
  TrominoState restored = *state;
  TrominoAttempt *attempt = &restored.attempt;
  Snapshot snapshot = { 0 };

  memcpy (&snapshot, g_bytes_get_data (captured, NULL), g_bytes_get_size (captured));
  if (snapshot.board.rows != attempt->board.rows ||
      snapshot.board.columns != attempt->board.columns)
    restored.view = (TrominoView){ 0 };
  restored.mode = snapshot.mode;
  attempt->board = snapshot.board;
  attempt->tiles.count = snapshot.n_tiles;
  memcpy (attempt->tiles.items, snapshot.tiles, sizeof snapshot.tiles);
  tromino_state_set_placed (&restored, snapshot.placed);
  return restored;
}
