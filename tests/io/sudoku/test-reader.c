#include "io/sudoku/reader.h"
#include "support/data.h"
#include "support/sudoku/grids.h"

#include <string.h>

#define ONE TEST_SUDOKU_ONE
#define SOLVED TEST_SUDOKU_SOLVED
#define TWO "....4.8977.8...2.........3..6.....7...4..5..23..67..4.832..4..5..78.............9"
/* Its first row, last row and last column are empty. */
#define HOLLOW ".........74........29....3........8...368.....82.7.59..98..5.....7..............."

/* A line for each puzzle or error. */
static char *
read_all (GBytes *bytes)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (SudokuReader) reader = sudoku_reader_new (stream);
  GString *lines = g_string_new (NULL);

  for (;;) {
    g_autoptr (GError) error = NULL;
    SudokuRecord record;
    char line[SUDOKU_CELLS + 1];

    if (sudoku_reader_next (reader, &record, NULL, &error))
      sudoku_grid_to_line (&record.givens, line);
    else if (error == NULL)
      return g_string_free (lines, FALSE);
    g_string_append_printf (lines, "%s%s", lines->len > 0 ? "\n" : "",
                            error != NULL ? error->message : line);
  }
}

static GBytes *
load_sample (const char *name)
{
  g_autofree char *relative = g_build_filename ("sudoku", "formats", name, NULL);
  g_autofree char *path = test_data_path (relative);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GBytes *bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_nonnull (bytes);
  return bytes;
}

/* `pattern` may hold wildcards. */
static void
check (const char *text, const char *pattern)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autofree char *lines = read_all (bytes);

  if (!g_pattern_match_simple (pattern, lines)) {
    g_test_message ("%s\nwas read as\n%s\nand not as\n%s", text, lines, pattern);
    g_test_fail ();
  }
}

static SudokuRecord
read_first (GBytes *bytes)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (SudokuReader) reader = sudoku_reader_new (stream);
  SudokuRecord record;

  g_assert_true (sudoku_reader_next (reader, &record, NULL, NULL));
  return record;
}

static void
test_good_samples (void)
{
  g_auto (GStrv) rows = test_data_lines ("sudoku/formats/expected.tsv");
  int count = 0;

  for (char **row = rows; *row != NULL; row++) {
    g_auto (GStrv) fields = g_strsplit (*row, "\t", 2);
    g_autoptr (GBytes) bytes = load_sample (fields[0]);
    g_autofree char *lines = read_all (bytes);

    if (!g_str_has_prefix (fields[1], "ERROR")) {
      g_test_message ("%s", fields[0]);
      g_assert_cmpstr (lines, ==, g_strdelimit (fields[1], " ", '\n'));
      count++;
    }
    g_assert_cmpint (sudoku_text_probe (bytes), ==, g_bytes_get_size (bytes) > 0);
  }
  g_assert_cmpint (count, ==, 43);
}

static void
test_bad_samples (void)
{
  static const char *const cases[][2] = {
    { "bad-80-cells.txt", "Line 1 has 80 cells, but a puzzle needs 81." },
    { "bad-82-cells.txt", "Line 1 has 82 cells, but a puzzle needs 81." },
    { "bad-duplicate.txt", "Line 1: 5 is given twice in row 1, at r1c1 and r1c8." },
    { "bad-row-of-10.sdk", "Line 4: row 4 has 10 cells, but needs 9." },
    { "bad-rows-10-and-8.sdk", "Line 2: row 2 has 10 cells, but needs 9." },
    { "bad-8-rows.sdk", "Line 1: the grid has 8 rows, but needs 9." },
    { "bad-empty.txt", "There is no puzzle here: the text is empty." },
    { "bad-16x16.txt", "Line 1: this is a 16×16 grid, and only 9×9 is supported." },
    { "bad-stray-letter.txt", "Line 1: unexpected character “q” in row 5, column 5 (r5c5)." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) bytes = load_sample (cases[i][0]);
    g_autofree char *lines = read_all (bytes);

    g_assert_cmpstr (lines, ==, cases[i][1]);
  }
}

