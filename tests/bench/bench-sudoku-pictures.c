/* How well the public pictures are read, and what a photo costs. The large
 * photo is made in another process, so that making it counts for neither time nor memory. */
#include "io/photo/load.h"
#include "io/sudoku/digit-network.h"
#include "support/cube/camera.h"
#include "support/data.h"
#include "support/measure.h"
#include "support/scratch.h"
#include "support/sudoku/picture.h"
#include "vision/sudoku/scan.h"

/* The columns of truth.tsv. */
enum {
  FILE_NAME,
  KIND,
  GIVENS,
  DIGITS,
  LOOK_DIFFERENT,
};

typedef struct {
  int pictures, digits_right, givens_right;
  int entries, entries_right;
  int silent; /* pictures with a wrong cell and no doubt */
  int wrong_cells, wrong_cells_doubted;
  int right, right_and_sure;
} Tally;

static SudokuScan *
scan_path (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (Photo) photo = photo_load_file (file, NULL, &error);

  g_assert_no_error (error);
  return sudoku_scan_find (sudoku_digit_network (), photo);
}

static void
tally_add (Tally *tally, const SudokuScan *scan, char *const *truth)
{
  const gboolean can_tell = g_str_equal (truth[LOOK_DIFFERENT], "yes");
  int wrong_digits = scan == NULL, wrong_givens = scan == NULL, doubts = scan == NULL;
  SudokuGrid givens, digits;

  sudoku_grid_from_line (&givens, truth[GIVENS]);
  sudoku_grid_from_line (&digits, truth[DIGITS]);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    const gboolean is_entry = digits.cells[cell] != givens.cells[cell];

    tally->entries += is_entry;
    if (scan == NULL)
      continue;

    const gboolean bad_digit = scan->digits.cells[cell] != digits.cells[cell];
    const gboolean bad_given = can_tell && scan->givens.cells[cell] != givens.cells[cell];
    wrong_digits += bad_digit;
    wrong_givens += bad_given;
    doubts += scan->doubtful[cell];
    tally->entries_right += is_entry && !bad_digit;
    tally->wrong_cells += bad_digit || bad_given;
    tally->wrong_cells_doubted += (bad_digit || bad_given) && scan->doubtful[cell];
  }
  tally->pictures++;
  tally->digits_right += wrong_digits == 0;
  tally->givens_right += wrong_givens == 0;
  tally->silent += wrong_digits + wrong_givens > 0 && doubts == 0;
  tally->right += wrong_digits + wrong_givens == 0;
  tally->right_and_sure += wrong_digits + wrong_givens + doubts == 0;
}

static void
report_share (const char *what, int part, int whole, double target)
{
  g_autofree char *row = g_strdup_printf ("%s, %d of %d", what, part, whole);
  const double share = 100.0 * part / MAX (whole, 1);

  if (target > 0)
    measure_at_least (row, share, target, "%");
  else
    measure_report (row, share, "%");
}

static void
measure_public_pictures (void)
{
  g_auto (GStrv) lines = test_public_lines ("sudoku/pictures/truth.tsv");
  g_autofree char *folder = test_public_path ("sudoku/pictures");
  Tally news = { 0 }, other = { 0 }, hand = { 0 }, all = { 0 };

  if (lines == NULL)
    return;
  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) truth = g_strsplit (*line, "\t", -1);
    g_autofree char *path = g_build_filename (folder, truth[FILE_NAME], NULL);
    g_autoptr (SudokuScan) scan = scan_path (path);

    tally_add (&all, scan, truth);
    tally_add (g_str_equal (truth[KIND], "newspaper") ? &news
               : g_str_equal (truth[KIND], "hand")    ? &hand
                                                      : &other,
               scan, truth);
  }
  report_share ("Newspapers, every digit", news.digits_right, news.pictures, 97);
  report_share ("Screens and prints, every digit", other.digits_right, other.pictures, 90);
  report_share ("Screens and prints, the givens", other.givens_right, other.pictures, 0);
  report_share ("With handwriting, the givens", hand.givens_right, hand.pictures, 75);
  report_share ("Written digits", hand.entries_right, hand.entries, 90);
  measure_at_most ("Wrong readings with no doubt", all.silent, 0, "pictures");
  report_share ("Wrong cells that are doubted", all.wrong_cells_doubted, all.wrong_cells, 0);
  report_share ("Right readings with no doubt", all.right_and_sure, all.right, 0);
}

int
main (int argc, char **argv)
{
  const TestSheet sheet = test_sheet_plain ();

  if (argc == 2) {
    const TestView view = { 4000, 3000, 0.7, 8, 0.08, 0.2, 0.4, 0, 8 };
    g_autoptr (Photo) photo = test_sheet_photo (&sheet, &view, NULL);

    test_photo_save (photo, argv[1], "jpeg");
    return 0;
  }

  g_autofree char *path = g_build_filename (test_scratch_folder (), "large.jpg", NULL);
  const char *maker[] = { argv[0], path, NULL };
  g_assert_true (g_spawn_sync (NULL, (char **) maker, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL,
                               NULL, NULL));

  const double began = measure_cpu_seconds ();
  g_autoptr (SudokuScan) scan = scan_path (path);
  measure_at_most ("A photo of 12 megapixels", measure_cpu_seconds () - began, 1, "s");
  measure_at_most ("Memory for it", measure_peak_megabytes (), 200, "MB");
  g_assert_true (scan != NULL && sudoku_grid_equal (&scan->givens, &sheet.givens));

  measure_public_pictures ();
  return measure_exit_status ();
}
