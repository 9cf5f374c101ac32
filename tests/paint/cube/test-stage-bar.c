#include "paint/cube/stage-bar.h"

static guint32
pixel_at (cairo_surface_t *surface, int x)
{
  const guchar *row =
    cairo_image_surface_get_data (surface) + 2 * cairo_image_surface_get_stride (surface);

  return ((const guint32 *) (gconstpointer) row)[x];
}

/* 10 and 30 of 80 moves, over 400 pixels, end near 50 and 200. */
static void
test_proportions (void)
{
  const CubeStageBar bar = { .lengths = { 10, 0, 30 }, .full_length = 80 };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 400, 22);
  cairo_t *cr = cairo_create (surface);

  cube_stage_bar_paint (&bar, cr, 400, 22, palette_get (FALSE, FALSE));
  cairo_surface_flush (surface);

  g_assert_cmphex (pixel_at (surface, 6), ==, pixel_at (surface, 42));
  g_assert_cmphex (pixel_at (surface, 49), ==, 0);
  g_assert_cmphex (pixel_at (surface, 58), ==, pixel_at (surface, 192));
  g_assert_cmphex (pixel_at (surface, 58), !=, pixel_at (surface, 42));
  g_assert_cmphex (pixel_at (surface, 192), !=, 0);
  g_assert_cmphex (pixel_at (surface, 204), ==, 0);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/stage-bar/proportions", test_proportions);
  return g_test_run ();
}