static void
test_progress_is_kept (void)
{
  static const struct {
    const char *name;
    int entry;          /* in r1c1 */
    SudokuDigits notes; /* in r2c3 */
  } cases[] = {
    { "state.sdk", 8, 0 },
    { "hodoku-library.txt", 8, 0 },
    { "progress.sdx", 8, 0x11 },
    { "url-sudokuwiki-packed.txt", 8, 0x11 },
    { "pencil-hodoku.txt", 0, 0x31 },
    { "pencil-729.txt", 0, 0x31 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) bytes = load_sample (cases[i].name);
    SudokuRecord record = read_first (bytes);

    g_assert_cmpint (record.digits.cells[0], ==, cases[i].entry);
    g_assert_cmphex (record.notes[sudoku_cell_at (1, 2)], ==, cases[i].notes);
  }
}

static void
test_removed_candidates (void)
{
  const char *text = ":0000:x:" ONE ":523 111::";
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  SudokuRecord record = read_first (bytes);
  SudokuPosition position;

  sudoku_record_to_position (&record, &position);
  g_assert_cmphex (position.candidates[0], ==, 0xa4);
  g_assert_cmphex (position.candidates[sudoku_cell_at (1, 2)], ==, 0x21);
  check (":0000:x:" ONE ":523 1x1::", "Line 1: each removed candidate*");
}

static void
check_opensudoku_game (const char *first_cells, const char *no_notes)
{
  GString *text = g_string_new ("<game time=\"123456789\" commands=\"0|\" data=\"version: 1&#10;");

  g_string_append (text, first_cells);
  for (const char *p = &ONE[2]; *p != '\0'; p++)
    g_string_append_printf (text, "%c|%s|%d|", *p == '.' ? '0' : *p, no_notes, *p == '.');

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (g_string_append (text, "\" />"));
  g_autofree char *lines = read_all (bytes);
  SudokuRecord record = read_first (bytes);

  g_assert_cmpstr (lines, ==, ONE);
  g_assert_cmpint (record.digits.cells[0], ==, 8);
  g_assert_cmphex (record.notes[1], ==, 0x21);
}

/* Versions 1 to 5. */
static void
test_opensudoku_game (void)
{
  check_opensudoku_game ("8|-|1|0|1,6,|1|", "-");
  check_opensudoku_game ("8|0||1|0|33||1|", "0|");
  check_opensudoku_game ("8|0|1|0|33|1|", "0");
  check_opensudoku_game ("8|0|0|1|0|1|32|1|", "0|0");
  check_opensudoku_game ("8|0|0|4|1|0|1|32|2|1|", "0|0|0");
}

/* A way of writing a grid. In `row`, which is printed before each, # is its number and @ its
 * letter. */
typedef struct {
  const char *head, *row, *digit, *blank, *between, *at_box, *row_end, *at_band, *tail;
} Style;

