#include "support/sudoku/picture.h"

#include <math.h>
#include <pango/pangocairo.h>

#include "support/sudoku/grids.h"

enum {
  GRID = 540, /* pixels of the flat page */
  MARGIN = 120,
  PAGE = GRID + 2 * MARGIN,
};

TestSheet
test_sheet_plain (void)
{
  return (TestSheet){
    .givens = test_grid_parse (TEST_SUDOKU_ONE),
    .given_font = "Cantarell",
    .entry_font = "Cantarell",
    .paper = 0xffffff,
    .line = 0x303030,
    .given = 0x101010,
    .entry = 0x2050d0,
    .cells = SUDOKU_SIZE,
  };
}

void
test_sheet_play (TestSheet *sheet, int step)
{
  const SudokuGrid solution = test_grid_parse (TEST_SUDOKU_SOLVED);

  for (int cell = 0, empty = 0; cell < SUDOKU_CELLS; cell++)
    if (sheet->givens.cells[cell] == 0 && empty++ % step == 0)
      sheet->entries.cells[cell] = solution.cells[cell];
}

static void
use_colour (cairo_t *cr, guint32 colour)
{
  cairo_set_source_rgb (cr, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0,
                        (colour & 255) / 255.0);
}

static void
show_centred (cairo_t *cr, const char *font, const char *text, double x, double y, double size)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) description = pango_font_description_from_string (font);
  PangoRectangle ink;

  pango_font_description_set_absolute_size (description, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, description);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, x - ink.x - ink.width / 2.0, y - ink.y - ink.height / 2.0);
  pango_cairo_show_layout (cr, layout);
}

/* One stroke: a start, then Bézier curves, as "xy" on a lattice of 0 to 9. */
static void
write_digit (cairo_t *cr, int digit, double x, double y, double side)
{
  static const char *const strokes[] = {
    "33 42 51 60 63 56 59",          "12 30 90 65 47 28 19 38 58 89",
    "11 70 92 44 94 99 18",          "40 33 25 16 46 76 96 66 66 66 66 62 62 65 67 69",
    "80 50 40 30 32 23 24 93 99 18", "70 21 06 49 99 93 26",
    "11 41 60 80 63 56 39",          "71 20 02 55 99 19 26 45 82 71",
    "71 20 04 44 64 72 71 75 67 59",
  };
  const char *path = strokes[digit - 1];
  const int length = 2 * ((int) strlen (path) + 1) / 3;
  double p[32] = { 0 };

  for (int i = 0; i < length; i += 2, path += 3) {
    p[i + 1] = y + (path[1] - '4') * side * 0.065;
    p[i] = x + (path[0] - '4') * side * 0.05 - 0.15 * (p[i + 1] - y);
  }
  cairo_move_to (cr, p[0], p[1]);
  for (int i = 2; i + 6 <= length; i += 6)
    cairo_curve_to (cr, p[i], p[i + 1], p[i + 2], p[i + 3], p[i + 4], p[i + 5]);
  cairo_set_line_width (cr, side / 24);
  cairo_stroke (cr);
}

static void
draw_cell (cairo_t *cr, const TestSheet *sheet, int cell, double x, double y, double side)
{
  const int given = sheet->givens.cells[cell], entry = sheet->entries.cells[cell];
  const gboolean is_highlighted = sheet->highlighted[cell];

  if (is_highlighted || (given != 0 && sheet->given_paper != 0)) {
    use_colour (cr, is_highlighted ? 0x801818 : sheet->given_paper);
    cairo_rectangle (cr, x - side / 2, y - side / 2, side, side);
    cairo_fill (cr);
  }
  use_colour (cr, is_highlighted ? 0xffffff : given != 0 ? sheet->given : sheet->entry);
  if (entry != 0 && sheet->entry_font == NULL)
    write_digit (cr, entry, x, y, side);
  else if (given + entry != 0)
    show_centred (cr, given != 0 ? sheet->given_font : sheet->entry_font,
                  (char[]){ '0' + given + entry, '\0' }, x, y, 0.7 * side);
  for (int i = 0; i < SUDOKU_SIZE; i++) {
    const int column = i % 3 - 1, row = i / 3 - 1;

    if (sudoku_digits_has (sheet->marks[cell], i + 1))
      show_centred (cr, "Cantarell", (char[]){ '1' + i, '\0' }, x + 0.29 * side * column,
                    y + 0.29 * side * row, 0.28 * side);
  }
}

