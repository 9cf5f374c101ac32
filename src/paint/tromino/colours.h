/* The colour of a tile in each colouring. */
#pragma once

#include "paint/tromino/scene.h"

/* `index` is below 3 on a 2^k board. */
PaintColour tromino_colour_of_neighbour (const Palette *palette, int index);
PaintColour tromino_colour_of_depth (const Palette *palette, int depth);
PaintColour tromino_colour_of_shape (const Palette *palette, TrominoCorner open);

/* Far out, the calls just above `unit_order` are coloured as the smallest are close up. */
PaintColour tromino_colour_of_call (const Palette *palette, TrominoColouring colouring,
                                    const TrominoCall *call, int unit_order);
PaintColour tromino_colour_of_planned (const Palette *palette, TrominoColouring colouring,
                                       const TrominoPlannedTile *planned);
/* For the outlines of the calls that are waiting for the current one. */
PaintColour tromino_colour_of_caller (const Palette *palette);
/* For text and marks on the accent colour. */
PaintColour tromino_colour_on_accent (const Palette *palette);
