#include "paint/photo.h"

#include <math.h>

#define MARGIN 14 /* room for a handle on the photo's edge */
#define HANDLE_RADIUS 8
#define CUTOUT_SIDE 88

/* The marks lie on a photo, whatever the style, so each is light on dark. */
static const PaintColour light = { 1, 1, 1, 1 }, dark = { 0, 0, 0, 0.7 };

cairo_surface_t *
photo_image_new (const Photo *photo)
{
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, photo->width, photo->height);

  for (int y = 0; y < photo->height; y++) {
    guint32 *row = (guint32 *) (cairo_image_surface_get_data (image) +
                                (gsize) y * cairo_image_surface_get_stride (image));

    for (int x = 0; x < photo->width; x++) {
      const guint8 *pixel = photo_pixel (photo, x, y);

      row[x] = pixel[0] << 16 | pixel[1] << 8 | pixel[2];
    }
  }
  cairo_surface_mark_dirty (image);
  return image;
}

void
photo_image_fill (cairo_t *cr, cairo_surface_t *image, PaintRect place)
{
  cairo_save (cr);
  cairo_translate (cr, place.x, place.y);
  cairo_scale (cr, place.width / cairo_image_surface_get_width (image),
               place.height / cairo_image_surface_get_height (image));
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_fill (cr);
  cairo_restore (cr);
}

PaintRect
photo_place (int image_width, int image_height, double width, double height)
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

/* A crossing of the grid's lines, from 0 to 3 each way, on an image that is painted at `place`. */
static PaintPoint
crossing (const PhotoScene *scene, PaintRect place, int row, int column)
{
  const PhotoMap map = photo_grid_map (&scene->grid);
  const PhotoPoint at = photo_map_point (&map, column - 1.5, row - 1.5);
  const double scale = place.width / cairo_image_surface_get_width (scene->image);

  return (PaintPoint){ place.x + scale * at.x, place.y + scale * at.y };
}

static void
add_square (cairo_t *cr, const PhotoScene *scene, PaintRect place, int row, int column, int side)
{
  for (int i = 0; i < PHOTO_GRID_CORNERS; i++) {
    const PaintPoint at =
      crossing (scene, place, row + side * (i >= 2), column + side * (i == 1 || i == 2));

    cairo_line_to (cr, at.x, at.y);
  }
  cairo_close_path (cr);
}

static void
add_lines (cairo_t *cr, const PhotoScene *scene, PaintRect place)
{
  for (int line = 0; line < 4; line++) {
    add_line (cr, crossing (scene, place, line, 0), crossing (scene, place, line, 3));
    add_line (cr, crossing (scene, place, 0, line), crossing (scene, place, 3, line));
  }
}

static PaintRect
paint_image (cairo_t *cr, double width, double height, cairo_surface_t *image)
{
  const PaintRect place = photo_place (cairo_image_surface_get_width (image),
                                       cairo_image_surface_get_height (image), width, height);

  paint_rounded_rect (cr, place, 8);
  photo_image_fill (cr, image, place);
  return place;
}

void
photo_paint (cairo_t *cr, double width, double height, const Palette *palette,
             const PhotoScene *scene)
{
  const PaintRect place = paint_image (cr, width, height, scene->image);

  add_lines (cr, scene, place);
  cairo_set_dash (cr, (const double[]){ 7, 5 }, scene->placed ? 0 : 2, 0);
  stroke_with_halo (cr, light, 1.5);
  cairo_set_dash (cr, NULL, 0, 0);

  if (scene->cell >= 0) {
    add_square (cr, scene, place, scene->cell / 3, scene->cell % 3, 1);
    paint_set_colour (cr, light);
    cairo_set_line_width (cr, 7);
    cairo_stroke_preserve (cr);
    paint_set_colour (cr, palette_get (FALSE, palette->high_contrast)->accent);
    cairo_set_line_width (cr, 4.5);
    cairo_stroke (cr);
  }
  for (int i = 0; i < PHOTO_GRID_CORNERS; i++)
    paint_handle (cr, crossing (scene, place, 3 * (i >= 2), 3 * (i == 1 || i == 2)),
                  i == scene->corner, palette);
}

