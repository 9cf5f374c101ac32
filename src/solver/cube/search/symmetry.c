#include "solver/cube/search/symmetry.h"

/* Coordinate i of the image is sign[i] times coordinate from[i]. */
typedef struct {
  int from[CUBE_N_AXES];
  int sign[CUBE_N_AXES];
} Mapping;

static CubeVector
map_vector (const Mapping *mapping, CubeVector vector)
{
  CubeVector image;

  for (int axis = 0; axis < CUBE_N_AXES; axis++)
    image.at[axis] = mapping->sign[axis] * vector.at[mapping->from[axis]];
  return image;
}

static int
map_sticker (const Mapping *mapping, int sticker)
{
  return cube_sticker_at (map_vector (mapping, cube_sticker_position (sticker)),
                          map_vector (mapping, cube_sticker_normal (sticker)));
}

static CubeSymmetry
symmetry_of (const Mapping *mapping)
{
  gboolean swaps_axes = (mapping->from[0] + 1) % CUBE_N_AXES != mapping->from[1];
  gboolean reverses = mapping->sign[0] * mapping->sign[1] * mapping->sign[2] < 0;
  CubeSymmetry symmetry = { .mirrors = swaps_axes != reverses };
  int image[CUBE_N_STICKERS];

  for (int i = 0; i < CUBE_N_STICKERS; i++)
    image[i] = map_sticker (mapping, i);
  for (int place = 0; place < CUBE_N_CORNERS; place++)
    for (int i = 0; i < 3 * CUBE_N_CORNERS; i++)
      if (cube_corner_stickers[i / 3][i % 3] == image[cube_corner_stickers[place][0]]) {
        symmetry.corner[place] = i / 3;
        symmetry.corner_shift[place] = i % 3;
      }
  for (int place = 0; place < CUBE_N_EDGES; place++)
    for (int i = 0; i < 2 * CUBE_N_EDGES; i++)
      if (cube_edge_stickers[i / 2][i % 2] == image[cube_edge_stickers[place][0]]) {
        symmetry.edge[place] = i / 2;
        symmetry.edge_shift[place] = i % 2;
      }
  for (int move = 0; move < CUBE_N_FACE_MOVES; move++) {
    int face = cube_sticker_face (image[cube_face_centre (move / 3)]);

    symmetry.move[move] = 3 * face + (symmetry.mirrors ? 2 - move % 3 : move % 3);
  }
  return symmetry;
}

CubeSymmetry
cube_symmetry_upright (int index)
{
  Mapping mapping = {
    .from = { index & 8 ? CUBE_AXIS_Z : CUBE_AXIS_X, CUBE_AXIS_Y,
              index & 8 ? CUBE_AXIS_X : CUBE_AXIS_Z },
    .sign = { index & 1 ? -1 : 1, index & 2 ? -1 : 1, index & 4 ? -1 : 1 },
  };

  return symmetry_of (&mapping);
}

const CubeSymmetry *
cube_symmetry_raising (CubeAxis axis)
{
  static CubeSymmetry raisings[CUBE_N_AXES];
  static gsize ready;

  if (g_once_init_enter (&ready)) {
    for (int i = 0; i < CUBE_N_AXES; i++)
      raisings[i] = symmetry_of (
        &(Mapping){ { (i + 2) % CUBE_N_AXES, i, (i + 1) % CUBE_N_AXES }, { 1, 1, 1 } });
    g_once_init_leave (&ready, 1);
  }
  return &raisings[axis];
}

/* Both the place and the piece are renamed, and each counts its stickers from a new start. */
CubePieces
cube_symmetry_apply (const CubeSymmetry *symmetry, const CubePieces *pieces)
{
  CubePieces image = cube_pieces_solved ();

  for (int place = 0; place < CUBE_N_CORNERS; place++) {
    int piece = pieces->corner[place];
    int twist = symmetry->mirrors ? 3 - pieces->twist[place] : pieces->twist[place];

    image.corner[symmetry->corner[place]] = symmetry->corner[piece];
    image.twist[symmetry->corner[place]] =
      (twist + symmetry->corner_shift[place] + 3 - symmetry->corner_shift[piece]) % 3;
  }
  for (int place = 0; place < CUBE_N_EDGES; place++) {
    int piece = pieces->edge[place];

    image.edge[symmetry->edge[place]] = symmetry->edge[piece];
    image.flip[symmetry->edge[place]] =
      pieces->flip[place] ^ symmetry->edge_shift[place] ^ symmetry->edge_shift[piece];
  }
  return image;
}
