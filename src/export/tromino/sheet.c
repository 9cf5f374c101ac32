#include "export/tromino/sheet.h"

#define MARGIN 36.0
#define HEADING_HEIGHT 32.0
#define FOLIO_WIDTH 50.0
#define REDUCTION 0.4

PaintRect
tromino_sheet_begin (cairo_t *cr, double width, double height, const Palette *palette,
                     const char *title, guint page, guint n_pages)
{
  PaintRect room = paint_rect_inset ((PaintRect){ 0, 0, width, height }, MARGIN);
  g_autofree char *folio = g_strdup_printf ("%u / %u", page + 1, n_pages);

  paint_set_colour (cr, palette->ink);
  paint_fitted_text (cr, title, (PaintPoint){ room.x, room.y + 8 },
                     (PaintTextStyle){ 14, PANGO_WEIGHT_BOLD }, room.width - FOLIO_WIDTH);
  paint_set_colour (cr, palette->muted);
  paint_text (cr, folio, (PaintPoint){ room.x + room.width, room.y + 8 },
              (PaintTextStyle){ .size = 10, .align = PANGO_ALIGN_RIGHT });
  cairo_rectangle (cr, room.x, room.y + 22, room.width, 0.5);
  cairo_fill (cr);
  return (PaintRect){ room.x, room.y + HEADING_HEIGHT, room.width, room.height - HEADING_HEIGHT };
}

void
tromino_sheet_paint (cairo_t *cr, const Palette *palette, Painter painter, gconstpointer scene,
                     PaintRect room)
{
  cairo_save (cr);
  cairo_translate (cr, room.x, room.y);
  cairo_scale (cr, REDUCTION, REDUCTION);
  painter (cr, room.width / REDUCTION, room.height / REDUCTION, palette, scene);
  cairo_restore (cr);
}
