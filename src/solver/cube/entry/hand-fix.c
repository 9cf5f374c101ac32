#include "solver/cube/entry/hand-fix.h"

#include "solver/cube/entry/place.h"

gboolean
cube_assembly (const CubePieces *pieces, CubeAssembly *assembly)
{
  guint seen = 0;
  int flips = 0, twists = 0;

  for (int place = 0; place < CUBE_N_CORNERS; place++) {
    seen |= 1U << pieces->corner[place];
    twists += pieces->twist[place];
  }
  for (int place = 0; place < CUBE_N_EDGES; place++) {
    seen |= 1U << (CUBE_FIRST_EDGE_PLACE + pieces->edge[place]);
    flips += pieces->flip[place];
  }
  if (seen != (1U << CUBE_N_PLACES) - 1)
    return FALSE;

  assembly->flipped = flips % 2;
  assembly->twist = twists % 3;
  assembly->swapped = cube_permutation_parity (pieces->corner, CUBE_N_CORNERS) !=
                      cube_permutation_parity (pieces->edge, CUBE_N_EDGES);
  return TRUE;
}

static int
stickers_at_home (const CubeStickers *stickers)
{
  int count = 0;

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    count +=
      stickers->colour[sticker] == stickers->colour[cube_face_centre (cube_sticker_face (sticker))];
  return count;
}

static CubeStickers
rotated (const CubeStickers *stickers, int place, int steps)
{
  CubeStickers result = *stickers;

  for (int side = 0; side < cube_place_sides (place); side++)
    result.colour[cube_place_sticker (place, side + steps)] =
      stickers->colour[cube_place_sticker (place, side)];
  return result;
}

static CubeStickers
swapped (const CubeStickers *stickers, int a, int b)
{
  CubeStickers result = *stickers;

  for (int side = 0; side < cube_place_sides (a); side++) {
    result.colour[cube_place_sticker (a, side)] = stickers->colour[cube_place_sticker (b, side)];
    result.colour[cube_place_sticker (b, side)] = stickers->colour[cube_place_sticker (a, side)];
  }
  return result;
}

/* Rotates the best piece among the places from `first` up to `end`, and returns its place. */
static int
rotate_best (CubeHandFix *fix, int first, int end, int steps)
{
  int best = first, most = -1;

  for (int place = first; place < end; place++) {
    const CubeStickers trial = rotated (&fix->result, place, steps);
    const int at_home = stickers_at_home (&trial);

    if (at_home > most) {
      most = at_home;
      best = place;
    }
  }
  fix->result = rotated (&fix->result, best, steps);
  fix->pieces |= cube_place_stickers (best);
  return best;
}

static void
swap_best (CubeHandFix *fix)
{
  int most = G_MININT;

  for (int a = 0; a < CUBE_N_PLACES; a++)
    for (int b = a + 1; b < CUBE_N_PLACES && cube_place_sides (b) == cube_place_sides (a); b++) {
      const CubeStickers trial = swapped (&fix->result, a, b);
      /* Edges come out of a cube more easily, so corners must solve it to be chosen. */
      const gboolean eligible = cube_place_sides (a) == 2 || cube_stickers_are_solved (&trial);
      const int at_home = stickers_at_home (&trial);

      if (eligible && at_home > most) {
        most = at_home;
        fix->swap[0] = a;
        fix->swap[1] = b;
      }
    }
  fix->result = swapped (&fix->result, fix->swap[0], fix->swap[1]);
  fix->pieces |= cube_place_stickers (fix->swap[0]) | cube_place_stickers (fix->swap[1]);
}

gboolean
cube_hand_fix (const CubeStickers *stickers, CubeHandFix *fix)
{
  CubePieces pieces;
  CubeAssembly assembly;

  *fix = (CubeHandFix){ .flip = -1, .twist = -1, .swap = { -1, -1 }, .result = *stickers };
  if (!cube_pieces_from_stickers (stickers, &pieces) || !cube_assembly (&pieces, &assembly))
    return FALSE;

  if (assembly.flipped)
    fix->flip = rotate_best (fix, CUBE_FIRST_EDGE_PLACE, CUBE_N_PLACES, 1);
  if (assembly.twist != 0) {
    fix->twist = rotate_best (fix, 0, CUBE_N_CORNERS, 3 - assembly.twist);
    fix->clockwise = assembly.twist == 2;
  }
  if (assembly.swapped)
    swap_best (fix);
  return fix->pieces != 0;
}