static const Style styles[] = {
  { "", "", "%", ".", "", "", "\n", "\n", "" },
  { "", "", "%", "0", " ", "  ", "\n\n", "", "" },
  { "Puzzle 123456789\n", "", "%", ".", "", "", "\n", "", "Time: 12.345678 ms\n" },
  { "2026-12-25\n17\n", "", "%", "0", "", "", "\n", "", "" },
  { "---------\n", "", "%", ".", "", "", "\n", "---------\n", "---------\n" },
  { "", "", "%", "-", " ", " | ", "\n", "------+-------+------\n", "" },
  { "", "", "%", "_", " ", " ! ", "\n", "- - - + - - - + - - -\n", "" },
  { "On Monday you wrote:\n", "> > ", "%", ".", " ", " | ", "\n", "> > ===\n", ">\nThanks!\n" },
  { "    1 2 3   4 5 6   7 8 9\n", "@ | ", "%", ".", " ", " | ", " |\n", "  +---+\n", "" },
  { "    A B C   D E F   G H I\n", "# | ", "%", ".", " ", " | ", " | #\n", "", "" },
  { "/*\n", " * ", "%", ".", "", "", "\n", "", " */" },
  { "", "#. ", "%", ".", "", "", "\n", "", "" },
  { "Try this: ", "", "%", "0", "", "", "", "", ". Any help?" },
  { "", "Row #: ", "%", "0", "", "", "\n", "", "" },
  { "╔═══╤═══╗\n", "║ ", "%", "·", " ", " │ ", " ║\n", "╟───┼───╢\n", "╚═══╧═══╝\n" },
  { "┌─┬─┐\n", "│ ", "%", " ", " │ ", " ║ ", " │\n", "├─┼─┤\n", "└─┴─┘\n" },
  { "+---+\n", "| ", "%", " ", " ", " | ", " |\n", "+---+\n", "+---+\n" },
  { "", "| ", "%", " ", " | ", " || ", " |\n", "", "" },
  { "| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n", "|", "%", "", "|", "|", "|\n", "", "" },
  { "", "", "%", " ", "", "", "\n", "", "" },
  { "题目：\n", "", "%", "□", "　", "　", "\n", "", "" },
  { "My puzzle;;;;;;;;\n", "", "%", "", ";", ";", "\n", "", "" },
  { "A,B,C,D,E,F,G,H,I\n", "", "\"%\"", "\"\"", ",", ",", "\r\n", "", "" },
  { ",0,1,2,3,4,5,6,7,8\n", "#,", "%.0", "", ",", ",", "\n", "", "" },
  { "", "", "%", "0", ",", ",", ",\n", "", "" },
  { "", "", "%", "", "\t", "\t", "\t\t\n", "", "" },
  { "int grid[9][9] = {\n", "  { ", "%", "0", ", ", ", ", " }, // #\n", "\n", "};\n" },
  { "{\"id\":123456789,\"board\":[", "[", "%", "null", ",", ",", "],", "", "]}" },
  { "board = [", "[", "'%'", "''", ", ", ", ", "],\n", "", "]" },
  { "board = (", "(", "\"%\"", "\" \"", ", ", ", ", "),\n", "", ")" },
  { "[\n", "  [\n    ", "%", "0", ",\n    ", ",\n    ", "\n  ],\n", "", "]\n" },
  { "[", "[", "%.", "0.", " ", " ", "]\n ", "", "]" },
  { "rows = [", "\"", "%", ".", "", "", "\", ", "", "]" },
  { "text = \"\"\"", "", "%", ".", "", "", "\n", "", "\"\"\"" },
  { "\"", "", "%", "0", "", "", "\\n", "", "\"" },
  { "A = [", "", "%", "0", " ", " ", "; ", "", "]" },
  { "", "", "%", ".", "", "", "/", "", "" },
  { "", "", "%", "0", "", "", "", "\n", "" },
  { "", "", "%", "0", ",", ",", ",", "", "" },
  { "", "", "%", " ", "", "", "", "", "" },
  { "这道题怎么做", "", "%", "0", "", "", "", "", "谢谢" },
  { "12/03/2024\n", "", "%", ".", "", "", "\n", "", "2024/03/12\n" },
  { "| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---|---|\n", "| @ | ", "%", " ", " | ", " | ",
    " |\n", "", "" },
  { "", "| # | ", "%", " ", " | ", " | ", " |\n", "", "" },
  { "", "", "%", " ", " | ", " || ", "\n", "", "" },
  { "\\begin{sudoku}\n", "|", "%", " ", "|", "|", "|.\n", "", "\\end{sudoku}" },
  { "", "", "[%]", "[ ]", "", " ", "\n", "", "" },
  { "", "[", "%", "-1", ", ", ", ", "]\n", "", "" },
  { "", "", "%.000000000000000000e+00", "0.000000000000000000e+00", " ", " ", "\n", "", "" },
  { "**", "", "%", "0", "", "", "", "", "**" },
  { "https://example.org/play?", "", "%", ".", "", "", "", "", "&level=2" },
};

