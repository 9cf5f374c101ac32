#include <math.h>
#include <string.h>

#include "paint/sudoku/figures.h"
#include "paint/sudoku/painter.h"
#include "solver/sudoku/logic/example.h"
#include "support/sudoku/puzzles.h"

#define SIDE 480

typedef cairo_surface_t Image;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Image, cairo_surface_destroy)

static Image *
render (const SudokuScene *scene, const Palette *palette, int scale)
{
  Image *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE * scale, SIDE * scale);

  cairo_surface_set_device_scale (image, scale, scale);
  cairo_t *cr = cairo_create (image);
  sudoku_paint (cr, SIDE, SIDE, palette, scene);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static guint32
pixel_at (Image *image, int x, int y)
{
  guint32 pixel;

  memcpy (&pixel,
          cairo_image_surface_get_data (image) + y * cairo_image_surface_get_stride (image) + x * 4,
          sizeof pixel);
  return pixel;
}

static gboolean
is_near (guint32 pixel, PaintColour colour)
{
  return fabs ((pixel >> 16 & 0xff) / 255.0 - colour.red) +
           fabs ((pixel >> 8 & 0xff) / 255.0 - colour.green) +
           fabs ((pixel & 0xff) / 255.0 - colour.blue) <
         0.2;
}

static int
count_colour (Image *image, PaintRect rect, PaintColour colour)
{
  int count = 0;

  for (int y = (int) rect.y; y < rect.y + rect.height; y++) {
    for (int x = (int) rect.x; x < rect.x + rect.width; x++)
      count += is_near (pixel_at (image, x, y), colour);
  }
  return count;
}

static SudokuScene
scene_of (const char *givens_line, const char *digits_line)
{
  SudokuGrid givens, digits;
  SudokuScene scene;

  sudoku_grid_from_line (&givens, givens_line);
  sudoku_grid_from_line (&digits, digits_line);
  sudoku_scene_init (&scene, &givens, &digits);
  return scene;
}

static void
test_hit_testing (void)
{
  SudokuLayout layout = sudoku_layout_fit (731, 405, TRUE, 1);

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
      PaintPoint note = sudoku_layout_note (&layout, cell, digit);

      g_assert_true (paint_rect_contains ((PaintRect){ 0, 0, 731, 405 }, note));
      g_assert_cmpint (sudoku_layout_cell_at (&layout, note), ==, cell);
      g_assert_cmpint (sudoku_layout_note_at (&layout, note), ==, digit);
    }
  }
  g_assert_cmpint (sudoku_layout_cell_at (&layout, (PaintPoint){ layout.x - 0.5, 200 }), ==, -1);
  g_assert_cmpint (sudoku_layout_cell_at (&layout, (PaintPoint){ 730, 200 }), ==, -1);
}

/* Across a blank grid there are three colours and no blur: surface, thin lines and thick ones. */
static void
test_lines_are_sharp (void)
{
  SudokuScene scene = scene_of (TEST_BLANK, TEST_BLANK);

  for (int scale = 1; scale <= 2; scale++) {
    g_autoptr (Image) image = render (&scene, palette_get (FALSE, FALSE), scale);
    g_autoptr (GHashTable) colours = g_hash_table_new (NULL, NULL);

    for (int x = 0; x < SIDE * scale; x++) {
      if (pixel_at (image, x, SIDE * scale / 2) != 0)
        g_hash_table_add (colours, GUINT_TO_POINTER (pixel_at (image, x, SIDE * scale / 2)));
    }
    g_assert_cmpuint (g_hash_table_size (colours), ==, 3);
  }
}

/* Whether it is written large or, beside another mark, small. */
static void
test_guess_is_not_green (void)
{
  const Palette *palette = palette_get (FALSE, FALSE);
  const PaintRect all = { 0, 0, SIDE, SIDE };

  for (int small = 0; small <= 1; small++) {
    SudokuScene scene = scene_of (TEST_BLANK, TEST_BLANK);

    scene.marks.candidates[40][4] = SUDOKU_MARK_PLACED;
    scene.marks.candidates[40][0] = small ? SUDOKU_MARK_PATTERN : SUDOKU_MARK_NONE;
    g_autoptr (Image) sure = render (&scene, palette, 1);
    sudoku_cells_add (&scene.tentative, 40);
    g_autoptr (Image) guessed = render (&scene, palette, 1);

    g_assert_cmpint (count_colour (sure, all, palette->placed), >, 0);
    g_assert_cmpint (count_colour (guessed, all, palette->placed), ==, 0);
    g_assert_cmpint (count_colour (guessed, all, palette->accent), >, 0);
  }
}

