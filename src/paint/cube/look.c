#include "paint/cube/look.h"

/* Red is dark and orange is light, so that they differ in more than hue. */
static const CubeLook usual_look = {
  .colours = {
    [CUBE_COLOUR_WHITE] = PAINT_RGB (0xfafaf7),
    [CUBE_COLOUR_RED] = PAINT_RGB (0xd5162f),
    [CUBE_COLOUR_GREEN] = PAINT_RGB (0x17b05b),
    [CUBE_COLOUR_YELLOW] = PAINT_RGB (0xffe135),
    [CUBE_COLOUR_ORANGE] = PAINT_RGB (0xff8f1c),
    [CUBE_COLOUR_BLUE] = PAINT_RGB (0x1c6be0),
  },
};

const CubeLook *
cube_look_default (void)
{
  return &usual_look;
}

gboolean
cube_look_equal (const CubeLook *a, const CubeLook *b)
{
  for (int i = 0; i < CUBE_N_COLOURS; i++)
    if (a->colours[i].red != b->colours[i].red || a->colours[i].green != b->colours[i].green ||
        a->colours[i].blue != b->colours[i].blue)
      return FALSE;
  return a->letters == b->letters;
}

PaintColour
cube_look_fill (const CubeLook *look, CubeColour colour)
{
  return colour == CUBE_COLOUR_UNPAINTED ? (PaintColour) PAINT_RGB (0x666c78)
                                         : look->colours[colour];
}

PaintColour
cube_look_ink (PaintColour fill)
{
  double lightness = 0.3 * fill.red + 0.59 * fill.green + 0.11 * fill.blue;

  return lightness > 0.45 ? (PaintColour) PAINT_RGB (0x101216) : (PaintColour) PAINT_RGB (0xffffff);
}

PaintColour
cube_look_body (const Palette *palette)
{
  return palette->dark || palette->high_contrast ? (PaintColour) PAINT_RGB (0x050506)
                                                 : (PaintColour) PAINT_RGB (0x17191e);
}

char
cube_look_letter (CubeColour colour)
{
  g_return_val_if_fail (colour < CUBE_COLOUR_UNPAINTED, '?');

  return "WRGYOB"[colour];
}

gboolean
cube_look_colour_of_letter (const char *text, CubeColour *colour)
{
  for (int i = 0; i < CUBE_N_COLOURS; i++)
    if (g_ascii_toupper (text[0]) == cube_look_letter (i) && text[1] == '\0') {
      *colour = i;
      return TRUE;
    }
  return FALSE;
}
