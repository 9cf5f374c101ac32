#include "solver/cube/pieces.h"

#include <string.h>

static void
shuffle (guint8 *items, int n, GRand *random)
{
  for (int i = n - 1; i > 0; i--) {
    int other = g_rand_int_range (random, 0, i + 1);
    guint8 item = items[i];

    items[i] = items[other];
    items[other] = item;
  }
}

/* The last piece is turned so that the sum comes out as a whole turn. */
static void
orient (guint8 *orientations, int n, int ways, GRand *random)
{
  int sum = 0;

  for (int i = 0; i < n - 1; i++) {
    orientations[i] = g_rand_int_range (random, 0, ways);
    sum += orientations[i];
  }
  orientations[n - 1] = (ways - sum % ways) % ways;
}

static gboolean
has_colours_of (const CubeStickers *stickers, const guint8 *place, const guint8 *home, int size,
                int orientation)
{
  for (int i = 0; i < size; i++)
    if (stickers->colour[place[(i + orientation) % size]] !=
        stickers->colour[cube_face_centre (cube_sticker_face (home[i]))])
      return FALSE;
  return TRUE;
}

static gboolean
read_corner (const CubeStickers *stickers, int place, CubePieces *pieces)
{
  for (int piece = 0; piece < CUBE_N_CORNERS; piece++)
    for (int twist = 0; twist < 3; twist++)
      if (has_colours_of (stickers, cube_corner_stickers[place], cube_corner_stickers[piece], 3,
                          twist)) {
        pieces->corner[place] = piece;
        pieces->twist[place] = twist;
        return TRUE;
      }
  return FALSE;
}

static gboolean
read_edge (const CubeStickers *stickers, int place, CubePieces *pieces)
{
  for (int piece = 0; piece < CUBE_N_EDGES; piece++)
    for (int flip = 0; flip < 2; flip++)
      if (has_colours_of (stickers, cube_edge_stickers[place], cube_edge_stickers[piece], 2,
                          flip)) {
        pieces->edge[place] = piece;
        pieces->flip[place] = flip;
        return TRUE;
      }
  return FALSE;
}

static void
paint_piece (CubeStickers *stickers, const guint8 *place, const guint8 *home, int size,
             int orientation)
{
  for (int i = 0; i < size; i++)
    stickers->colour[place[(i + orientation) % size]] =
      stickers->colour[cube_face_centre (cube_sticker_face (home[i]))];
}

CubePieces
cube_pieces_solved (void)
{
  return (CubePieces){
    .corner = { 0, 1, 2, 3, 4, 5, 6, 7 },
    .edge = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 },
  };
}

CubePieces
cube_pieces_random (GRand *random)
{
  CubePieces pieces = cube_pieces_solved ();

  shuffle (pieces.corner, CUBE_N_CORNERS, random);
  shuffle (pieces.edge, CUBE_N_EDGES, random);
  /* One fixed swap pairs each unreachable arrangement with one reachable, so none is favoured. */
  if (cube_permutation_parity (pieces.corner, CUBE_N_CORNERS) !=
      cube_permutation_parity (pieces.edge, CUBE_N_EDGES)) {
    guint8 first = pieces.edge[0];

    pieces.edge[0] = pieces.edge[1];
    pieces.edge[1] = first;
  }
  orient (pieces.twist, CUBE_N_CORNERS, 3, random);
  orient (pieces.flip, CUBE_N_EDGES, 2, random);
  return pieces;
}

gboolean
cube_pieces_equal (const CubePieces *a, const CubePieces *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

gboolean
cube_pieces_from_stickers (const CubeStickers *stickers, CubePieces *pieces)
{
  guint centres = 0;

  for (CubeFace face = CUBE_FACE_U; face <= CUBE_FACE_B; face++)
    centres |= 1U << stickers->colour[cube_face_centre (face)];
  if (centres != (1U << CUBE_N_COLOURS) - 1)
    return FALSE;
  for (int place = 0; place < CUBE_N_CORNERS; place++)
    if (!read_corner (stickers, place, pieces))
      return FALSE;
  for (int place = 0; place < CUBE_N_EDGES; place++)
    if (!read_edge (stickers, place, pieces))
      return FALSE;
  return TRUE;
}

CubeStickers
cube_pieces_to_stickers (const CubePieces *pieces, const CubeStickers *centres)
{
  CubeStickers stickers = centres != NULL ? *centres : cube_stickers_solved ();

  for (int place = 0; place < CUBE_N_CORNERS; place++)
    paint_piece (&stickers, cube_corner_stickers[place],
                 cube_corner_stickers[pieces->corner[place]], 3, pieces->twist[place]);
  for (int place = 0; place < CUBE_N_EDGES; place++)
    paint_piece (&stickers, cube_edge_stickers[place], cube_edge_stickers[pieces->edge[place]], 2,
                 pieces->flip[place]);
  return stickers;
}

CubePieces
cube_pieces_multiply (const CubePieces *a, const CubePieces *b)
{
  CubePieces product;

  for (int place = 0; place < CUBE_N_CORNERS; place++) {
    product.corner[place] = a->corner[b->corner[place]];
    product.twist[place] = (a->twist[b->corner[place]] + b->twist[place]) % 3;
  }
  for (int place = 0; place < CUBE_N_EDGES; place++) {
    product.edge[place] = a->edge[b->edge[place]];
    product.flip[place] = a->flip[b->edge[place]] ^ b->flip[place];
  }
  return product;
}

CubePieces
cube_pieces_invert (const CubePieces *pieces)
{
  CubePieces inverse = cube_pieces_solved ();

  for (int place = 0; place < CUBE_N_CORNERS; place++) {
    inverse.corner[pieces->corner[place]] = place;
    inverse.twist[pieces->corner[place]] = (3 - pieces->twist[place]) % 3;
  }
  for (int place = 0; place < CUBE_N_EDGES; place++) {
    inverse.edge[pieces->edge[place]] = place;
    inverse.flip[pieces->edge[place]] = pieces->flip[place];
  }
  return inverse;
}

const CubePieces *
cube_pieces_of_move (int index)
{
  static CubePieces moves[CUBE_N_FACE_MOVES];
  static gsize ready;

  if (g_once_init_enter (&ready)) {
    for (int i = 0; i < CUBE_N_FACE_MOVES; i++) {
      CubeStickers stickers = cube_stickers_solved ();

      cube_move_apply (cube_move_from_index (i), &stickers);
      cube_pieces_from_stickers (&stickers, &moves[i]);
    }
    g_once_init_leave (&ready, 1);
  }
  return &moves[index];
}

void
cube_pieces_turn (CubePieces *pieces, int index)
{
  *pieces = cube_pieces_multiply (pieces, cube_pieces_of_move (index));
}

int
cube_permutation_parity (const guint8 *permutation, int n)
{
  int parity = 0;

  for (int i = 0; i < n; i++)
    for (int j = 0; j < i; j++)
      parity ^= permutation[j] > permutation[i];
  return parity;
}
