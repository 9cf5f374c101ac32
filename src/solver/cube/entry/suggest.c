#include "solver/cube/entry/suggest.h"

#include <math.h>

#include "solver/cube/entry/nearest.h"

/* Five different centres leave one colour for the sixth. FALSE unless there are then six. */
static gboolean
complete_centres (CubeStickers *stickers)
{
  guint unused = (1U << CUBE_N_COLOURS) - 1;

  for (int face = 0; face < CUBE_N_FACES; face++)
    unused &= ~(1U << stickers->colour[cube_face_centre (face)]);
  for (int face = 0; face < CUBE_N_FACES && __builtin_popcount (unused) == 1; face++)
    if (stickers->colour[cube_face_centre (face)] == CUBE_COLOUR_UNPAINTED) {
      stickers->colour[cube_face_centre (face)] = __builtin_ctz (unused);
      unused = 0;
    }
  return unused == 0;
}

/* The cube that agrees with `known` and differs from `guess` on as many of `open` as it can. */
static gboolean
most_different (const CubeStickers *known, const CubeStickers *guess, CubeStickerSet open,
                CubeStickers *found)
{
  CubeCosts costs;
  CubePieces pieces;

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    for (int face = 0; face < CUBE_N_FACES; face++) {
      const CubeColour colour = known->colour[cube_face_centre (face)];

      if (known->colour[sticker] != CUBE_COLOUR_UNPAINTED)
        costs.of[sticker][face] = known->colour[sticker] == colour ? 0 : INFINITY;
      else
        costs.of[sticker][face] =
          (open & CUBE_STICKER_BIT (sticker)) && guess->colour[sticker] == colour;
    }
  if (isinf (cube_nearest (&costs, 0, &pieces)))
    return FALSE;
  *found = cube_pieces_to_stickers (&pieces, known);
  return TRUE;
}

CubeStickerSet
cube_suggest (const CubeStickers *stickers, CubeStickers *filled)
{
  CubeStickers known = *stickers, guess, other;
  CubeStickerSet forced = 0, before = 0;

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    if (known.colour[sticker] == CUBE_COLOUR_UNPAINTED)
      forced |= CUBE_STICKER_BIT (sticker);
  *filled = known;
  if (forced == 0 || !complete_centres (&known) || !most_different (&known, &known, 0, &guess))
    return 0;

  /* Each cube that differs from the guess strikes stickers off, until none does. */
  while (forced != before && most_different (&known, &guess, forced, &other)) {
    before = forced;
    for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
      if (other.colour[sticker] != guess.colour[sticker])
        forced &= ~CUBE_STICKER_BIT (sticker);
  }
  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    if (forced & CUBE_STICKER_BIT (sticker))
      filled->colour[sticker] = guess.colour[sticker];
  return forced;
}