typedef struct {
  PhotoScene photo; /* owns the image; there is a grid if it is placed */
  double progress;
  gboolean taken;
} Mirror;

static void
mirror_free (gpointer mirror)
{
  cairo_surface_destroy (((Mirror *) mirror)->photo.image);
  g_free (mirror);
}

static void
paint_tick (cairo_t *cr, PaintPoint at, double radius, PaintColour colour)
{
  cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
  paint_set_colour (cr, colour);
  cairo_fill_preserve (cr);
  stroke_with_halo (cr, light, 2);
  cairo_move_to (cr, at.x - 0.5 * radius, at.y);
  cairo_rel_line_to (cr, 0.35 * radius, 0.35 * radius);
  cairo_rel_line_to (cr, 0.65 * radius, -0.7 * radius);
  cairo_set_line_width (cr, 0.2 * radius);
  cairo_stroke (cr);
}

static void
paint_mirror (cairo_t *cr, double width, double height, const Palette *palette, gconstpointer data)
{
  const Mirror *mirror = data;
  const PhotoScene *scene = &mirror->photo;
  const Palette *vivid = palette_get (FALSE, palette->high_contrast);

  cairo_save (cr);
  cairo_translate (cr, width, 0);
  cairo_scale (cr, -1, 1);

  const PaintRect place = paint_image (cr, width, height, scene->image);
  if (!scene->placed) {
    cairo_restore (cr);
    return;
  }

  const PaintPoint first = crossing (scene, place, 0, 0), last = crossing (scene, place, 3, 3);
  const double side = hypot (last.x - first.x, last.y - first.y) / G_SQRT2;
  add_lines (cr, scene, place);
  stroke_with_halo (cr, light, 1.5);
  add_square (cr, scene, place, 0, 0, 3);
  cairo_set_dash (cr, (const double[]){ 4 * side * mirror->progress, 8 * side + 1 },
                  mirror->progress < 1 ? 2 : 0, 0);
  stroke_with_halo (cr, mirror->taken ? vivid->placed : vivid->accent, 6);
  cairo_restore (cr);
  if (mirror->taken)
    paint_tick (cr, (PaintPoint){ width - first.x, first.y }, 18, vivid->placed);
}

Figure *
photo_figure_new_mirror (const Photo *frame, const PhotoGrid *grid, double progress, gboolean taken)
{
  Mirror mirror = { { photo_image_new (frame), .placed = grid != NULL }, progress, taken };

  if (grid != NULL)
    mirror.photo.grid = *grid;
  return figure_new (paint_mirror, g_memdup2 (&mirror, sizeof mirror), mirror_free,
                     (double) frame->width / frame->height, NULL);
}

static void
paint_cutout (cairo_t *cr, double width, double height, const Palette *palette, gconstpointer image)
{
  const PaintRect place = { 0, 0, width, height };

  paint_rounded_rect (cr, place, 0.07 * width);
  photo_image_fill (cr, (cairo_surface_t *) image, place);
}

Figure *
photo_figure_new_cutout (const Photo *photo, const PhotoGrid *grid)
{
  g_autoptr (Photo) cutout = photo_new (CUTOUT_SIDE, CUTOUT_SIDE);
  PhotoMap map = photo_grid_map (grid);
  guint8 *level = cutout->rgb;

  photo_map_zoom (&map, -1.5, 3.0 / CUTOUT_SIDE);
  for (int y = 0; y < CUTOUT_SIDE; y++)
    for (int x = 0; x < CUTOUT_SIDE; x++) {
      const PhotoBlend blend =
        photo_blend_at (photo->width, photo->height, photo_map_point (&map, x + 0.5, y + 0.5));

      for (int c = 0; c < 3; c++)
        *level++ = photo->rgb[3 * blend.pixel[0] + c];
    }
  return figure_new (paint_cutout, photo_image_new (cutout), (GDestroyNotify) cairo_surface_destroy,
                     1, NULL);
}
