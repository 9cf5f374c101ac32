#include "paint/cube/photo.h"

#include "paint/cube/sticker.h"

#define MARGIN 14 /* room for a handle on the photo's edge */
#define HANDLE_RADIUS 8

/* The marks lie on a photo, whatever the style, so each is light on dark. */
static const PaintColour light = { 1, 1, 1, 1 }, dark = { 0, 0, 0, 0.7 };

PaintRect
cube_photo_place (int image_width, int image_height, double width, double height)
{
  const PaintRect room = { MARGIN, MARGIN, MAX (width - 2 * MARGIN, 1),
                           MAX (height - 2 * MARGIN, 1) };

  return paint_rect_fit (room, (double) image_width / image_height);
}

static void
stroke_with_halo (cairo_t *cr, PaintColour colour, double width)
{
  paint_set_colour (cr, dark);
  cairo_set_line_width (cr, width + 2);
  cairo_stroke_preserve (cr);
  paint_set_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
add_line (cairo_t *cr, PaintPoint from, PaintPoint to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

static void
paint_handle (cairo_t *cr, PaintPoint at, gboolean current, const Palette *palette)
{
  cairo_arc (cr, at.x, at.y, HANDLE_RADIUS + (current ? 3 : 0), 0, 2 * G_PI);
  paint_set_colour (cr, paint_colour_with_alpha (palette->accent, current ? 1 : 0.55));
  cairo_fill_preserve (cr);
  stroke_with_halo (cr, light, current ? 3 : 2);
}

void
cube_paint_photo (cairo_t *cr, double width, double height, const Palette *palette,
                  const CubePhotoScene *scene)
{
  const int image_width = cairo_image_surface_get_width (scene->image);
  const PaintRect place =
    cube_photo_place (image_width, cairo_image_surface_get_height (scene->image), width, height);
  const double scale = place.width / image_width;
  PaintPoint at[4][4];

  cairo_save (cr);
  paint_rounded_rect (cr, place, 8);
  cairo_translate (cr, place.x, place.y);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, scene->image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_fill (cr);
  cairo_restore (cr);

  for (int row = 0; row < 4; row++)
    for (int column = 0; column < 4; column++)
      at[row][column] = (PaintPoint){ place.x + scale * scene->lattice[row][column].x,
                                      place.y + scale * scene->lattice[row][column].y };
  for (int line = 0; line < 4; line++) {
    add_line (cr, at[line][0], at[line][3]);
    add_line (cr, at[0][line], at[3][line]);
  }
  cairo_set_dash (cr, (const double[]){ 7, 5 }, scene->placed ? 0 : 2, 0);
  stroke_with_halo (cr, light, 1.5);
  cairo_set_dash (cr, NULL, 0, 0);

  if (scene->cell >= 0) {
    const int row = scene->cell / 3, column = scene->cell % 3;
    const CubeQuad quad = { { at[row][column], at[row][column + 1], at[row + 1][column + 1],
                              at[row + 1][column] } };

    cube_paint_cursor (cr, &quad, palette);
  }

  const PaintPoint corners[] = { at[0][0], at[0][3], at[3][3], at[3][0] };
  for (int corner = 0; corner < 4; corner++)
    paint_handle (cr, corners[corner], corner == scene->corner, palette);
}

CubeScene
cube_reading_scene (const CubeColour colour[CUBE_FACE_STICKERS], guint doubtful,
                    const CubeLook *look)
{
  CubeStickers stickers = cube_stickers_solved ();

  for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++)
    stickers.colour[cell] = colour[cell];

  CubeScene scene = cube_scene_of_stickers (&stickers, look);
  scene.marks.doubtful = doubtful;
  return scene;
}

static PaintRect
body_of (double width, double height)
{
  return paint_rect_fit ((PaintRect){ 0, 0, width, height }, 1);
}

PaintRect
cube_reading_cell (int cell, double width, double height)
{
  const PaintRect body = body_of (width, height);
  const PaintRect face = paint_rect_inset (body, 0.025 * body.width);
  const int row = cell / 3, column = cell % 3;
  const double side = face.width / 3;

  return (PaintRect){ face.x + column * side, face.y + row * side, side, side };
}

void
cube_paint_reading (cairo_t *cr, double width, double height, const Palette *palette,
                    gconstpointer data)
{
  const CubeScene *scene = data;
  const PaintRect body = body_of (width, height);
  const gboolean blank = scene->stickers.colour[0] == CUBE_COLOUR_UNPAINTED;

  paint_rounded_rect (cr, body, 0.07 * body.width);
  paint_set_colour (cr, paint_colour_with_alpha (cube_look_body (palette), blank ? 0.3 : 1));
  cairo_fill (cr);
  for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++) {
    const CubeQuad quad = cube_quad_from_rect (cube_reading_cell (cell, width, height));

    cube_paint_sticker (cr, &quad, scene, cell);
  }
  if (scene->cursor >= 0) {
    const CubeQuad quad = cube_quad_from_rect (cube_reading_cell (scene->cursor, width, height));

    cube_paint_cursor (cr, &quad, palette);
  }
}

Figure *
cube_figure_new_reading (const CubeScene *scene)
{
  return figure_new (cube_paint_reading, g_memdup2 (scene, sizeof *scene), g_free, 1, NULL);
}
