#include "export/picture.h"

#include <math.h>

#define LONG_SIDE 800.0
#define MARGIN 24.0
#define CAPTION_SIZE 18.0
#define LEAST_WIDTH 480.0

static PangoLayout *
caption_layout_new (cairo_t *cr, const Figure *figure, double width, double *height)
{
  PaintTextStyle style = { .size = CAPTION_SIZE, .align = PANGO_ALIGN_CENTER, .wrap_width = width };
  PangoLayout *layout = paint_layout_new (cr, figure->caption, style);
  int text_height = 0;

  pango_layout_get_pixel_size (layout, NULL, &text_height);
  *height = text_height + MARGIN / 2;
  return layout;
}

static gboolean
has_caption (const Figure *figure)
{
  return figure->caption != NULL && *figure->caption != '\0';
}

static double
measure_caption (const Figure *figure, double width)
{
  cairo_surface_t *nowhere = cairo_recording_surface_create (CAIRO_CONTENT_ALPHA, NULL);
  cairo_t *cr = cairo_create (nowhere);
  double height = 0;

  if (has_caption (figure))
    g_object_unref (caption_layout_new (cr, figure, width, &height));
  cairo_destroy (cr);
  cairo_surface_destroy (nowhere);
  return height;
}

static void
paint_page (cairo_t *cr, double width, double height, const Palette *palette, guint page,
            gconstpointer content)
{
  const Figure *figure = content;
  PaintRect room = paint_rect_inset ((PaintRect){ 0, 0, width, height }, MARGIN);

  if (has_caption (figure)) {
    double caption_height = 0;
    g_autoptr (PangoLayout) caption = caption_layout_new (cr, figure, room.width, &caption_height);

    room.height = MIN (room.height - caption_height, room.width / figure->aspect);
    paint_set_colour (cr, palette->ink);
    paint_layout (
      cr, caption,
      (PaintPoint){ width / 2, room.y + room.height + caption_height / 2 + MARGIN / 4 });
  }
  figure_paint (figure, cr, room, palette);
}

ExportBook *
export_picture_new (Figure *figure)
{
  PaintRect frame = paint_rect_fit ((PaintRect){ 0, 0, LONG_SIDE, LONG_SIDE }, figure->aspect);
  double width = ceil (MAX (frame.width, LEAST_WIDTH));

  return export_book_new (&(ExportBook){
    .n_pages = 1,
    .width = width + 2 * MARGIN,
    .height = ceil (frame.height + measure_caption (figure, width)) + 2 * MARGIN,
    .paint_page = paint_page,
    .content = figure,
    .free_content = (GDestroyNotify) figure_free,
  });
}
