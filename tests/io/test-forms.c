/* What other applications write: read right, or refused by its name. */
#include "io/cube/reader.h"
#include "io/cube/writer.h"
#include "io/form-reader.h"
#include "io/sudoku/collection.h"
#include "io/sudoku/reader.h"
#include "solver/cube/entry/check.h"
#include "support/data.h"
#include "support/sudoku/grids.h"

#define MOVES "R U2 F' L D B2 R' U F2"

/* Each gives the puzzles with spaces between them, and "!" before an error or a note. */
typedef char *(*ReadAll) (GBytes *text);

static char *
read_sudokus (GBytes *text)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (text);
  g_autoptr (SudokuReader) reader = sudoku_reader_new (stream);
  GString *all = g_string_new (NULL);

  for (;;) {
    g_autoptr (GError) error = NULL;
    char line[SUDOKU_CELLS + 1];
    SudokuRecord record;

    if (sudoku_reader_next (reader, &record, NULL, &error)) {
      sudoku_grid_to_line (&record.givens, line);
      g_string_append_printf (all, " %s", line);
    } else if (error != NULL) {
      g_string_append_printf (all, " !%s", error->message);
    } else {
      return g_strchug (g_string_free (all, FALSE));
    }
  }
}

static char *
read_cubes (GBytes *text)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (text);
  g_autoptr (CubeReader) reader = cube_reader_new (stream);
  GString *all = g_string_new (NULL);

  for (;;) {
    g_autoptr (GError) error = NULL;
    g_auto (CubeReading) reading = { 0 };

    if (!cube_reader_next (reader, &reading, NULL, &error) && error == NULL)
      return g_strchug (g_string_free (all, FALSE));

    g_autofree char *faces = error == NULL ? cube_write_faces (&reading.cube) : NULL;

    if (error == NULL && cube_is_solvable (&reading.cube))
      g_string_append_printf (all, " %s", faces);
    else
      g_string_append_printf (all, " !%s", error != NULL ? error->message : reading.note);
  }
}

