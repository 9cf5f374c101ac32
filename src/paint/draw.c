#include "paint/draw.h"

#include <math.h>

#include "paint/svg-text.h"

#define FONT_FAMILIES "Cantarell, Adwaita Sans, Sans"

PaintPoint
paint_between (PaintPoint from, PaintPoint to, double share)
{
  return (PaintPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

PaintPoint
paint_rect_centre (PaintRect rect)
{
  return (PaintPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

gboolean
paint_rect_contains (PaintRect rect, PaintPoint point)
{
  return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
         point.y < rect.y + rect.height;
}

PaintRect
paint_rect_inset (PaintRect rect, double margin)
{
  return (PaintRect){ rect.x + margin, rect.y + margin, MAX (0, rect.width - 2 * margin),
                      MAX (0, rect.height - 2 * margin) };
}

PaintRect
paint_rect_fit (PaintRect room, double aspect)
{
  double width = MIN (room.width, room.height * aspect);
  double height = width / aspect;

  return (PaintRect){ room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width,
                      height };
}

PaintRect
paint_rect_cut_top (PaintRect *room, double height)
{
  PaintRect part = { room->x, room->y, room->width, height };

  room->y += height;
  room->height -= height;
  return part;
}

void
paint_set_colour (cairo_t *cr, PaintColour colour)
{
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, colour.alpha);
}

void
paint_rounded_rect (cairo_t *cr, PaintRect rect, double radius)
{
  double r = MIN (radius, MIN (rect.width, rect.height) / 2);
  double right = rect.x + rect.width;
  double bottom = rect.y + rect.height;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right - r, rect.y + r, r, -G_PI_2, 0);
  cairo_arc (cr, right - r, bottom - r, r, 0, G_PI_2);
  cairo_arc (cr, rect.x + r, bottom - r, r, G_PI_2, G_PI);
  cairo_arc (cr, rect.x + r, rect.y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
paint_arrowhead (cairo_t *cr, PaintPoint tip, double angle, double length)
{
  const double spread = 0.45;

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, tip.x - length * cos (angle - spread), tip.y - length * sin (angle - spread));
  cairo_line_to (cr, tip.x - length * cos (angle + spread), tip.y - length * sin (angle + spread));
  cairo_close_path (cr);
  cairo_fill (cr);
}

double
paint_pixel_size (cairo_t *cr)
{
  double scale_x = 1, scale_y = 1;

  cairo_surface_get_device_scale (cairo_get_target (cr), &scale_x, &scale_y);
  cairo_user_to_device_distance (cr, &scale_x, &scale_y);
  return G_SQRT2 / hypot (scale_x, scale_y);
}

double
paint_snap (cairo_t *cr, double length)
{
  double pixel = paint_pixel_size (cr);

  return round (length / pixel) * pixel;
}

gboolean
paint_is_raster (cairo_t *cr)
{
  return cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE;
}

PangoLayout *
paint_layout_new (cairo_t *cr, const char *text, PaintTextStyle style)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_family_static (font, FONT_FAMILIES);
  pango_font_description_set_absolute_size (font, MAX (style.size, 1) * PANGO_SCALE);
  pango_font_description_set_weight (font, style.weight != 0 ? style.weight : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_alignment (layout, style.align);
  if (style.wrap_width > 0) {
    pango_layout_set_width (layout, (int) (style.wrap_width * PANGO_SCALE));
    pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  }
  pango_layout_set_text (layout, text, -1);
  return layout;
}

void
paint_layout (cairo_t *cr, PangoLayout *layout, PaintPoint at)
{
  static const double share_before[] = {
    [PANGO_ALIGN_LEFT] = 0,
    [PANGO_ALIGN_CENTER] = 0.5,
    [PANGO_ALIGN_RIGHT] = 1,
  };
  PangoRectangle extents;

  pango_layout_get_extents (layout, NULL, &extents);
  double before = extents.x + extents.width * share_before[pango_layout_get_alignment (layout)];
  PaintPoint origin = { at.x - before / PANGO_SCALE, at.y - extents.height / 2.0 / PANGO_SCALE };

  if (paint_take_diverted_text (cr, layout, origin))
    return;
  cairo_move_to (cr, origin.x, origin.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
paint_text (cairo_t *cr, const char *text, PaintPoint at, PaintTextStyle style)
{
  g_autoptr (PangoLayout) layout = paint_layout_new (cr, text, style);

  paint_layout (cr, layout, at);
}

void
paint_fitted_text (cairo_t *cr, const char *text, PaintPoint at, PaintTextStyle style, double room)
{
  g_autoptr (PangoLayout) layout = paint_layout_new (cr, text, style);
  int width = 0;

  pango_layout_get_pixel_size (layout, &width, NULL);
  if (width <= room) {
    paint_layout (cr, layout, at);
    return;
  }
  style.size = floor (2 * style.size * room / width) / 2;
  paint_text (cr, text, at, style);
}

void
paint_fitted_paragraph (cairo_t *cr, const char *text, PaintRect room, int largest, int smallest)
{
  for (int size = largest;; size--) {
    g_autoptr (PangoLayout) layout =
      paint_layout_new (cr, text, (PaintTextStyle){ size, .wrap_width = room.width });
    int height = 0;

    pango_layout_get_pixel_size (layout, NULL, &height);
    if (height <= room.height || size <= smallest) {
      paint_layout (cr, layout, (PaintPoint){ room.x, room.y + height / 2.0 });
      return;
    }
  }
}
