#include "paint/tromino/colours.h"

/* How far the smallest tiles fade far out, so that the larger calls' tiles show the structure. */
#define FAR_FADE 0.55

PaintColour
tromino_colour_of_neighbour (const Palette *palette, int index)
{
  /* Blue comes last everywhere, since the accent marks the present step. */
  static const int fills[PALETTE_N_FILLS] = { 6, 2, 1, 3, 7, 4, 5, 0 };

  return palette->fills[fills[index]];
}

PaintColour
tromino_colour_of_depth (const Palette *palette, int depth)
{
  static const int fills[PALETTE_N_FILLS] = { 3, 1, 2, 4, 7, 6, 5, 0 };

  return palette->fills[fills[depth % PALETTE_N_FILLS]];
}

PaintColour
tromino_colour_of_shape (const Palette *palette, TrominoCorner open)
{
  return palette->fills[open + 1];
}

PaintColour
tromino_colour_of_call (const Palette *palette, TrominoColouring colouring, const TrominoCall *call,
                        int unit_order)
{
  TrominoCall scaled = {
    .origin = { call->origin.row >> unit_order, call->origin.column >> unit_order },
    .order = call->order - unit_order,
  };
  PaintColour colour = tromino_colour_of_neighbour (palette, tromino_call_colour (&scaled));

  if (colouring == TROMINO_COLOUR_DEPTH)
    colour = tromino_colour_of_depth (palette, call->depth);
  else if (colouring == TROMINO_COLOUR_SHAPE)
    colour = tromino_colour_of_shape (palette, tromino_call_tile (call).open);

  if (unit_order > 0 && scaled.order == 1 && !palette->high_contrast)
    return paint_colour_mix (colour, palette->surface, FAR_FADE);
  return colour;
}

PaintColour
tromino_colour_of_planned (const Palette *palette, TrominoColouring colouring,
                           const TrominoPlannedTile *planned)
{
  if (colouring == TROMINO_COLOUR_DEPTH)
    return tromino_colour_of_depth (palette, (int) planned->piece);
  if (colouring == TROMINO_COLOUR_SHAPE)
    return tromino_colour_of_shape (palette, planned->tile.open);
  return tromino_colour_of_neighbour (palette, planned->colour);
}

PaintColour
tromino_colour_on_accent (const Palette *palette)
{
  return palette->dark ? palette->on_fill : palette->background;
}

PaintColour
tromino_colour_of_caller (const Palette *palette)
{
  return paint_colour_mix (palette->accent, palette->surface, 0.25);
}
