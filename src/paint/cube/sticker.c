#include "paint/cube/sticker.h"

#include <math.h>

#define INSET 0.055
#define RIM 0.018
#define RADIUS 0.13
/* Corners that point at the centre are cut rounder, as on a speed cube. */
#define INNER_RADIUS 0.27
#define SMALLEST_LETTER 5.0
#define OUTLINE_SIZE 200

static const PaintColour black = PAINT_RGB (0x0c0d10);
static const PaintColour white = PAINT_RGB (0xffffff);

CubeQuad
cube_quad_from_rect (PaintRect rect)
{
  double right = rect.x + rect.width, bottom = rect.y + rect.height;

  return (
    CubeQuad){ { { rect.x, rect.y }, { right, rect.y }, { right, bottom }, { rect.x, bottom } } };
}

gboolean
cube_quad_contains (const CubeQuad *quad, PaintPoint point)
{
  for (int i = 0; i < 4; i++) {
    PaintPoint from = quad->corners[i], to = quad->corners[(i + 1) % 4];

    if ((to.x - from.x) * (point.y - from.y) < (to.y - from.y) * (point.x - from.x))
      return FALSE;
  }
  return TRUE;
}

/* (0, 0) is the top left corner and (1, 1) the bottom right. */
static PaintPoint
quad_point (const CubeQuad *quad, double across, double down)
{
  return paint_between (paint_between (quad->corners[0], quad->corners[1], across),
                        paint_between (quad->corners[3], quad->corners[2], across), down);
}

/* The side of a square of the same area, which shrinks as a face turns away. */
static double
quad_size (const CubeQuad *quad)
{
  const PaintPoint *c = quad->corners;

  return sqrt (
    fabs ((c[2].x - c[0].x) * (c[3].y - c[1].y) - (c[2].y - c[0].y) * (c[3].x - c[1].x)) / 2);
}

static void
outline_with_radii (cairo_t *cr, const CubeQuad *quad, double inset, const double radii[4])
{
  /* How far from the corner a Bézier handle lies, for a quarter of a circle. */
  const double handle = 0.448;
  const PaintPoint corners[4] = {
    quad_point (quad, inset, inset),
    quad_point (quad, 1 - inset, inset),
    quad_point (quad, 1 - inset, 1 - inset),
    quad_point (quad, inset, 1 - inset),
  };

  cairo_new_sub_path (cr);
  for (int i = 0; i < 4; i++) {
    double share = MIN (0.5, radii[i] / (1 - 2 * inset));
    PaintPoint in = paint_between (corners[i], corners[(i + 3) % 4], share);
    PaintPoint out = paint_between (corners[i], corners[(i + 1) % 4], share);
    PaintPoint first = paint_between (corners[i], in, handle),
               second = paint_between (corners[i], out, handle);

    cairo_line_to (cr, in.x, in.y);
    cairo_curve_to (cr, first.x, first.y, second.x, second.y, out.x, out.y);
  }
  cairo_close_path (cr);
}

void
cube_quad_outline (cairo_t *cr, const CubeQuad *quad, double inset, double radius)
{
  outline_with_radii (cr, quad, inset, (double[]){ radius, radius, radius, radius });
}

static void
sticker_outline (cairo_t *cr, const CubeQuad *cell, int sticker, double shrunk)
{
  int row = sticker % CUBE_FACE_STICKERS / 3, column = sticker % 3;
  gboolean is_corner = row != 1 && column != 1;
  double radii[4];

  for (int i = 0; i < 4; i++) {
    int x = column + (i == 1 || i == 2), y = row + (i >= 2);

    radii[i] = !is_corner && x % 3 != 0 && y % 3 != 0 ? INNER_RADIUS - shrunk : RADIUS - shrunk;
  }
  outline_with_radii (cr, cell, INSET + shrunk, radii);
}

static gboolean
has (CubeStickerSet set, int sticker)
{
  return (set & CUBE_STICKER_BIT (sticker)) != 0;
}

static PaintColour
sticker_fill (const CubeScene *scene, int sticker)
{
  PaintColour fill = cube_look_fill (&scene->look, scene->stickers.colour[sticker]);
  PaintColour grey = cube_look_fill (&scene->look, CUBE_COLOUR_UNPAINTED);

  return has (scene->marks.suggested | scene->marks.dimmed, sticker) ? grey : fill;
}