static void
append_filled (GString *text, const char *pattern, int row, char digit)
{
  for (const char *p = pattern; *p != '\0'; p++)
    g_string_append_c (text, *p == '#'   ? '1' + row
                             : *p == '@' ? 'A' + row
                             : *p == '%' ? digit
                                         : *p);
}

/* With `slip`, the first cell of row 3 is written at the end of row 2. */
static char *
write_in_style (const char *puzzle, const Style *style, gboolean slip)
{
  GString *text = g_string_new (style->head);

  for (int row = 0; row < 9; row++) {
    int first = row * 9 + (slip && row == 2);
    int end = row * 9 + 9 + (slip && row == 1);

    g_string_append (text, row == 3 || row == 6 ? style->at_band : "");
    append_filled (text, style->row, row, 0);
    for (int cell = first; cell < end; cell++) {
      g_string_append (text, cell == first ? "" : cell % 3 == 0 ? style->at_box : style->between);
      append_filled (text, puzzle[cell] == '.' ? style->blank : style->digit, row, puzzle[cell]);
    }
    append_filled (text, style->row_end, row, 0);
  }
  return g_string_free (g_string_append (text, style->tail), FALSE);
}

static void
test_styles (void)
{
  static const char *const puzzles[] = { ONE, TWO, HOLLOW, SOLVED };

  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++) {
    for (gsize j = 0; j < G_N_ELEMENTS (puzzles); j++) {
      g_autofree char *text = write_in_style (puzzles[j], &styles[i], FALSE);

      check (text, puzzles[j]);
    }
  }
}

static void
test_uneven_rows_are_refused (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++) {
    g_autofree char *text = write_in_style (ONE, &styles[i], TRUE);

    if (!g_str_equal (styles[i].row_end, styles[i].between))
      check (text, "Line *");
  }
}

static void
test_lists (void)
{
  check (ONE "\nnot a puzzle\n123\n" TWO "5\n" TWO,
         ONE "\nLine 2 is not a puzzle*\nLine 3 has 3 cells*\nLine 4 has 82 cells*\n" TWO);
  check (ONE "\n123456789\n" TWO, ONE "\nLine 2 has 9 cells*\n" TWO);
  check (ONE "\nnot puzzle 2\n" TWO, ONE "\nLine 2 is not a puzzle*\n" TWO);
  check ("1234567\n12345678\n" TWO, "Line 1 has 7 cells*\nLine 2 has 8 cells*\n" TWO);
  check (ONE "\nThe solution to the puzzle is unique.\n" TWO, ONE "\n" TWO);
  check ("12345\n" ONE "\n" TWO, "Line 1 is not a puzzle*\n" ONE "\n" TWO);
  check ("Easy\n" ONE "\nHard\n" TWO "\n", ONE "\n" TWO);
  check ("1\n" ONE "\n2\n" TWO "\n", ONE "\n" TWO);
  check (ONE "\nAny ideas?", ONE);
  check (ONE "\nDifficulty: Easy\n" TWO "\n2 puzzles generated in 0.01 seconds.", ONE "\n" TWO);
  check ("# " ONE "\n" TWO, TWO);
  check ("[\"" ONE "\", \"" TWO "\"]", ONE "\n" TWO);
  check (ONE "\n" ONE, ONE "\n" ONE);
}

