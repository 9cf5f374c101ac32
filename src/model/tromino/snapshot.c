#include "model/tromino/snapshot.h"

#include <string.h>

/* It has no padding, and ends after the tiles in use, so equal states give equal bytes. */
typedef struct {
  guint64 placed;
  TrominoMode mode;
  TrominoBoard board;
  int n_tiles;
  TrominoTile tiles[TROMINO_AREA_MAX_TILES];
} Snapshot;

GBytes *
tromino_snapshot_take (const TrominoLesson *lesson)
{
  const TrominoTiles *tiles = &lesson->attempt.tiles;
  Snapshot snapshot = { tromino_lesson_get_placed (lesson), lesson->mode, lesson->attempt.board,
                        tiles->count };

  memcpy (snapshot.tiles, tiles->items, tiles->count * sizeof (TrominoTile));
  return g_bytes_new (&snapshot, offsetof (Snapshot, tiles) + tiles->count * sizeof (TrominoTile));
}

void
tromino_snapshot_restore (GBytes *state, TrominoLesson *lesson)
{
  TrominoAttempt *attempt = &lesson->attempt;
  Snapshot snapshot = { 0 };

  memcpy (&snapshot, g_bytes_get_data (state, NULL), g_bytes_get_size (state));
  if (snapshot.board.rows != attempt->board.rows ||
      snapshot.board.columns != attempt->board.columns)
    lesson->viewport = (TrominoViewport){ 0 };
  lesson->mode = snapshot.mode;
  attempt->board = snapshot.board;
  attempt->tiles.count = snapshot.n_tiles;
  memcpy (attempt->tiles.items, snapshot.tiles, sizeof snapshot.tiles);
  tromino_lesson_set_placed (lesson, snapshot.placed);
}