static cairo_surface_t *
draw_page (const TestSheet *sheet, double scale)
{
  cairo_surface_t *page =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (PAGE * scale), (int) (PAGE * scale));
  cairo_t *cr = cairo_create (page);
  const double side = (double) GRID / sheet->cells;

  cairo_scale (cr, scale, scale);
  use_colour (cr, sheet->paper);
  cairo_paint (cr);
  cairo_translate (cr, MARGIN, MARGIN);
  for (int row = 0; row < sheet->cells; row++)
    for (int column = 0; column < sheet->cells; column++)
      draw_cell (cr, sheet, (row * sheet->cells + column) % SUDOKU_CELLS, (column + 0.5) * side,
                 (row + 0.5) * side, side);

  use_colour (cr, sheet->line);
  show_centred (cr, "Cantarell Bold", "Puzzle 4187, medium", GRID / 2.0, -40, 36);
  show_centred (cr, "Cantarell", "1  2  3  4  5  6  7  8  9", GRID / 2.0, GRID + 50, 48);
  for (int i = 0; i <= sheet->cells; i++) {
    cairo_set_line_width (cr, i % (int) ceil (sqrt (sheet->cells)) == 0 ? 4 : 1.5);
    cairo_move_to (cr, i * side, 0);
    cairo_rel_line_to (cr, 0, GRID);
    cairo_move_to (cr, 0, i * side);
    cairo_rel_line_to (cr, GRID, 0);
    cairo_stroke (cr);
  }
  cairo_destroy (cr);
  cairo_surface_flush (page);
  return page;
}

Photo *
test_sheet_photo (const TestSheet *sheet, const TestView *view, PhotoGrid *corners)
{
  const double half = view->size * MIN (view->width, view->height) / 2;
  const double cosine = cos (view->angle * G_PI / 180), sine = sin (view->angle * G_PI / 180);
  /* A page that is drawn small and enlarged comes out blurred. */
  const double scale = MIN (2 * half, SUDOKU_SIZE / MAX (view->blur, 0.01)) / GRID;
  cairo_surface_t *page = draw_page (sheet, scale);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (page);
  const int side = cairo_image_surface_get_width (page);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  Photo *photo = photo_new (view->width, view->height);
  guint8 *level = photo->rgb;

  for (int y = 0; y < view->height; y++)
    for (int x = 0; x < view->width; x++) {
      const double dx = (x - view->width / 2.0) / half, dy = (y - view->height / 2.0) / half;
      const double down = dy * cosine - dx * sine, depth = MAX (1 + view->slant * down, 0.1);
      const double u = (dx * cosine + dy * sine) / depth;
      const double v = down / depth + view->bend / 4.5 * (1 - u * u);
      const PhotoBlend blend = photo_blend_at (
        side, side, (PhotoPoint){ scale * (PAGE + u * GRID) / 2, scale * (PAGE + v * GRID) / 2 });
      const double light = 1 - view->shade * x / view->width;
      const int noise = g_rand_int_range (random, -view->noise, view->noise + 1);

      for (int shift = 16; shift >= 0; shift -= 8) {
        double sum = 0.5 + noise;

        for (int i = 0; i < 4; i++)
          sum += light * blend.share[i] * (pixels[blend.pixel[i]] >> shift & 255);
        *level++ = (guint8) CLAMP (sum, 0, 255);
      }
    }
  for (int i = 0; i < PHOTO_GRID_CORNERS && corners != NULL; i++) {
    const PhotoPoint own = photo_grid_own_corner (i);
    const double reach = half / (1.5 - view->slant * own.y);

    corners->corner[i] =
      (PhotoPoint){ view->width / 2.0 + reach * (own.x * cosine - own.y * sine),
                    view->height / 2.0 + reach * (own.x * sine + own.y * cosine) };
  }
  cairo_surface_destroy (page);
  return photo;
}