static void
test_solutions_are_not_puzzles (void)
{
  g_autofree char *one = write_in_style (ONE, &styles[0], FALSE);
  g_autofree char *solved = write_in_style (SOLVED, &styles[0], FALSE);
  g_autofree char *two = write_in_style (TWO, &styles[0], FALSE);
  g_autofree char *grids = g_strjoin ("\n", one, solved, two, NULL);
  g_autofree char *reversed = g_strjoin ("\n", solved, one, two, NULL);

  check (grids, ONE "\n" TWO);
  check (reversed, ONE "\n" TWO);
  check (SOLVED "," ONE, ONE);
  check (ONE "\n" SOLVED "\n" TWO, ONE "\n" TWO);
  check (TWO "\n" ONE "\n" SOLVED, TWO "\n" ONE "\n" SOLVED);
  check ("{\n\"puzzle\": \"" ONE "\",\n\"solution\": \"" SOLVED "\"\n}", ONE);
  check ("{\n\"solution\": \"" SOLVED "\",\n\"puzzle\": \"" ONE "\"\n}", ONE);
  check ("5" ONE "," SOLVED, "Line 1 has 82 cells, but a puzzle needs 81.");
}

static void
test_bad_grid_spoils_only_itself (void)
{
  g_autofree char *one = write_in_style (ONE, &styles[0], FALSE);
  g_autofree char *two = write_in_style (TWO, &styles[0], FALSE);
  g_autofree char *text = g_strjoin ("\n", one + 10, two, NULL);

  check (text, "Line 1: the grid has 8 rows, but needs 9.\n" TWO);

  g_autofree char *wide = g_strconcat (one, "\n12345678912345678912\n", NULL);

  check (wide, ONE "\nLine 13 has 20 cells*");
}

static void
test_wrapped_lines (void)
{
  static const int widths[] = { 16, 27, 40, 72, 76, 80 };

  for (gsize i = 0; i < G_N_ELEMENTS (widths); i++) {
    g_autoptr (GString) text = g_string_new ("You wrote:\n");

    for (int at = 0; at < SUDOKU_CELLS; at += widths[i])
      g_string_append_printf (text, "> %.*s\n", widths[i], &ONE[at]);
    check (text->str, ONE);
  }

  g_autofree char *uneven = g_strdup_printf ("%.40s\n%s", ONE, &ONE[40]);
  g_autofree char *listed = g_strdup_printf (TWO "\n%.50s\n%s", ONE, &ONE[50]);
  g_autofree char *numbered = g_strdup_printf ("1\n%.80s\n2\n" TWO, ONE);

  check (uneven, "Line 1 has 40 cells*\nLine 2 has 41 cells*");
  check (listed, TWO "\nLine 2 has 50 cells*\nLine 3 has 31 cells*");
  check (numbered, "Line 2 has 80 cells*\n" TWO);
}

static char *
replace (const char *pattern, const char *text, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);

  return g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);
}

static void
test_trimmed_tabs (void)
{
  Style style = { "", "", "%", "", "\t", "\t", "\n", "", "" };
  g_autofree char *sheet = write_in_style (ONE, &style, FALSE);
  g_autofree char *ends = replace ("\t+$", sheet, "");
  g_autofree char *both_ends = replace ("^\t+", ends, "");
  g_autofree char *one_lost = replace ("^\t2\t9", sheet, "2\t9");

  check (ends, ONE);
  check (both_ends, "Line *");
  check (one_lost, "Line 3: row 3 has 8 cells*");
  check (g_strchomp (sheet), ONE);
  check (g_strchug (sheet), "Line *");
}

/* As on a forum, where some cells are starred. */
static void
test_line_and_its_notes (void)
{
  Style style = { ONE "\n\n", "| ", "%", "*16", " ", " | ", " |\n", "", "" };
  char *text = write_in_style (ONE, &style, FALSE);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  check (text, ONE);
  g_assert_cmphex (read_first (bytes).notes[0], ==, 0x21);
}

static void
test_escaped_link (void)
{
  g_autofree char *link = replace ("\\.", "https://example/?q=hard%20" ONE, "%2E");

  check (link, ONE);
}

