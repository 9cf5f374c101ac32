#include "paint/figure.h"

Figure *
figure_new (Painter painter, gpointer scene, GDestroyNotify free_scene, double aspect,
            const char *caption)
{
  Figure *figure = g_new (Figure, 1);

  *figure = (Figure){ painter, scene, free_scene, aspect, g_strdup (caption) };
  return figure;
}

void
figure_free (Figure *figure)
{
  figure->free_scene (figure->scene);
  g_free (figure->caption);
  g_free (figure);
}

void
figure_paint (const Figure *figure, cairo_t *cr, PaintRect room, const Palette *palette)
{
  PaintRect frame = figure->aspect > 0 ? paint_rect_fit (room, figure->aspect) : room;

  cairo_save (cr);
  cairo_translate (cr, paint_snap (cr, frame.x), paint_snap (cr, frame.y));
  cairo_rectangle (cr, 0, 0, frame.width, frame.height);
  cairo_clip (cr);
  figure->painter (cr, frame.width, frame.height, palette, figure->scene);
  cairo_restore (cr);
}