static void
paint_ring (cairo_t *cr, const CubeQuad *cell, PaintColour ink, gboolean dashed)
{
  double size = quad_size (cell);
  double dash = size * 0.68 * G_PI / 16;

  cube_quad_outline (cr, cell, 0.18, 0.5);
  paint_set_colour (cr, ink);
  cairo_set_line_width (cr, MAX (1.2, size * (dashed ? 0.075 : 0.095)));
  cairo_set_dash (cr, &dash, dashed && dash > 0 ? 1 : 0, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
paint_cross (cairo_t *cr, PaintPoint middle, double reach, PaintColour ink)
{
  cairo_move_to (cr, middle.x - reach, middle.y - reach);
  cairo_line_to (cr, middle.x + reach, middle.y + reach);
  cairo_move_to (cr, middle.x + reach, middle.y - reach);
  cairo_line_to (cr, middle.x - reach, middle.y + reach);
  paint_set_colour (cr, ink);
  cairo_set_line_width (cr, MAX (1.2, reach * 0.55));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
}

/* The outline of a symbol one unit high, round the origin. Laying out a hundred letters for each
 * frame of a turn would take longer than all the rest of it. */
static const cairo_path_t *
symbol_outline (char symbol)
{
  static cairo_path_t *outlines[G_MAXINT8 + 1];
  cairo_path_t **outline = &outlines[symbol & G_MAXINT8];

  if (g_once_init_enter (outline)) {
    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
    cairo_t *cr = cairo_create (surface);
    g_autoptr (PangoLayout) layout =
      paint_layout_new (cr, (char[]){ symbol, '\0' },
                        (PaintTextStyle){ .size = OUTLINE_SIZE, .weight = PANGO_WEIGHT_BOLD });
    PangoRectangle ink;

    pango_layout_get_pixel_extents (layout, &ink, NULL);
    cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
    pango_cairo_layout_path (cr, layout);
    cairo_scale (cr, OUTLINE_SIZE, OUTLINE_SIZE);
    g_once_init_leave (outline, cairo_copy_path (cr));
    cairo_destroy (cr);
    cairo_surface_destroy (surface);
  }
  return *outline;
}

static void
paint_symbol (cairo_t *cr, char symbol, PaintPoint at, double size, PaintColour ink)
{
  if (size < SMALLEST_LETTER)
    return;
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, size, size);
  cairo_append_path (cr, symbol_outline (symbol));
  paint_set_colour (cr, ink);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
paint_marks (cairo_t *cr, const CubeQuad *cell, const CubeScene *scene, int sticker)
{
  const CubeMarks *marks = &scene->marks;
  CubeColour colour = scene->stickers.colour[sticker];
  PaintColour ink = cube_look_ink (sticker_fill (scene, sticker));
  gboolean lettered = scene->look.letters && colour != CUBE_COLOUR_UNPAINTED;
  double size = quad_size (cell);
  /* A warning gives the middle up to the letter. */
  PaintPoint warning = lettered ? quad_point (cell, 0.76, 0.25) : quad_point (cell, 0.5, 0.5);
  double warning_size = lettered ? size * 0.55 : size;

  if (has (marks->suggested, sticker)) {
    PaintColour proposal = cube_look_fill (&scene->look, colour);

    cube_quad_outline (cr, cell, 0.27, 0.5);
    paint_set_colour (cr, paint_colour_with_alpha (proposal, 0.8));
    cairo_fill (cr);
    ink = cube_look_ink (proposal);
  }
  if (has (marks->piece, sticker))
    paint_ring (cr, cell, ink, FALSE);
  else if (has (marks->destination, sticker))
    paint_ring (cr, cell, ink, TRUE);
  if (lettered)
    paint_symbol (cr, cube_look_letter (colour), quad_point (cell, 0.5, 0.5), size * 0.48,
                  paint_colour_with_alpha (ink, has (marks->dimmed, sticker) ? 0.5 : 1));
  if (has (marks->wrong, sticker))
    paint_cross (cr, warning, warning_size * 0.17, ink);
  else if (has (marks->doubtful, sticker))
    paint_symbol (cr, '?', warning, MAX (SMALLEST_LETTER, warning_size * 0.62), ink);
}

void
cube_paint_sticker (cairo_t *cr, const CubeQuad *cell, const CubeScene *scene, int sticker)
{
  sticker_outline (cr, cell, sticker, 0);
  paint_set_colour (cr, sticker_fill (scene, sticker));
  cairo_fill (cr);
  paint_marks (cr, cell, scene, sticker);
}

void
cube_paint_lit_sticker (cairo_t *cr, const CubeQuad *cell, const CubeScene *scene, int sticker,
                        double light)
{
  /* Shade stays slight: a darkened orange would pass for red, and white for grey. */
  PaintColour fill = paint_colour_mix (sticker_fill (scene, sticker), black, 0.07 * (1 - light));

  /* A bright rim reads as a domed tile, at a fraction of a gradient's cost. */
  sticker_outline (cr, cell, sticker, -RIM / 2);
  paint_set_colour (cr, paint_colour_mix (fill, white, 0.12 + 0.2 * light));
  cairo_fill (cr);
  sticker_outline (cr, cell, sticker, RIM / 2);
  paint_set_colour (cr, fill);
  cairo_fill (cr);
  paint_marks (cr, cell, scene, sticker);
}

void
cube_paint_cursor (cairo_t *cr, const CubeQuad *cell, const Palette *palette)
{
  double width = CLAMP (quad_size (cell) * 0.09, 2, 5);

  cube_quad_outline (cr, cell, 0.01, 0.17);
  paint_set_colour (cr, white);
  cairo_set_line_width (cr, width + 2.5);
  cairo_stroke_preserve (cr);
  paint_set_colour (cr, palette_get (FALSE, palette->high_contrast)->accent);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}
