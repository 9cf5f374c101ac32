/* An edge is fixed by where its bottom colour lies, one of the 24 edge stickers, so a cross is
 * four digits in base 24. A breadth-first search from the finished cross gives each its distance.
 * From any cross, some move lowers the distance by one, and such moves make a shortest way. */
#include "solver/cube/human/cross-table.h"

#include <string.h>

#include "solver/cube/human/recognition.h"

enum {
  N_SPOTS = 2 * CUBE_N_EDGES,
  N_CROSSES = N_SPOTS * N_SPOTS * N_SPOTS * N_SPOTS,
  UNREACHED = G_MAXUINT8,
};

typedef struct {
  guint8 spot_of_sticker[CUBE_N_STICKERS];
  guint8 spot_after[CUBE_N_FACE_MOVES][N_SPOTS];
  guint8 distance[N_CROSSES];
  guint count[CUBE_CROSS_MAX_MOVES + 1];
} Table;

static guint
cross_of (const Table *table, const CubeStickers *cube)
{
  CubeColour bottom = cube_centre_colour (cube, CUBE_FACE_D);
  guint cross = 0;

  for (int side = 0; side < CUBE_N_SIDES; side++) {
    CubePieceColours edge =
      CUBE_COLOUR_BIT (bottom) | CUBE_COLOUR_BIT (cube_centre_colour (cube, cube_side (side)));

    cross = cross * N_SPOTS + table->spot_of_sticker[cube_piece_sticker (cube, edge, bottom)];
  }
  return cross;
}

static guint
cross_after (const Table *table, guint cross, int move)
{
  guint after = 0;

  for (guint weight = 1; weight < N_CROSSES; weight *= N_SPOTS, cross /= N_SPOTS)
    after += weight * table->spot_after[move][cross % N_SPOTS];
  return after;
}

static void
fill_table (Table *table)
{
  CubeStickers solved = cube_stickers_solved ();

  for (int spot = 0; spot < N_SPOTS; spot++)
    table->spot_of_sticker[cube_edge_stickers[spot / 2][spot % 2]] = spot;
  for (int move = 0; move < CUBE_N_FACE_MOVES; move++)
    for (int spot = 0; spot < N_SPOTS; spot++)
      table->spot_after[move][spot] = table->spot_of_sticker[cube_move_destination (
        cube_move_from_index (move), cube_edge_stickers[spot / 2][spot % 2])];

  memset (table->distance, UNREACHED, sizeof table->distance);
  table->distance[cross_of (table, &solved)] = 0;
  table->count[0] = 1;
  for (int depth = 0; depth < CUBE_CROSS_MAX_MOVES; depth++)
    for (guint cross = 0; cross < N_CROSSES; cross++) {
      if (table->distance[cross] != depth)
        continue;
      for (int move = 0; move < CUBE_N_FACE_MOVES; move++) {
        guint next = cross_after (table, cross, move);

        if (table->distance[next] == UNREACHED) {
          table->distance[next] = depth + 1;
          table->count[depth + 1]++;
        }
      }
    }
}

static const Table *
get_table (void)
{
  static Table table;
  static gsize ready;

  if (g_once_init_enter (&ready)) {
    fill_table (&table);
    g_once_init_leave (&ready, TRUE);
  }
  return &table;
}

guint
cube_cross_shortest (const CubeStickers *cube, CubeMove moves[CUBE_CROSS_MAX_MOVES])
{
  const Table *table = get_table ();
  guint cross = cross_of (table, cube);
  guint n_moves = table->distance[cross];

  g_return_val_if_fail (n_moves != UNREACHED, 0);

  for (guint i = 0; i < n_moves; i++) {
    int move = 0;

    while (table->distance[cross_after (table, cross, move)] >= table->distance[cross])
      move++;
    cross = cross_after (table, cross, move);
    moves[i] = cube_move_from_index (move);
  }
  return n_moves;
}

guint
cube_cross_count (guint distance)
{
  return distance <= CUBE_CROSS_MAX_MOVES ? get_table ()->count[distance] : 0;
}
