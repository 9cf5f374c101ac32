#include "solver/cube/search/packed.h"

#include "solver/cube/search/table.h"

enum {
  PIECE_BITS = 5,
  PIECE_MASK = (1 << PIECE_BITS) - 1,
  TAG_SHIFT = PIECE_BITS * CUBE_N_CORNERS,
};

#define CORNER_BITS ((G_GUINT64_CONSTANT (1) << TAG_SHIFT) - 1)

typedef struct {
  guint8 corner[1 << PIECE_BITS];
  guint8 edge[1 << PIECE_BITS];
} PieceMap;

static const PieceMap *
piece_maps (void)
{
  static PieceMap maps[CUBE_N_FACE_MOVES];
  static gsize ready;

  if (!g_once_init_enter (&ready))
    return maps;
  for (int move = 0; move < CUBE_N_FACE_MOVES; move++) {
    const CubePieces *turn = cube_pieces_of_move (move);

    for (int to = 0; to < CUBE_N_CORNERS; to++)
      for (int twist = 0; twist < 3; twist++)
        maps[move].corner[3 * turn->corner[to] + twist] = 3 * to + (twist + turn->twist[to]) % 3;
    for (int to = 0; to < CUBE_N_EDGES; to++)
      for (int flip = 0; flip < 2; flip++)
        maps[move].edge[2 * turn->edge[to] + flip] = 2 * to + (flip ^ turn->flip[to]);
  }
  g_once_init_leave (&ready, 1);
  return maps;
}

static guint64
map_pieces (guint64 word, const guint8 *map, int n_pieces)
{
  guint64 result = 0;

  for (int shift = 0; shift < n_pieces * PIECE_BITS; shift += PIECE_BITS)
    result |= (guint64) map[word >> shift & PIECE_MASK] << shift;
  return result;
}

CubePacked
cube_packed_from_pieces (const CubePieces *pieces)
{
  CubePacked cube = { 0, 0 };

  for (int place = 0; place < CUBE_N_CORNERS; place++)
    cube.corners |= (guint64) (3 * place + pieces->twist[place])
                    << (PIECE_BITS * pieces->corner[place]);
  for (int place = 0; place < CUBE_N_EDGES; place++)
    cube.edges |= (guint64) (2 * place + pieces->flip[place]) << (PIECE_BITS * pieces->edge[place]);
  return cube;
}

CubePacked
cube_packed_turn (CubePacked cube, int move)
{
  const PieceMap *map = &piece_maps ()[move];

  return (CubePacked){ map_pieces (cube.corners, map->corner, CUBE_N_CORNERS),
                       map_pieces (cube.edges, map->edge, CUBE_N_EDGES) };
}

static gsize
first_slot (const CubePackedSet *set, CubePacked cube)
{
  const guint64 odd = G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  guint64 hash = cube.corners * odd ^ cube.edges;

  hash = (hash ^ hash >> 29) * odd;
  return (hash >> 32) * set->n_slots >> 32;
}

/* The cube's slot, or else the empty one where it belongs. */
static CubePacked *
find (const CubePackedSet *set, CubePacked cube)
{
  for (gsize i = first_slot (set, cube);; i = i + 1 < set->n_slots ? i + 1 : 0) {
    CubePacked *slot = &set->slots[i];

    if (slot->corners == 0 ||
        (slot->edges == cube.edges && (slot->corners & CORNER_BITS) == cube.corners))
      return slot;
  }
}

void
cube_packed_set_clear (CubePackedSet *set)
{
  g_clear_pointer (&set->slots, g_free);
  set->n_slots = 0;
}

gboolean
cube_packed_set_reserve (CubePackedSet *set, gsize n_members)
{
  CubePackedSet larger = { NULL, n_members + n_members / 6 + 1 };

  if (larger.n_slots <= set->n_slots)
    return TRUE;
  larger.slots = g_try_new0 (CubePacked, larger.n_slots);
  if (larger.slots == NULL)
    return FALSE;
  cube_memory_expect_random_reads (larger.slots, larger.n_slots * sizeof (CubePacked));
  for (gsize i = 0; i < set->n_slots; i++) {
    CubePacked slot = set->slots[i];

    if (slot.corners != 0)
      *find (&larger, (CubePacked){ slot.corners & CORNER_BITS, slot.edges }) = slot;
  }
  cube_packed_set_clear (set);
  *set = larger;
  return TRUE;
}

void
cube_packed_set_prefetch (const CubePackedSet *set, CubePacked cube)
{
  __builtin_prefetch (&set->slots[first_slot (set, cube)]);
}

guint8
cube_packed_set_add (CubePackedSet *set, CubePacked cube, guint8 tag)
{
  CubePacked *slot = find (set, cube);

  if (slot->corners != 0)
    return slot->corners >> TAG_SHIFT;
  *slot = (CubePacked){ cube.corners | (guint64) tag << TAG_SHIFT, cube.edges };
  return 0;
}

guint8
cube_packed_set_lookup (const CubePackedSet *set, CubePacked cube)
{
  return find (set, cube)->corners >> TAG_SHIFT;
}