static void
test_givens_and_entries_differ (void)
{
  SudokuScene scene = scene_of (TEST_EASY, TEST_SOLUTION);
  SudokuLayout layout = sudoku_layout_fit (SIDE, SIDE, FALSE, 1);

  for (int style = 0; style < 4; style++) {
    const Palette *palette = palette_get (style & 1, style & 2);
    g_autoptr (Image) image = render (&scene, palette, 1);

    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
      PaintRect inside = paint_rect_inset (sudoku_layout_cell (&layout, cell), 5);
      int ink = count_colour (image, inside, palette->ink);
      int slate = count_colour (image, inside, palette->entry);

      g_assert_cmpint (ink > slate, ==, TEST_EASY[cell] != '.');
      g_assert_cmpint (MAX (ink, slate), >, 15);
    }
  }
}

static void
test_pause_hides_the_digits (void)
{
  SudokuScene scenes[] = { scene_of (TEST_EASY, TEST_SOLUTION), scene_of (TEST_HARD, TEST_HARD) };

  scenes[0].veiled = scenes[1].veiled = TRUE;

  g_autoptr (Image) one = render (&scenes[0], palette_get (FALSE, FALSE), 1);
  g_autoptr (Image) other = render (&scenes[1], palette_get (FALSE, FALSE), 1);
  g_assert_cmpmem (cairo_image_surface_get_data (one), SIDE * SIDE * 4,
                   cairo_image_surface_get_data (other), SIDE * SIDE * 4);
}

/* Green where a step places, red where it removes, and neither anywhere else. */
static void
test_every_technique (void)
{
  const Palette *palette = palette_get (FALSE, FALSE);
  SudokuLayout layout = sudoku_layout_fit (SIDE, SIDE, TRUE, 1);

  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++) {
    SudokuPosition position;
    g_autoptr (SudokuStep) step = sudoku_technique_example (technique, &position);
    SudokuScene scene;

    g_test_message ("%s", sudoku_technique_id (technique));
    sudoku_scene_init_step (&scene, &position, step, 0, technique % 2);

    g_autoptr (Image) image = render (&scene, palette, 1);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
      PaintRect inside = paint_rect_inset (sudoku_layout_cell (&layout, cell), 4);
      gboolean placed = step->placement.digit != 0 && step->placement.cell == cell;

      g_assert_cmpint (count_colour (image, inside, palette->placed) > 5, ==, placed);
      if (step->placement.digit == 0 && scene.marks.cells[cell] != SUDOKU_CELL_BROKEN)
        g_assert_cmpint (count_colour (image, inside, palette->removed) > 5, ==,
                         step->eliminations[cell] != 0);
    }
  }
}

static int
count_noted_cells (SudokuTechnique technique, gboolean by_eye)
{
  SudokuPosition position;
  g_autoptr (SudokuStep) step = sudoku_technique_example (technique, &position);
  g_autoptr (Figure) figure = sudoku_figure_new_step (&position, step, by_eye);
  const SudokuScene *scene = figure->scene;
  int count = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    count += scene->notes[cell] != 0 && cell != step->placement.cell;
  return count;
}

static void
test_by_eye (void)
{
  g_assert_cmpint (count_noted_cells (SUDOKU_HIDDEN_SINGLE, TRUE), ==, 0);
  g_assert_cmpint (count_noted_cells (SUDOKU_HIDDEN_SINGLE, FALSE), >, 0);
  g_assert_cmpint (count_noted_cells (SUDOKU_NAKED_PAIR, TRUE), >=, 3);
  g_assert_cmpint (count_noted_cells (SUDOKU_NAKED_PAIR, TRUE), <,
                   count_noted_cells (SUDOKU_NAKED_PAIR, FALSE));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/painter/hit-testing", test_hit_testing);
  g_test_add_func ("/sudoku/painter/lines-are-sharp", test_lines_are_sharp);
  g_test_add_func ("/sudoku/painter/guess-is-not-green", test_guess_is_not_green);
  g_test_add_func ("/sudoku/painter/givens-and-entries-differ", test_givens_and_entries_differ);
  g_test_add_func ("/sudoku/painter/pause-hides-the-digits", test_pause_hides_the_digits);
  g_test_add_func ("/sudoku/painter/every-technique", test_every_technique);
  g_test_add_func ("/sudoku/painter/by-eye", test_by_eye);
  return g_test_run ();
}