static void
test_margins (void)
{
  Style style = { ",,,,,,,,,,,\n", ",", "%", "", ",", ",", ",,\n", "", ",,,,,,,,,,,\n" };
  g_autofree char *framed = write_in_style (ONE, &style, FALSE);

  style.head = style.tail = "";

  g_autofree char *hollow = write_in_style (HOLLOW, &style, FALSE);

  check (framed, ONE);
  check (hollow, "Line 1: row 1 has 12 cells*");
}

static void
test_faulty_cell_in_a_sheet (void)
{
  check ("Title,,,,,,,,\n,,,,,,,,\n1,,,,,,,,\n,,,,,,,,\n,,#REF!,,,,,,\n,,,,,,,,\n,,,,,,,,\n"
         ",,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,2\n",
         "Line 5: unexpected character “#” in row 3, column 3*");
  check (",,,,#REF!,,,,\n1,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n"
         ",,,,,,,,\n,,,,,,,,2\n",
         "Line 1: unexpected character “#” in row 1, column 5*");
}

static void
test_long_run_of_grids (void)
{
  g_autofree char *one = write_in_style (ONE, &styles[0], FALSE);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) expected = g_string_new (ONE);

  for (char *gap; (gap = strstr (one, "\n\n")) != NULL;)
    memmove (gap, gap + 1, strlen (gap));
  for (int i = 0; i < 20; i++) {
    g_string_append (text, one);
    g_string_append (expected, i > 0 ? "\n" ONE : "");
  }
  check (text->str, expected->str);
}

static void
test_other_things (void)
{
  static const char *const texts[] = {
    "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB",
    ("111111111222222222333333333444444444555555555666666666\n"
     "111111111222222222333333333444444444555555555666666666"),
    "R U R' U' F2 D2 L2 B2 R2 U2",
    "2 2 3 3\n2 1 1 3\n4 1 0 5\n4 4 5 5",
    "Dear all, the meeting is on 25.12.2026 at 10:30.",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GBytes) bytes = g_bytes_new (texts[i], strlen (texts[i]));

    g_assert_false (sudoku_text_probe (bytes));
  }
  check (texts[4], "No Sudoku was found*");
  check ("https://example.org/daily/1234", "The link does not hold a grid*");
  check ("\x01\x02\x03\x04", "This is not a text file.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/reader/good-samples", test_good_samples);
  g_test_add_func ("/sudoku/reader/bad-samples", test_bad_samples);
  g_test_add_func ("/sudoku/reader/progress-is-kept", test_progress_is_kept);
  g_test_add_func ("/sudoku/reader/opensudoku-game", test_opensudoku_game);
  g_test_add_func ("/sudoku/reader/styles", test_styles);
  g_test_add_func ("/sudoku/reader/uneven-rows-are-refused", test_uneven_rows_are_refused);
  g_test_add_func ("/sudoku/reader/lists", test_lists);
  g_test_add_func ("/sudoku/reader/solutions-are-not-puzzles", test_solutions_are_not_puzzles);
  g_test_add_func ("/sudoku/reader/bad-grid-spoils-only-itself", test_bad_grid_spoils_only_itself);
  g_test_add_func ("/sudoku/reader/faulty-cell-in-a-sheet", test_faulty_cell_in_a_sheet);
  g_test_add_func ("/sudoku/reader/wrapped-lines", test_wrapped_lines);
  g_test_add_func ("/sudoku/reader/trimmed-tabs", test_trimmed_tabs);
  g_test_add_func ("/sudoku/reader/line-and-its-notes", test_line_and_its_notes);
  g_test_add_func ("/sudoku/reader/escaped-link", test_escaped_link);
  g_test_add_func ("/sudoku/reader/margins", test_margins);
  g_test_add_func ("/sudoku/reader/long-run-of-grids", test_long_run_of_grids);
  g_test_add_func ("/sudoku/reader/other-things", test_other_things);
  g_test_add_func ("/sudoku/reader/removed-candidates", test_removed_candidates);
  return g_test_run ();
}
