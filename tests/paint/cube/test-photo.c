#include "paint/cube/photo.h"
#include "paint/photo.h"

static guint32
pixel_at (cairo_surface_t *surface, double x, double y)
{
  const guchar *row =
    cairo_image_surface_get_data (surface) + (gsize) y * cairo_image_surface_get_stride (surface);

  cairo_surface_flush (surface);
  return ((const guint32 *) row)[(int) x];
}

static void
test_grid_follows_the_scaled_photo (void)
{
  cairo_surface_t *black = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 100, 50);
  cairo_surface_t *page = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 428, 428);
  cairo_t *cr = cairo_create (page);
  const PaintRect place = photo_place (100, 50, 428, 428);
  const PhotoGrid grid = { { { 30, 10 }, { 60, 10 }, { 60, 40 }, { 30, 40 } } };
  const PhotoScene scene = { black, grid, .placed = TRUE, .cell = -1, .corner = -1 };

  photo_paint (cr, 428, 428, palette_get (FALSE, FALSE), &scene);

  g_assert_cmpfloat_with_epsilon (place.width, 400, 0.01);
  g_assert_cmphex (pixel_at (page, 214, place.y - 5), ==, 0);
  g_assert_cmphex (pixel_at (page, place.x + 4 * 45, place.y + 4 * 25), ==, 0xff000000);
  g_assert_cmphex (pixel_at (page, place.x + 4 * 40, place.y + 4 * 25), >, 0xff800000);
  cairo_destroy (cr);
  cairo_surface_destroy (page);
  cairo_surface_destroy (black);
}

static void
test_doubt_is_a_shape (void)
{
  const CubeColour white[CUBE_FACE_STICKERS] = { CUBE_COLOUR_WHITE };
  const CubeScene scene = cube_reading_scene (white, 1U << 5, NULL);
  cairo_surface_t *page = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 180, 180);
  cairo_t *cr = cairo_create (page);

  cube_paint_reading (cr, 180, 180, palette_get (FALSE, FALSE), &scene);
  for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++) {
    const PaintRect inside = paint_rect_inset (cube_reading_cell (cell, 180, 180), 11);
    int inked = 0;

    for (int y = 0; y < inside.height; y++)
      for (int x = 0; x < inside.width; x++)
        inked += (pixel_at (page, inside.x + x, inside.y + y) & 0xff) < 0x80;
    g_assert_cmpint (inked > 0, ==, cell == 5);
  }
  cairo_destroy (cr);
  cairo_surface_destroy (page);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/grid-follows-the-scaled-photo", test_grid_follows_the_scaled_photo);
  g_test_add_func ("/photo/doubt-is-a-shape", test_doubt_is_a_shape);
  return g_test_run ();
}
