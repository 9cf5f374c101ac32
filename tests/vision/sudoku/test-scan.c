#include <math.h>

#include "io/sudoku/digit-network.h"
#include "support/sudoku/grids.h"
#include "support/sudoku/picture.h"
#include "vision/sudoku/scan.h"

static const TestView screen = { 900, 700, 0.7 };
static const TestView camera = { 640, 480, 0.68, 6, 0.08, 0.2, 0.5, 0.05, 5 };

static SudokuScan *
scan_sheet (const TestSheet *sheet, const TestView *view)
{
  g_autoptr (Photo) photo = test_sheet_photo (sheet, view, NULL);

  return sudoku_scan_find (sudoku_digit_network (), photo);
}

/* Returns the number of doubts. */
static int
assert_shows (const SudokuScan *scan, const TestSheet *sheet)
{
  char read[SUDOKU_CELLS + 1], drawn[SUDOKU_CELLS + 1];
  SudokuGrid digits = sheet->givens;
  int doubts = 0;

  g_assert_nonnull (scan);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    digits.cells[cell] += sheet->entries.cells[cell];
    doubts += scan->doubtful[cell];
  }
  sudoku_grid_to_line (&scan->digits, read);
  sudoku_grid_to_line (&digits, drawn);
  g_assert_cmpstr (read, ==, drawn);
  sudoku_grid_to_line (&scan->givens, read);
  sudoku_grid_to_line (&sheet->givens, drawn);
  g_assert_cmpstr (read, ==, drawn);
  return doubts;
}

static int
assert_reads (const TestSheet *sheet, const TestView *view)
{
  g_autoptr (SudokuScan) scan = scan_sheet (sheet, view);

  return assert_shows (scan, sheet);
}

static void
test_photos (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  TestSheet sheet = test_sheet_plain ();
  TestView view = camera;
  PhotoGrid corners;

  sheet.paper = 0xd8d0c0;
  for (int i = 0; i < 12; i++) {
    sheet.givens = test_grid_shuffle (&sheet.givens, random);
    sheet.given_font = i % 2 == 0 ? "Cantarell Bold" : "Noto Serif CJK SC";
    view.angle = 31 * i;
    view.slant = g_rand_double_range (random, -0.12, 0.12);
    view.bend = g_rand_double_range (random, -0.3, 0.3);

    g_autoptr (Photo) photo = test_sheet_photo (&sheet, &view, &corners);
    g_autoptr (SudokuScan) scan = sudoku_scan_find (sudoku_digit_network (), photo);
    assert_shows (scan, &sheet);
    for (int j = 0; j < PHOTO_GRID_CORNERS; j++)
      g_assert_cmpfloat (hypot (scan->corners.corner[j].x - corners.corner[j].x,
                                scan->corners.corner[j].y - corners.corner[j].y),
                         <, 12); /* a third of a cell */
  }
}

static void
test_typed_entries (void)
{
  /* Paper, line, given, entry. */
  static const guint32 themes[][4] = {
    { 0xffffff, 0x303030, 0x101010, 0x2050d0 }, { 0x202428, 0x707880, 0xf0f0f0, 0x60b0ff },
    { 0x303030, 0x000000, 0xffffff, 0xffc040 }, { 0xffffff, 0x303030, 0x2040c0, 0x000000 },
    { 0xfff8e0, 0xd0c8b0, 0x000000, 0x808080 },
  };
  TestSheet sheet = test_sheet_plain ();

  for (gsize i = 0; i < G_N_ELEMENTS (themes); i++) {
    test_sheet_play (&sheet, 5 - (int) i);
    sheet.paper = themes[i][0];
    sheet.line = themes[i][1];
    sheet.given = themes[i][2];
    sheet.entry = themes[i][3];
    g_assert_cmpint (assert_reads (&sheet, &screen), ==, 0);
  }
}

static void
test_entries_of_like_colour (void)
{
  TestSheet sheet = test_sheet_plain ();

  test_sheet_play (&sheet, 3);
  sheet.entry = sheet.given;
  sheet.given_font = "Cantarell Bold";
  assert_reads (&sheet, &screen);

  sheet.given_font = sheet.entry_font;
  sheet.given_paper = 0xd8d8d8;
  assert_reads (&sheet, &screen);

  sheet.given_paper = 0;
  sheet.entry = 0x404040;
  assert_reads (&sheet, &screen);
}

/* Every digit is right, and so is every given that is not doubted. Returns the number of doubts. */
static int
assert_doubts_what_is_wrong (const TestSheet *sheet, const TestView *view)
{
  g_autoptr (SudokuScan) scan = scan_sheet (sheet, view);
  int doubts = 0;

  g_assert_nonnull (scan);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    g_assert_cmpint (scan->digits.cells[cell], ==,
                     sheet->givens.cells[cell] + sheet->entries.cells[cell]);
    g_assert_true (scan->doubtful[cell] || scan->givens.cells[cell] == sheet->givens.cells[cell]);
    doubts += scan->doubtful[cell];
  }
  return doubts;
}

static void
test_shade_under_a_gradient (void)
{
  TestSheet sheet = test_sheet_plain ();
  TestView view = screen;

  test_sheet_play (&sheet, 9);
  sheet.entry = sheet.given;
  sheet.given_paper = 0xf0d890;
  view.shade = 0.35;
  g_assert_cmpint (assert_doubts_what_is_wrong (&sheet, &view), <=, 7);
}

