#include "solver/cube/human/recognition.h"

#include <string.h>

/* The places of the cube, by the set of faces that each lies between. */
typedef struct {
  CubeStickerSet between[1 << CUBE_N_FACES];
  CubeStickerSet layers[3];
  CubeStickerSet corners;
  CubeStickerSet edges;
} Places;

static void
add_place (Places *places, const guint8 *stickers, int n_stickers, CubeStickerSet *kind)
{
  CubeStickerSet place = cube_sticker_piece (stickers[0]);
  guint faces = 0;

  for (int i = 0; i < n_stickers; i++)
    faces |= 1U << cube_sticker_face (stickers[i]);
  places->between[faces] = place;
  *kind |= place;
}

static const Places *
get_places (void)
{
  static Places places;
  static gsize ready;

  if (g_once_init_enter (&ready)) {
    for (int i = 0; i < CUBE_N_CORNERS; i++)
      add_place (&places, cube_corner_stickers[i], 3, &places.corners);
    for (int i = 0; i < CUBE_N_EDGES; i++)
      add_place (&places, cube_edge_stickers[i], 2, &places.edges);
    for (int i = 0; i < CUBE_N_STICKERS; i++)
      places.layers[cube_sticker_position (i).at[CUBE_AXIS_Y] + 1] |= CUBE_STICKER_BIT (i);
    g_once_init_leave (&ready, TRUE);
  }
  return &places;
}

static guint
faces_from_letters (const char *letters)
{
  guint faces = 0;

  for (int face = 0; face < CUBE_N_FACES; face++)
    if (strchr (letters, cube_face_letter (face)) != NULL)
      faces |= 1U << face;
  return faces;
}

CubeFace
cube_side (int index)
{
  static const CubeFace sides[] = { CUBE_FACE_F, CUBE_FACE_R, CUBE_FACE_B, CUBE_FACE_L };

  return sides[index % CUBE_N_SIDES];
}

CubeColour
cube_centre_colour (const CubeStickers *cube, CubeFace face)
{
  return cube->colour[cube_face_centre (face)];
}

CubeFace
cube_face_of_colour (const CubeStickers *cube, CubeColour colour)
{
  CubeFace face = CUBE_FACE_U;

  while (face < CUBE_FACE_B && cube_centre_colour (cube, face) != colour)
    face++;
  return face;
}

CubePieceColours
cube_piece_between (const CubeStickers *cube, const char *faces)
{
  guint chosen = faces_from_letters (faces);
  CubePieceColours piece = 0;

  for (int face = 0; face < CUBE_N_FACES; face++)
    if (chosen & (1U << face))
      piece |= CUBE_COLOUR_BIT (cube_centre_colour (cube, face));
  return piece;
}

CubePieceColours
cube_piece_on (const CubeStickers *cube, CubeStickerSet place)
{
  CubePieceColours piece = 0;

  for (; place != 0; place &= place - 1)
    piece |= CUBE_COLOUR_BIT (cube->colour[__builtin_ctzll (place)]);
  return piece;
}

CubeStickerSet
cube_piece_place (const CubeStickers *cube, CubePieceColours piece)
{
  const Places *places = get_places ();

  for (gsize faces = 0; faces < G_N_ELEMENTS (places->between); faces++)
    if (cube_piece_on (cube, places->between[faces]) == piece)
      return places->between[faces];
  return 0;
}

CubeStickerSet
cube_piece_home (const CubeStickers *cube, CubePieceColours piece)
{
  guint faces = 0;

  for (int face = 0; face < CUBE_N_FACES; face++)
    if (piece & CUBE_COLOUR_BIT (cube_centre_colour (cube, face)))
      faces |= 1U << face;
  return get_places ()->between[faces];
}

int
cube_piece_sticker (const CubeStickers *cube, CubePieceColours piece, CubeColour colour)
{
  CubeStickerSet found = cube_piece_place (cube, piece) & cube_stickers_of_colour (cube, colour);

  return found != 0 ? __builtin_ctzll (found) : 0;
}

CubeFace
cube_piece_facing (const CubeStickers *cube, CubePieceColours piece, CubeColour colour)
{
  return cube_sticker_face (cube_piece_sticker (cube, piece, colour));
}

gboolean
cube_stickers_match (const CubeStickers *cube, CubeStickerSet stickers)
{
  for (; stickers != 0; stickers &= stickers - 1) {
    int sticker = __builtin_ctzll (stickers);

    if (cube->colour[sticker] != cube_centre_colour (cube, cube_sticker_face (sticker)))
      return FALSE;
  }
  return TRUE;
}

CubeStickerSet
cube_stickers_of_colour (const CubeStickers *cube, CubeColour colour)
{
  CubeStickerSet stickers = 0;

  for (int i = 0; i < CUBE_N_STICKERS; i++)
    if (cube->colour[i] == colour)
      stickers |= CUBE_STICKER_BIT (i);
  return stickers;
}

CubeStickerSet
cube_place_between (const char *faces)
{
  return get_places ()->between[faces_from_letters (faces)];
}

CubeStickerSet
cube_all_corners (void)
{
  return get_places ()->corners;
}

CubeStickerSet
cube_all_edges (void)
{
  return get_places ()->edges;
}

CubeStickerSet
cube_all_on_face (CubeFace face)
{
  return (CUBE_STICKER_BIT (CUBE_FACE_STICKERS) - 1) << (face * CUBE_FACE_STICKERS);
}

CubeStickerSet
cube_all_in_layer (int height)
{
  return get_places ()->layers[height + 1];
}

int
cube_set_size (CubeStickerSet set)
{
  return __builtin_popcountll (set);
}

CubeStickerSet
cube_top_pattern (const CubeStickers *cube)
{
  return cube_stickers_of_colour (cube, cube_centre_colour (cube, CUBE_FACE_U)) &
         cube_all_on_face (CUBE_FACE_U);
}

CubeTopShape
cube_top_shape (const CubeStickers *cube)
{
  CubeStickerSet edges = cube_top_pattern (cube) & cube_all_edges ();
  gboolean left = (edges & cube_place_between ("UL")) != 0;
  gboolean right = (edges & cube_place_between ("UR")) != 0;

  if (edges == 0)
    return CUBE_TOP_DOT;
  if (cube_set_size (edges) == CUBE_N_SIDES)
    return CUBE_TOP_CROSS;
  return left == right ? CUBE_TOP_LINE : CUBE_TOP_L;
}

/* Those of `stickers` that lie in the top row of a side, wherever they are of one colour. */
static CubeStickerSet
matching_in_top_rows (const CubeStickers *cube, CubeStickerSet stickers)
{
  CubeStickerSet found = 0;

  for (int side = 0; side < CUBE_N_SIDES; side++) {
    CubeStickerSet row = stickers & cube_all_on_face (cube_side (side)) & cube_all_in_layer (1);

    if (cube_set_size (cube_piece_on (cube, row)) == 1)
      found |= row;
  }
  return found;
}

CubeStickerSet
cube_top_headlights (const CubeStickers *cube)
{
  return matching_in_top_rows (cube, cube_all_corners ());
}

CubeStickerSet
cube_top_finished_rows (const CubeStickers *cube)
{
  return matching_in_top_rows (cube, CUBE_ALL_STICKERS);
}
