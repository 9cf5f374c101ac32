#include "paint/cube/photo.h"

#include "paint/cube/sticker.h"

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
