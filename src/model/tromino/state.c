#include "model/tromino/state.h"

#include <string.h>

/* It has no padding, and ends after the tiles in use, so equal states give equal bytes. */
typedef struct {
  guint64 placed;
  TrominoMode mode;
  TrominoBoard board;
  int challenge, n_fixed, n_tiles;
  TrominoTile tiles[TROMINO_AREA_MAX_TILES];
} Snapshot;

TrominoState
tromino_state_initial (void)
{
  return (TrominoState){ .attempt.board = { 8, 8, { 5, 2 } },
                         .figure = TROMINO_FIGURE_CODE,
                         .numbers = TRUE };
}

gboolean
tromino_state_is_trying_challenge (const TrominoState *state)
{
  return state->challenge > 0 && state->mode == TROMINO_MODE_TRY;
}

gboolean
tromino_state_has_solved (const TrominoState *state, int challenge)
{
  return (state->solved >> challenge & 1) != 0;
}

int
tromino_state_next_challenge (const TrominoState *state)
{
  for (int i = 0; i < TROMINO_N_CHALLENGES; i++) {
    int number = (state->challenge + i) % TROMINO_N_CHALLENGES + 1;

    if (!tromino_state_has_solved (state, number))
      return number;
  }
  return 0;
}

TrominoTrace *
tromino_state_make_trace (const TrominoState *state)
{
  return tromino_trace_new (state->attempt.board, state->schedule, state->grain);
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
  Snapshot snapshot = {
    tromino_state_get_placed (state), state->mode, state->attempt.board, state->challenge,
    state->attempt.n_fixed,           tiles->count
  };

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
  restored.challenge = snapshot.challenge;
  attempt->n_fixed = snapshot.n_fixed;
  attempt->board = snapshot.board;
  attempt->tiles.count = snapshot.n_tiles;
  memcpy (attempt->tiles.items, snapshot.tiles, sizeof snapshot.tiles);
  tromino_state_set_placed (&restored, snapshot.placed);
  return restored;
}
