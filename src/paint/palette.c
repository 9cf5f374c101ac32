#include "paint/palette.h"

static const Palette palette_light = {
  .background = PAINT_RGB (0xffffff),
  .surface = PAINT_RGB (0xfbfaf7),
  .ink = PAINT_RGB (0x1f2430),
  .muted = PAINT_RGB (0x5f6672),
  .rule = PAINT_RGB (0xcfd2d6),
  .entry = PAINT_RGB (0x47617f),
  .accent = PAINT_RGB (0x1c71d8),
  .placed = PAINT_RGB (0x1b8553),
  .removed = PAINT_RGB (0xc01c28),
  .reason = PAINT_RGB (0xc27400),
  .fills = { PAINT_RGB (0x8fb8de), PAINT_RGB (0xf0c987), PAINT_RGB (0x9fcfb0), PAINT_RGB (0xe3a59b),
             PAINT_RGB (0xb9a9d9), PAINT_RGB (0x86c7cc), PAINT_RGB (0xd9b3cb),
             PAINT_RGB (0xc5c98f) },
  .on_fill = PAINT_RGB (0x1f2430),
};

static const Palette palette_dark = {
  .dark = TRUE,
  .background = PAINT_RGB (0x1e1e1e),
  .surface = PAINT_RGB (0x2a2c30),
  .ink = PAINT_RGB (0xf2f3f5),
  .muted = PAINT_RGB (0xa8aeb8),
  .rule = PAINT_RGB (0x4a4e55),
  .entry = PAINT_RGB (0xa3bcd9),
  .accent = PAINT_RGB (0x78aeed),
  .placed = PAINT_RGB (0x6fdc9b),
  .removed = PAINT_RGB (0xff7b72),
  .reason = PAINT_RGB (0xf5c04a),
  .fills = { PAINT_RGB (0x5f8bb5), PAINT_RGB (0xc29d5c), PAINT_RGB (0x69a07f), PAINT_RGB (0xbb786e),
             PAINT_RGB (0x8e7db5), PAINT_RGB (0x56999f), PAINT_RGB (0xab809b),
             PAINT_RGB (0x959a5e) },
  .on_fill = PAINT_RGB (0x101216),
};

static const Palette palette_light_contrast = {
  .high_contrast = TRUE,
  .background = PAINT_RGB (0xffffff),
  .surface = PAINT_RGB (0xffffff),
  .ink = PAINT_RGB (0x000000),
  .muted = PAINT_RGB (0x2e3238),
  .rule = PAINT_RGB (0x70757c),
  .entry = PAINT_RGB (0x173d6b),
  .accent = PAINT_RGB (0x0b4fa8),
  .placed = PAINT_RGB (0x0a6337),
  .removed = PAINT_RGB (0xa10d18),
  .reason = PAINT_RGB (0x8f5200),
  .fills = { PAINT_RGB (0x7fb2e5), PAINT_RGB (0xf7c765), PAINT_RGB (0x86d1a2), PAINT_RGB (0xf09a8c),
             PAINT_RGB (0xb8a0ea), PAINT_RGB (0x6ccbd3), PAINT_RGB (0xe6a6cf),
             PAINT_RGB (0xc8cf70) },
  .on_fill = PAINT_RGB (0x000000),
};

static const Palette palette_dark_contrast = {
  .dark = TRUE,
  .high_contrast = TRUE,
  .background = PAINT_RGB (0x1e1e1e),
  .surface = PAINT_RGB (0x000000),
  .ink = PAINT_RGB (0xffffff),
  .muted = PAINT_RGB (0xdde1e6),
  .rule = PAINT_RGB (0x969ba3),
  .entry = PAINT_RGB (0xc4dcfa),
  .accent = PAINT_RGB (0x99c6ff),
  .placed = PAINT_RGB (0x8ff0b4),
  .removed = PAINT_RGB (0xff9c94),
  .reason = PAINT_RGB (0xffd666),
  .fills = { PAINT_RGB (0x6fa5dc), PAINT_RGB (0xe0b355), PAINT_RGB (0x72bf90), PAINT_RGB (0xdf8779),
             PAINT_RGB (0xa68fdb), PAINT_RGB (0x5ab9c1), PAINT_RGB (0xd393bc),
             PAINT_RGB (0xb3ba5e) },
  .on_fill = PAINT_RGB (0x000000),
};

const Palette *
palette_get (gboolean dark, gboolean high_contrast)
{
  if (high_contrast)
    return dark ? &palette_dark_contrast : &palette_light_contrast;
  return dark ? &palette_dark : &palette_light;
}

PaintColour
paint_colour_mix (PaintColour from, PaintColour to, double share)
{
  return (PaintColour){
    .red = from.red + (to.red - from.red) * share,
    .green = from.green + (to.green - from.green) * share,
    .blue = from.blue + (to.blue - from.blue) * share,
    .alpha = from.alpha + (to.alpha - from.alpha) * share,
  };
}

PaintColour
paint_colour_with_alpha (PaintColour colour, double alpha)
{
  colour.alpha = alpha;
  return colour;
}
