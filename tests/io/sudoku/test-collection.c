#include "io/sudoku/collection.h"
#include "io/sudoku/writer.h"
#include "support/sudoku/grids.h"

#include <string.h>

static SudokuCollection *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return sudoku_collection_read_bytes (bytes, NULL, error);
}

/* From an empty grid to a full one, with entries that may be wrong and notes of any kind. */
static SudokuRecord
random_record (GRand *random)
{
  SudokuGrid solved = test_grid_parse (TEST_SUDOKU_SOLVED);
  SudokuGrid full = test_grid_shuffle (&solved, random);
  SudokuRecord record = { 0 };
  int givens = g_rand_int_range (random, 0, 6);
  int entries = g_rand_int_range (random, 0, 6);
  int notes = g_rand_int_range (random, 0, 6);
  int kind = g_rand_int_range (random, 0, 3);

  for (int cell = 0; cell < 81; cell++) {
    SudokuDigits choices[] = { 1U << g_rand_int_range (random, 0, 9),
                               g_rand_int_range (random, 0, 512), SUDOKU_ALL_DIGITS };

    if (g_rand_int_range (random, 0, 5) < givens)
      record.givens.cells[cell] = record.digits.cells[cell] = full.cells[cell];
    else if (g_rand_int_range (random, 0, 5) < entries)
      record.digits.cells[cell] = kind == 0 ? g_rand_int_range (random, 1, 10) : full.cells[cell];
    else if (g_rand_int_range (random, 0, 5) < notes)
      record.notes[cell] = choices[kind];
  }
  return record;
}

static void
check_round_trip (const SudokuRecord *record, SudokuFormat format)
{
  g_autofree char *text = sudoku_write (record, format);
  g_autoptr (GError) error = NULL;
  g_autoptr (SudokuCollection) collection = read_text (text, &error);
  SudokuRecord back = { 0 };

  if (collection != NULL)
    sudoku_collection_get (collection, 0, &back);
  if (collection == NULL || memcmp (&back, record, sizeof back) != 0)
    g_error ("Not read back as written (%s):\n%s", error != NULL ? error->message : "", text);
  g_assert_cmpuint (sudoku_collection_get_length (collection), ==, 1);
  g_assert_cmpuint (sudoku_collection_get_n_problems (collection), ==, 0);
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (int round = 0; round < (g_test_slow () ? 30000 : 800); round++) {
    SudokuRecord record = random_record (random);
    SudokuRecord plain;

    sudoku_record_init (&plain, &record.givens);
    check_round_trip (&plain, SUDOKU_FORMAT_LINE);
    check_round_trip (&plain, SUDOKU_FORMAT_GRID);
    check_round_trip (&record, SUDOKU_FORMAT_PENCIL_MARKS);
    check_round_trip (&record, SUDOKU_FORMAT_SDK);
  }
}

static void
test_written_forms (void)
{
  SudokuGrid givens = test_grid_parse (TEST_SUDOKU_ONE);
  SudokuRecord record;

  sudoku_record_init (&record, &givens);
  record.digits.cells[0] = 8;
  record.notes[1] = 0x25;
  record.notes[2] = 0x20;

  g_autofree char *grid = sudoku_write (&record, SUDOKU_FORMAT_GRID);
  g_autofree char *pencil = sudoku_write (&record, SUDOKU_FORMAT_PENCIL_MARKS);
  g_autofree char *sdk = sudoku_write (&record, SUDOKU_FORMAT_SDK);

  g_assert_true (g_str_has_prefix (grid, "+-------+-------+-------+\n| 8 . . | . . . | . 5 . |\n"));
  g_assert_nonnull (strstr (pencil, "\n| +8 136 6? | . . . | . 5 . |\n| 7  4   .  |"));
  g_assert_nonnull (strstr (sdk, "\n[State]\n8......5.\n"));
  g_assert_nonnull (strstr (sdk, "\n[PencilMarks]\n,136,6,,,,,,\n"));
}

static void
test_titles_and_problems (void)
{
  g_autoptr (SudokuCollection) collection =
    read_text ("Monday & <b>\n" TEST_SUDOKU_ONE "\n" TEST_SUDOKU_ONE "\tbook 7, page 19\n"
               "1" TEST_SUDOKU_ONE "\n" TEST_SUDOKU_ONE "\n",
               NULL);

  g_assert_cmpuint (sudoku_collection_get_length (collection), ==, 3);
  g_assert_cmpstr (sudoku_collection_get_title (collection, 0), ==, "Monday & <b>");
  g_assert_cmpstr (sudoku_collection_get_title (collection, 1), ==, "book 7, page 19");
  g_assert_null (sudoku_collection_get_title (collection, 2));
  g_assert_cmpuint (sudoku_collection_get_n_problems (collection), ==, 1);
  g_assert_cmpstr (sudoku_collection_get_first_problem (collection), ==,
                   "Line 4 has 82 cells, but a puzzle needs 81.");
}

static void
test_no_good_puzzle (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text ("55" TEST_SUDOKU_ONE, NULL));
  g_assert_null (read_text ("55......."
                            "........."
                            "........."
                            "........."
                            "........."
                            "........."
                            "........."
                            "........."
                            ".........",
                            &error));
  g_assert_error (error, SUDOKU_READ_ERROR, SUDOKU_READ_ERROR_DUPLICATE_GIVEN);
}

static void
test_limit (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  if (!g_test_slow ()) {
    g_test_skip ("Slow");
    return;
  }
  for (int i = 0; i <= SUDOKU_COLLECTION_MAX_PUZZLES; i++)
    g_string_append (text, TEST_SUDOKU_ONE "\n");
  g_assert_null (read_text (text->str, &error));
  g_assert_error (error, SUDOKU_READ_ERROR, SUDOKU_READ_ERROR_TOO_MANY);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/collection/round-trip", test_round_trip);
  g_test_add_func ("/sudoku/collection/written-forms", test_written_forms);
  g_test_add_func ("/sudoku/collection/titles-and-problems", test_titles_and_problems);
  g_test_add_func ("/sudoku/collection/no-good-puzzle", test_no_good_puzzle);
  g_test_add_func ("/sudoku/collection/limit", test_limit);
  return g_test_run ();
}