static GBytes *
load (const char *puzzle, const char *name)
{
  g_autofree char *relative = g_build_filename (puzzle, "reported", name, NULL);
  g_autofree char *path = test_data_path (relative);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

/* The window finds a text's page by the probes, and takes the first cube of several. */
static void
check_as_opened (ReadAll read_all, GBytes *text, const char *expected)
{
  g_auto (CubeReading) reading = { 0 };

  g_assert_cmpint (sudoku_text_probe (text), ==, read_all == read_sudokus);
  g_assert_cmpint (cube_text_probe (text) && cube_text_read (text, &reading, NULL), ==,
                   read_all == read_cubes);
  if (read_all == read_cubes) {
    g_autofree char *faces = cube_write_faces (&reading.cube);

    g_assert_true (g_str_has_prefix (expected, faces));
  }
}

static void
check_samples (const char *puzzle, ReadAll read_all)
{
  g_autofree char *table = g_build_filename (puzzle, "reported", "expected.tsv", NULL);
  g_auto (GStrv) rows = test_data_lines (table);

  for (char **row = rows; *row != NULL; row++) {
    g_auto (GStrv) fields = g_strsplit (*row, "\t", -1);
    g_autoptr (GBytes) text = load (puzzle, fields[0]);
    g_autofree char *found = read_all (text);

    g_test_message ("%s", fields[0]);
    if (g_str_equal (fields[1], "read")) {
      g_assert_cmpstr (found, ==, fields[2]);
      check_as_opened (read_all, text, fields[2]);
    } else if (*found != '!') {
      g_assert_cmpstr (found, ==, fields[2]);
    }
  }
}

static void
test_samples (void)
{
  check_samples ("sudoku", read_sudokus);
  check_samples ("cube", read_cubes);
}

static void
assert_matches (const char *pattern, const char *found)
{
  if (!g_pattern_match_simple (pattern, found))
    g_assert_cmpstr (found, ==, pattern);
}

static char *
read_text (ReadAll read_all, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return read_all (bytes);
}

static void
test_refusals_name_the_cause (void)
{
  static const char *const samples[][3] = {
    { "sudoku", "sudoku-x-link.txt", "!*diagonal (X)*" },
    { "sudoku", "solo-x.txt", "!*diagonal (X)*" },
    { "sudoku", "solo-killer.txt", "!*killer*" },
    { "sudoku", "four-by-four.txt", "!*4×4*" },
    { "sudoku", "triples-bare.txt", "!*triples*" },
    { "cube", "digits-unknown-order.txt", "!*another order*" },
  };
  static const struct {
    ReadAll read_all;
    const char *text, *pattern;
  } texts[] = {
    { read_sudokus, "0 3 0 0\n0 0 0 1\n2 0 0 0\n0 0 4 0\n", "!*4×4*" },
    { read_sudokus,
      "{\"boards\":[{\"initialBoard\":\"" TEST_SUDOKU_ONE
      "\",\n\"solvedBoard\":\"" TEST_SUDOKU_SOLVED "\"}",
      "!Line 1: This JSON is damaged or cut short, so none of it was read." },
    { read_sudokus,
      "{\n\"name\":\"cut,\n\"boards\":[\n{\"initialBoard\":\"" TEST_SUDOKU_ONE "\"}\n]}",
      "!Line 1: This JSON is damaged or cut short, so none of it was read." },
    { read_sudokus, "{id:'a',cs:50,ce:[[,,{v:3}]]}", "!*SudokuPad’s own zipped form*" },
    { read_sudokus, "100% https://example.org/?t=%D6%D0&p=%5B" TEST_SUDOKU_ONE "%5D",
      TEST_SUDOKU_ONE },
    { read_sudokus, "{\n\"uid\":1,\n\"currentBoard\":\"" TEST_SUDOKU_ONE "\"\n}\n]}",
      "!*damaged*short." },
    { read_sudokus, "\"uid\":1,\"currentBoard\":\"" TEST_SUDOKU_ONE "\"}]}", "!*damaged*short." },
    { read_sudokus, "9x9:" TEST_SUDOKU_SOLVED, TEST_SUDOKU_SOLVED },
    { read_sudokus, "62.5.3......5...3..6..2....3463.6...", "!*6×6*" },
    { read_sudokus, "[{\"p\":\"" TEST_SUDOKU_ONE "\"},{\"type\":\"killer\"}]",
      TEST_SUDOKU_ONE " !*killer*" },
    { read_sudokus, "{\"size\":9,\"grid\":[[{}],0,0,0,0,0,0,0,0],\"arrow\":[1]}", "!*“arrow”*" },
    { read_sudokus, "<opensudoku><game data=\"" TEST_SUDOKU_ONE "\"/><game da",
      TEST_SUDOKU_ONE " !*cut short*" },
    { read_cubes, "R\nhttps://example.org/solve?id=7\n", "U* !Line 2: The link*" },
    { read_cubes, "https://alg.cubing.net/?puzzle=4x4x4&setup=R_U", "!*“4x4x4”*" },
    { read_cubes, "\"222\";\"Normal\";\"3050\";\"17\";\"" MOVES "\";\"0\"", "!*“222”*" },
    { read_cubes, "{\"event\":\"222\",\"scrambles\":[\"" MOVES "\"]}", "!*“222”*" },
    { read_cubes, "1. 21.40   R U Q F", "!*“Q” is not a move*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autoptr (GBytes) text = load (samples[i][0], samples[i][1]);
    g_autofree char *found = (*samples[i][0] == 's' ? read_sudokus : read_cubes) (text);

    assert_matches (samples[i][2], found);
    g_assert_cmpint (sudoku_text_probe (text), ==, *samples[i][0] == 's');
  }
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autofree char *found = read_text (texts[i].read_all, texts[i].text);

    assert_matches (texts[i].pattern, found);
  }
}

static void
test_forms_of_the_same_moves (void)
{
  static const char *const pairs[][2] = {
    { "https://alg.cubing.net/?alg=R_U-&type=alg", "U R'" },
    { "https://alpha.twizzle.net/edit/?alg=R+U%27", "R U'" },
    { "Scramble: https://alg.cubing.net/?setup=R_U-&alg=U_R-", "R U'" },
    { "R U // https://example.org/", "R U" },
    { "3. DNF(1:02.34)   " MOVES "   @2024-05-01 10:00:00", MOVES },
    { "\"12.34\";\"" MOVES "\";\"2024-05-01T10:00:00\"", MOVES },
    { "{\"session1\":[[[0,12340],\"" MOVES "\",\"\",1700000000]]}", MOVES },
    { "R [l] U [d2] F [b'] R", "R x' U y2 F z R" },
    { "R U (2f*)", "R U" },
    { "```text\nR U\n```\n", "R U" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++) {
    g_autofree char *found = read_text (read_cubes, pairs[i][0]);
    g_autofree char *expected = read_text (read_cubes, pairs[i][1]);

    g_assert_cmpuint (strlen (expected), ==, CUBE_N_STICKERS);
    g_assert_cmpstr (found, ==, expected);
  }
}

static void
test_x2_gets_a_note (void)
{
  g_autoptr (GBytes) text = g_bytes_new_static ("(R U R' U') x2", strlen ("(R U R' U') x2"));
  g_autofree char *expected = read_text (read_cubes, "R U R' U' x x");
  g_auto (CubeReading) reading = { 0 };

  g_assert_true (cube_text_read (text, &reading, NULL));
  assert_matches ("*twice*", reading.note);

  g_autofree char *found = cube_write_faces (&reading.cube);
  g_assert_cmpstr (found, ==, expected);
}

static SudokuRecord
first_record (const char *name)
{
  g_autoptr (GBytes) text = load ("sudoku", name);
  g_autoptr (SudokuCollection) collection = sudoku_collection_read_bytes (text, NULL, NULL);
  SudokuRecord record;

  sudoku_collection_get (collection, 0, &record);
  return record;
}

static void
test_progress_is_kept (void)
{
  const SudokuRecord simple = first_record ("simple-sudoku-progress.ss");
  const SudokuRecord open = first_record ("version-2.opensudoku");

  g_assert_cmpint (simple.digits.cells[2], ==, 4);
  g_assert_cmpint (simple.digits.cells[3], ==, 6);
  g_assert_cmpint (simple.notes[5], ==, sudoku_digit_bit (8));
  g_assert_cmpint (open.digits.cells[2], ==, 4);
  g_assert_cmpint (open.notes[3], ==, sudoku_digit_bit (2) | sudoku_digit_bit (6));
  g_assert_cmpint (first_record ("gnome-sudoku.save").notes[2], ==,
                   sudoku_digit_bit (3) | sudoku_digit_bit (4));
  g_assert_cmpint (first_record ("libresudoku-backup.json").digits.cells[0], ==, 5);
}

static void
test_a_long_backup_is_refused (void)
{
  g_autoptr (GString) text = g_string_new ("{\"boards\":[\n");

  while (text->len < FORM_MAX_BYTES + 1000)
    g_string_append (text, "{\"initialBoard\":\"" TEST_SUDOKU_ONE "\"},\n");
  g_string_append (text, "{}]}\n" TEST_SUDOKU_SOLVED);

  g_autofree char *found = read_text (read_sudokus, text->str);

  g_assert_cmpstr (
    found, ==,
    "!Line 1: This JSON is too long: the limit is 4 MB and 200,000 lines. " TEST_SUDOKU_SOLVED);
}

static void
test_unknown_cells_are_named (void)
{
  g_autoptr (GString) text = g_string_new ("[{\"val\":null,\"candidates\":[1,2]}");

  for (int cell = 1; cell < SUDOKU_CELLS; cell++)
    g_string_append (text, ",{\"val\":5}");

  g_autofree char *found = read_text (read_sudokus, g_string_append_c (text, ']')->str);

  g_assert_true (g_pattern_match_simple ("!Line 1: Each cell is an object*alone.", found));
}

static void
test_deep_json_is_plain_text (void)
{
  g_autofree char *opening = g_strnfill (100000, '[');
  g_autofree char *closing = g_strnfill (100000, ']');
  g_autofree char *text = g_strconcat (opening, "\"" TEST_SUDOKU_ONE "\"", closing, NULL);
  g_autofree char *found = read_text (read_sudokus, text);

  g_assert_null (form_parse_json (text));
  g_assert_cmpstr (found, ==, TEST_SUDOKU_ONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/forms/samples", test_samples);
  g_test_add_func ("/forms/refusals-name-the-cause", test_refusals_name_the_cause);
  g_test_add_func ("/forms/forms-of-the-same-moves", test_forms_of_the_same_moves);
  g_test_add_func ("/forms/x2-gets-a-note", test_x2_gets_a_note);
  g_test_add_func ("/forms/progress-is-kept", test_progress_is_kept);
  g_test_add_func ("/forms/a-long-backup-is-refused", test_a_long_backup_is_refused);
  g_test_add_func ("/forms/unknown-cells-are-named", test_unknown_cells_are_named);
  g_test_add_func ("/forms/deep-json-is-plain-text", test_deep_json_is_plain_text);
  return g_test_run ();
}