/* Three givens are marked as for a clash, and the puzzle has one solution even without them. */
static void
test_highlighted_givens (void)
{
  TestSheet sheet = test_sheet_plain ();

  test_sheet_play (&sheet, 2);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    sheet.givens.cells[cell] += sheet.entries.cells[cell];
  sheet.entries = (SudokuGrid){ { 0 } };
  for (int cell = 0, n = 0; cell < SUDOKU_CELLS && n < 3; cell++)
    n += sheet.highlighted[cell] = sheet.givens.cells[cell] == 8;
  g_assert_cmpint (assert_doubts_what_is_wrong (&sheet, &screen), ==, 3);
}

static void
test_handwriting (void)
{
  TestSheet sheet = test_sheet_plain ();

  test_sheet_play (&sheet, 2);
  sheet.given_font = "Cantarell Bold";
  sheet.entry_font = NULL;
  sheet.entry = 0x505058;
  assert_reads (&sheet, &camera);
}

static void
test_wrong_entries_stay (void)
{
  TestSheet sheet = test_sheet_plain ();

  test_sheet_play (&sheet, 3);
  sheet.entries.cells[0] = 3; /* for 8 */
  sheet.entries.cells[2] = 5; /* for 6; it clashes with a given */
  assert_reads (&sheet, &screen);
  sheet.entry_font = NULL;
  assert_reads (&sheet, &camera);
}

static void
test_marks (void)
{
  TestSheet sheet = test_sheet_plain ();
  int n_read = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (sheet.givens.cells[cell] == 0)
      sheet.marks[cell] = sudoku_grid_allowed (&sheet.givens, cell);
  sheet.marks[0] = sudoku_digit_bit (5); /* alone in the middle, like a digit */

  g_autoptr (SudokuScan) scan = scan_sheet (&sheet, &screen);
  assert_shows (scan, &sheet);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (scan->marks[cell] != 0) {
      g_assert_cmphex (scan->marks[cell], ==, sheet.marks[cell]);
      n_read++;
    }
  g_assert_cmpint (n_read, >=, 45);
}

static void
test_unclear_marks (void)
{
  TestSheet sheet = test_sheet_plain ();
  g_autoptr (SudokuScan) bare = scan_sheet (&sheet, &camera);

  g_assert_false (bare->lacks_marks);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (sheet.givens.cells[cell] == 0)
      sheet.marks[cell] = sudoku_grid_allowed (&sheet.givens, cell);

  g_autoptr (SudokuScan) marked = scan_sheet (&sheet, &camera);
  g_assert_true (marked->lacks_marks);
}

static void
test_corners_by_hand (void)
{
  const TestSheet sheet = test_sheet_plain ();
  PhotoGrid corners, dragged;
  g_autoptr (Photo) photo = test_sheet_photo (&sheet, &camera, &corners);

  for (int i = 0; i < PHOTO_GRID_CORNERS; i++)
    dragged.corner[(i + 1) % PHOTO_GRID_CORNERS] =
      (PhotoPoint){ corners.corner[i].x + 3 * i - 5, corners.corner[i].y + 7 - 4 * i };

  g_autoptr (SudokuScan) scan = sudoku_scan_at (sudoku_digit_network (), photo, &dragged);
  assert_shows (scan, &sheet);

  /* The straightened picture is upright, and has the grid's corners as its own. */
  const double side = scan->straight->width;
  const PhotoGrid whole = { { { 0, 0 }, { side, 0 }, { side, side }, { 0, side } } };
  g_autoptr (SudokuScan) again = sudoku_scan_at (sudoku_digit_network (), scan->straight, &whole);
  assert_shows (again, &sheet);
  g_assert_cmpfloat (hypot (again->corners.corner[0].x, again->corners.corner[0].y), <, 8);
}

static void
test_corners_on_noise (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (Photo) photo = photo_new (200, 200);
  const PhotoGrid corners = photo_grid_centred (photo);

  for (int i = 0; i < 3 * photo->width * photo->height; i++)
    photo->rgb[i] = g_rand_int_range (random, 0, 256);
  g_assert_null (sudoku_scan_at (sudoku_digit_network (), photo, &corners));
}

static void
test_no_sudoku (void)
{
  static const int other_sizes[] = { 1, 4, 6, 12, 16 };
  TestSheet sheet = test_sheet_plain ();

  for (gsize i = 0; i < G_N_ELEMENTS (other_sizes); i++) {
    sheet.cells = other_sizes[i];
    g_assert_null (scan_sheet (&sheet, &screen));
  }
  sheet.cells = SUDOKU_SIZE;
  g_assert_null (scan_sheet (&sheet, &(TestView){ 1, 1, 1 }));
  g_assert_null (scan_sheet (&sheet, &(TestView){ 1024, 2, 1 }));
  sheet.given = sheet.given_paper = 0x010101; /* a crossword */
  g_assert_null (scan_sheet (&sheet, &camera));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/scan/photos", test_photos);
  g_test_add_func ("/sudoku/scan/typed-entries", test_typed_entries);
  g_test_add_func ("/sudoku/scan/entries-of-like-colour", test_entries_of_like_colour);
  g_test_add_func ("/sudoku/scan/shade-under-a-gradient", test_shade_under_a_gradient);
  g_test_add_func ("/sudoku/scan/highlighted-givens", test_highlighted_givens);
  g_test_add_func ("/sudoku/scan/handwriting", test_handwriting);
  g_test_add_func ("/sudoku/scan/wrong-entries-stay", test_wrong_entries_stay);
  g_test_add_func ("/sudoku/scan/marks", test_marks);
  g_test_add_func ("/sudoku/scan/corners-by-hand", test_corners_by_hand);
  g_test_add_func ("/sudoku/scan/unclear-marks", test_unclear_marks);
  g_test_add_func ("/sudoku/scan/corners-on-noise", test_corners_on_noise);
  g_test_add_func ("/sudoku/scan/no-sudoku", test_no_sudoku);
  return g_test_run ();
}
