/* What colours, faces and pieces are called. Wherever `names` is asked for, NULL stands for the
 * usual six colours. */
#pragma once

#include "solver/cube/stickers.h"

/* Plain data that owns nothing: copy it freely. */
typedef struct {
  const char *name[CUBE_N_COLOURS];     /* translated, and all different; NULL for the usual */
  const char *in_piece[CUBE_N_COLOURS]; /* as part of a piece's name, which may be shorter */
  CubeColour white;                     /* or CUBE_COLOUR_UNPAINTED, on a cube with none */
} CubeColourNames;

/* Names a person's own six colours, given as 0xRRGGBB in the order of CubeColour. */
CubeColourNames cube_colour_names_from_rgb (const guint32 rgb[CUBE_N_COLOURS]);

/* "white". The strings are static. */
const char *cube_colour_name (const CubeColourNames *names, CubeColour colour);
/* "top", "front". */
const char *cube_face_name (CubeFace face);

/* "the white and green edge", "the white, red and green corner", "the blue centre": the piece on
 * these stickers, with `first` named first if it has that colour. The caller frees the result. */
char *cube_piece_name (const CubeColourNames *names, const CubeStickers *cube, CubeStickerSet piece,
                       CubeColour first);
/* "top front right", "bottom left": where the piece on these stickers lies. Static. */
const char *cube_place_name (CubeStickerSet piece);
