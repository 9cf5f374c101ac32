/* How the six colours appear, which a person can match to the cube in their hand. */
#pragma once

#include "paint/palette.h"
#include "solver/cube/stickers.h"

typedef struct {
  PaintColour colours[CUBE_N_COLOURS];
  gboolean letters; /* each sticker carries the letter of its colour */
} CubeLook;

/* The usual colours, without letters. */
const CubeLook *cube_look_default (void);

gboolean cube_look_equal (const CubeLook *a, const CubeLook *b);

/* The fill of a sticker; an unpainted one is grey. */
PaintColour cube_look_fill (const CubeLook *look, CubeColour colour);
/* Black or white, whichever reads better on the fill. */
PaintColour cube_look_ink (PaintColour fill);
/* The plastic between the stickers. */
PaintColour cube_look_body (const Palette *palette);

/* W, R, G, Y, O or B, in every language: it is also the key that paints the colour. */
char cube_look_letter (CubeColour colour);
/* The reverse, for a text of that one letter in either case. */
gboolean cube_look_colour_of_letter (const char *text, CubeColour *colour);
