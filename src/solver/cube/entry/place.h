/* The 8 corners and 12 edges under one numbering, for code that treats them alike. A piece has the
 * number of the place where it belongs. */
#pragma once

#include "solver/cube/stickers.h"

enum {
  CUBE_FIRST_EDGE_PLACE = CUBE_N_CORNERS,
  CUBE_N_PLACES = CUBE_N_CORNERS + CUBE_N_EDGES,
};

/* 3 for a corner, 2 for an edge. */
static inline int
cube_place_sides (int place)
{
  return place < CUBE_FIRST_EDGE_PLACE ? 3 : 2;
}

/* Sides count on round the piece, so any side from 0 up will do. */
static inline int
cube_place_sticker (int place, int side)
{
  return place < CUBE_FIRST_EDGE_PLACE
           ? cube_corner_stickers[place][side % 3]
           : cube_edge_stickers[place - CUBE_FIRST_EDGE_PLACE][side % 2];
}

static inline CubeFace
cube_place_face (int place, int side)
{
  return (CubeFace) (cube_place_sticker (place, side) / CUBE_FACE_STICKERS);
}

static inline CubeStickerSet
cube_place_stickers (int place)
{
  return CUBE_STICKER_BIT (cube_place_sticker (place, 0)) |
         CUBE_STICKER_BIT (cube_place_sticker (place, 1)) |
         CUBE_STICKER_BIT (cube_place_sticker (place, 2));
}

static inline gboolean
cube_sticker_is_centre (int sticker)
{
  return sticker % CUBE_FACE_STICKERS == CUBE_FACE_STICKERS / 2;
}

/* Where a sticker goes when its face alone, like a photo of it, is turned clockwise. */
static inline int
cube_sticker_turned (int sticker, int quarters)
{
  int cell = sticker % CUBE_FACE_STICKERS;
  const int first = sticker - cell;

  for (int i = 0; i < (quarters & 3); i++)
    cell = cell % 3 * 3 + 2 - cell / 3;
  return first + cell;
}
