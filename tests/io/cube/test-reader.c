#include <string.h>

#include "io/cube/reader.h"
#include "io/cube/writer.h"
#include "solver/cube/entry/check.h"
#include "support/cube/model.h"
#include "support/data.h"

#define SCRAMBLE "D2 R' F L2 U B' R2 D F' U2 L B2 R U' F2 D' B L'"

static TestCube
scrambled (void)
{
  return test_cube_from_moves (SCRAMBLE);
}

/* Fills a template: "U1" to "B9" stand for stickers, and "U*" for a whole face. `symbols` has what
 * to write for each of URFDLB. */
static char *
lay_out (TestCube cube, const char *template, const char *symbols)
{
  static const char faces[] = "URFDLB";
  GString *text = g_string_new (NULL);

  for (const char *at = template; *at != '\0'; at++) {
    const char *face = strchr (faces, *at);

    if (face == NULL || (at[1] != '*' && !g_ascii_isdigit (at[1]))) {
      g_string_append_c (text, *at);
      continue;
    }
    at++;
    for (int i = 0; i < 9; i++)
      if (*at == '*' || *at == '1' + i) {
        glong colour = strchr (faces, cube.letters[(face - faces) * 9 + i]) - faces;

        g_string_append_unichar (text,
                                 g_utf8_get_char (g_utf8_offset_to_pointer (symbols, colour)));
      }
  }
  return g_string_free (text, FALSE);
}

static char *
describe (const CubeReading *reading, const GError *error)
{
  return error != NULL ? g_strdup (error->message) : cube_write_faces (&reading->cube);
}

/* The letters of each cube in the stream, or its error, a line each. */
static char *
read_stream (const char *text)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);
  g_autoptr (CubeReader) reader = cube_reader_new (stream);
  GString *lines = g_string_new (NULL);

  for (;;) {
    g_auto (CubeReading) reading = { 0 };
    g_autoptr (GError) error = NULL;

    if (!cube_reader_next (reader, &reading, NULL, &error) && error == NULL)
      return g_string_free (lines, FALSE);

    g_autofree char *line = describe (&reading, error);
    g_string_append_printf (lines, "%s%s", lines->len > 0 ? "\n" : "", line);
  }
}

static gboolean
paste (const char *text, CubeReading *reading, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return cube_text_read (bytes, reading, error);
}

static gboolean
probe (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return cube_text_probe (bytes);
}

static void
assert_pasted (const char *text, const char *expected)
{
  g_auto (CubeReading) reading = { 0 };
  g_autoptr (GError) error = NULL;

  paste (text, &reading, &error);

  g_autofree char *found = describe (&reading, error);
  g_assert_cmpstr (found, ==, expected);
}

static void
assert_both_ways (const char *text, const char *expected)
{
  g_autofree char *streamed = read_stream (text);

  g_test_message ("%s", text);
  g_assert_cmpstr (streamed, ==, expected);
  assert_pasted (text, expected);
}

static void
test_as_typed (void)
{
  g_auto (GStrv) rows = test_data_lines ("cube/as-typed.tsv");

  g_assert_cmpuint (g_strv_length (rows), ==, 9);
  for (gsize i = 0; rows[i] != NULL; i++) {
    g_auto (GStrv) fields = g_strsplit (rows[i], "\t", -1);
    g_auto (CubeReading) reading = { 0 };

    g_assert_true (probe (fields[0]));
    if (g_str_equal (fields[1], "ERROR")) {
      g_assert_true (paste (fields[0], &reading, NULL));
      g_assert_cmpint (cube_check (&reading.cube).fault, ==, CUBE_FAULT_IMPOSSIBLE_PIECE);
    } else {
      assert_both_ways (fields[0], fields[1]);
    }
  }
}

#define BAND(a, b, c, d)                                                                           \
  a "1" a "2" a "3 " b "1" b "2" b "3 " c "1" c "2" c "3 " d "1" d "2" d "3\n" a "4" a "5" a       \
    "6 " b "4" b "5" b "6 " c "4" c "5" c "6 " d "4" d "5" d "6\n" a "7" a "8" a "9 " b "7" b      \
    "8" b "9 " c "7" c "8" c "9 " d "7" d "8" d "9\n"
#define SQUARE(indent, a)                                                                          \
  indent a "1" a "2" a "3\n" indent a "4" a "5" a "6\n" indent a "7" a "8" a "9\n"

static void
test_layouts (void)
{
  static const char *const templates[] = {
    "U*R*F*D*L*B*",
    "U* R*, F*\tD* L* B*\r\n",
    "# mine\nU*/R*/F*/D*/L*/B* // scrambled",
    "state = \"U*R*F*D*L*B*\"",
    "['U*', 'R*', 'F*', 'D*', 'L*', 'B*']",
    "U*\nR*\n\nF*\nD*\nL*\nB*\n",
    "U*L*F*R*B*D*",
    "U*R*F*L*B*D*",
    "U*\nD*\nF*\nB*\nL*\nR*",
    "U*D*L*R*F*B*",
    "F*R*B*L*U*D*",
    "Back: B*\nDown: D*\nFront: F*\nLeft: L*\nRight: R*\nUp: U*",
    "Back face: B*\nDown face: D*\nFront (x): F*\nLeft side = L*\nRight R*\nUp U*",
    "B\nB*\nD\nD*\nF\nF*\nL\nL*\nR\nR*\nU\nU*",
    "B:B* D:D* F:F* L:L* R:R* U:U*",
    "{\"left\": \"L*\", \"up\": \"U*\", \"back\": \"B*\", \"down\": \"D*\", \"front\": \"F*\", \"right\": \"R*\"}",
    "{\n \"L\": \"L*\",\n \"U\": \"U*\",\n \"B\": \"B*\",\n \"D\": \"D*\",\n \"F\": \"F*\",\n \"R\": \"R*\"\n}",
    "U*L1L2L3F1F2F3R1R2R3B1B2B3L4L5L6F4F5F6R4R5R6B4B5B6L7L8L9F7F8F9R7R8R9B7B8B9D*",
    SQUARE ("    ", "U") BAND ("L", "F", "R", "B") SQUARE ("    ", "D"),
    SQUARE ("", "U") BAND ("L", "F", "R", "B") SQUARE ("", "D"),
    SQUARE ("", "U") BAND ("F", "R", "B", "L") SQUARE ("", "D"),
    SQUARE ("        ", "U") BAND ("B", "L", "F", "R") SQUARE ("        ", "D"),
    "   +-------+\n" SQUARE ("   |", "U") "───┼───\n" BAND ("L", "F", "R",
                                                            "B") "---+---\n" SQUARE ("   |", "D"),
    SQUARE ("", "U") SQUARE ("", "R") SQUARE ("", "F") SQUARE ("", "D") SQUARE ("", "L")
      SQUARE ("", "B"),
    "Front\n" SQUARE ("", "F") "Top\n" SQUARE ("", "U") "Left\n" SQUARE ("", "L") "Back\n" SQUARE (
      "", "B") "Right\n" SQUARE ("", "R") "Bottom\n" SQUARE ("", "D"),
  };
  static const char *const alphabets[] = { "URFDLB",
                                           "urfdlb",
                                           "wrgyob",
                                           "012345",
                                           "aAbBcC",
                                           "白红绿黄橙蓝",
                                           "⬜🟥🟩🟨🟧🟦",
                                           "ＵＲＦＤＬＢ" };
  TestCube cube = scrambled ();

  for (gsize t = 0; t < G_N_ELEMENTS (templates); t++)
    for (gsize a = 0; a < G_N_ELEMENTS (alphabets); a++) {
      g_autofree char *text = lay_out (cube, templates[t], alphabets[a]);

      assert_both_ways (text, cube.letters);
      g_assert_true (probe (text));
    }
}

static void
test_odd_symbols (void)
{
  TestCube cube = scrambled ();
  g_autofree char *line = lay_out (cube, "U*R*F*D*L*B*", "#+-./*");
  g_autofree char *lines = lay_out (cube, "U*\nR*\nF*\nD*\nL*\nB*", "#+-./*");
  g_autofree char *fields = lay_out (cube, "U*R*F*D*L*B*\t18\tfrom a list", "URFDLB");
  g_autofree char *net =
    lay_out (cube, SQUARE ("    ", "U") BAND ("L", "F", "R", "B") SQUARE ("    ", "D"), "#+-./*");
  g_autofree char *lettered = lay_out (cube, "B B*\nD D*\nF F*\nL L*\nR R*\nU U*", "URFDLB");
  g_autofree char *initials = lay_out (cube, "U*R*F*D*L*B*", "WRGYOB");
  g_autoptr (GString) words = g_string_new (initials);
  TestCube mixed = cube;

  g_string_replace (words, "W", "white, ", 0);
  g_string_replace (words, "O", "Orange ", 0);
  g_string_replace (words, "R", "红色 ", 0);
  g_string_replace (words, "G", " green ", 0);
  g_string_replace (words, "Y", "黄色", 0);
  g_string_replace (words, "B", "BLUE ", 0);
  assert_both_ways (words->str, cube.letters);
  assert_both_ways (net, cube.letters);
  assert_both_ways (lettered, cube.letters);
  for (int i = 0; i < CUBE_N_STICKERS; i += 2)
    mixed.letters[i] = g_ascii_tolower (mixed.letters[i]);
  assert_both_ways (line, cube.letters);
  assert_both_ways (lines, cube.letters);
  assert_both_ways (fields, cube.letters);
  assert_both_ways (mixed.letters, cube.letters);
}

static void
test_colours_and_notes (void)
{
  g_autofree char *coloured = lay_out (scrambled (), "U*L*F*R*B*D*", "YOGWRB");
  g_auto (CubeReading) named = { 0 };
  g_auto (CubeReading) assumed = { 0 };
  g_auto (CubeReading) wide = { 0 };
  g_auto (CubeReading) cut_short = { 0 };

  g_assert_true (paste (coloured, &named, NULL));
  g_assert_true (named.has_colours);
  g_assert_cmpint (named.cube.colour[4], ==, CUBE_COLOUR_YELLOW);
  g_assert_cmpstr (named.note, ==, "The faces were read as ULFRBD, not as URFDLB.");

  g_assert_true (paste (scrambled ().letters, &assumed, NULL));
  g_assert_false (assumed.has_colours);
  g_assert_null (assumed.note);
  g_assert_cmpint (assumed.cube.colour[4], ==, CUBE_COLOUR_WHITE);
  cube_reading_assume_white_down (&assumed);
  g_assert_true (cube_stickers_equal (&assumed.cube, &named.cube));

  g_assert_true (paste ("r u r'", &wide, NULL));
  g_assert_true (wide.from_moves);
  g_assert_nonnull (wide.note);

  g_assert_true (paste ("UUUUUUUUURRRRRRRRR", &cut_short, NULL));
  g_assert_nonnull (strstr (cut_short.note, "read as moves"));
}

static void
test_face_orders (void)
{
  /* Read as ULFRBD this would be a cube, but its centres say that it is not meant so. */
  g_autofree char *renamed = lay_out (scrambled (), "U*L*F*R*B*D*", "UDFBRL");
  g_autofree char *either = lay_out (test_cube_from_moves ("U"), "U*L*F*R*B*D*", "wrgyob");
  g_auto (CubeReading) reading = { 0 };
  g_autoptr (GError) error = NULL;

  assert_both_ways (renamed, renamed);
  g_assert_false (paste (either, &reading, &error));
  g_assert_nonnull (strstr (error->message, "The order of the faces is unclear"));
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "U*R*F*D*L*B1B2B3B4B5B6B7B8", "Line 1: There are 53 stickers, but a cube has 54." },
    { "\nU*R*F*D*L*B*B1", "Line 2: There are 55 stickers, but a cube has 54." },
    { "U*R*F*D*L*B1B2B3B4B5B6B7B8q",
      "Line 1: A cube has six colours, but there are 7 different symbols. The rarest is “q”, at sticker 54." },
    { "U*\nR*\nF1F2F3F4F5F6F7F8\nD*\nL*\nB*", "Line 3: There are 8 stickers where 9 are needed." },
    { "U*\nR*F1\nF2F3F4F5F6F7F8F9\nD*\nL*\nB*",
      "Line 2: There are 10 stickers where 9 are needed." },
    { "U1U2\nU4U5U6\nU7U8U9\n" BAND ("L", "F", "R", "B") SQUARE ("", "D"),
      "Line 1: There are 2 stickers where 3 are needed." },
    { "U1U2U3\nU4U5U6 U4U5U6 U4\nU7U8U9\n" BAND ("L", "F", "R", "B") SQUARE ("", "D"),
      "Line 2: There are 7 stickers where 3 are needed." },
  };
  static const char *const alphabets[] = { "URFDLB", "wrgyob", "123456" };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (gsize a = 0; a < G_N_ELEMENTS (alphabets); a++) {
      g_autofree char *text = lay_out (scrambled (), cases[i][0], alphabets[a]);

      assert_both_ways (text, cases[i][1]);
      g_assert_true (probe (text));
    }
  assert_both_ways ("wwwwwwwwwrrrrrrrrr", "Line 1: There are 18 stickers, but a cube has 54.");
  assert_both_ways ("Scramble: R U Q", "Line 1, character 15: “Q” is not a move.");
  assert_both_ways ("R U: F", "Line 1, character 4: “:” is not a move.");
  assert_both_ways ("R: U", "Line 1, character 2: “:” is not a move.");
  assert_both_ways ("F2L: R U", test_cube_from_moves ("R U").letters);
  assert_both_ways ("U perm: R U", test_cube_from_moves ("R U").letters);
  assert_both_ways ("hello", "Line 1, character 1: “hello” is not a move.");
  assert_pasted (" \n// nothing\n",
                 "There is no cube in this text: it takes 54 stickers, or moves.");
}

static void
test_damaged_net_is_one_error (void)
{
  static const char net[] =
    "WWW\nWWW\nWWW\nOOOGGGRRRBBB\0\nOOOGGGRRRBBB\nOOOGGGRRRBBB\nYYY\nYYY\nYYY\n";
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (net, sizeof net - 1, NULL);
  g_autoptr (CubeReader) reader = cube_reader_new (stream);
  g_auto (CubeReading) reading = { 0 };
  g_autoptr (GError) error = NULL;

  g_assert_false (cube_reader_next (reader, &reading, NULL, &error));
  g_assert_cmpstr (error->message, ==, "Line 4 holds bytes that are not text.");
  g_clear_error (&error);
  g_assert_false (cube_reader_next (reader, &reading, NULL, &error));
  g_assert_no_error (error);
}

static void
test_stream (void)
{
  const char *nine = "R U F R U F R U F";
  g_autofree char *faces = lay_out (scrambled (), "U*\nR*\nF*\nD*\nL*\nB*", "URFDLB");
  g_autofree char *text = g_strdup_printf ("1. R U\n\n%s\nR Q\n%s\n%s\n", faces, faces, nine);
  g_autofree char *found = read_stream (text);
  g_autofree char *expected =
    g_strjoin ("\n", test_cube_from_moves ("R U").letters, scrambled ().letters,
               "Line 9, character 3: “Q” is not a move.", scrambled ().letters,
               test_cube_from_moves (nine).letters, NULL);
  /* Nine of each letter, but no six centres, and no letter twice running as on a real cube. */
  g_autofree char *six_cubes =
    read_stream ("RUFRUFRUF\nDLBDLBDLB\nRUFRUFRUF\nDLBDLBDLB\nRUFRUFRUF\nDLBDLBDLB");
  const char *like_stickers =
    "R U2 F' D R U2 F' D R U2 F' D R U2 F' D R U2 F' D R U2 F' D R U2 F' D R U2 F' D R U2 F' D";

  g_assert_cmpstr (found, ==, expected);
  g_assert_cmpuint (strlen (six_cubes), ==, 6 * (CUBE_N_STICKERS + 1) - 1);
  assert_both_ways (like_stickers, test_cube_from_moves (like_stickers).letters);
}

static void
test_pasted (void)
{
  TestCube cube = scrambled ();
  g_autofree char *wrapped = lay_out (cube, "U*R*F*\nD*L*B*", "URFDLB");
  g_autofree char *titled = lay_out (cube, "My cube\nU*\nR*\nF*\nD*\nL*\nB*\nThanks!", "wrgyob");
  g_auto (CubeReading) first = { 0 };

  assert_pasted (wrapped, cube.letters);
  assert_pasted (titled, cube.letters);
  assert_pasted ("Cube 2\n" SCRAMBLE, cube.letters);
  assert_pasted ("R U // cross\n\n(F\nD)2", test_cube_from_moves ("R U F D F D").letters);
  assert_pasted ("R U\n\nF Q", "Line 3, character 3: “Q” is not a move.");
  assert_pasted ("Q\nR U", "Line 1, character 1: “Q” is not a move.");
  assert_pasted (SCRAMBLE "\n" SCRAMBLE, cube.letters);
  g_assert_true (paste (SCRAMBLE "\n" SCRAMBLE, &first, NULL));
  g_assert_cmpstr (first.note, ==, "The text holds more than one cube. This is the first.");
}

static void
test_probe (void)
{
  g_assert_true (probe ("R U Q F"));
  g_assert_false (probe (""));
  g_assert_false (probe ("A shopping list\nbread\nmilk"));
  g_assert_false (
    probe ("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"));
  g_assert_false (probe ("534678912\n672195348\n198342567\n859761423\n426853791\n713924856\n"
                         "961537284\n287419635\n345286179"));
  g_assert_false (probe ("x x 3 x 2 x x x 1\nxx3x2xxx1"));
}

static void
test_writers (void)
{
  CubeStickers cube = test_cube_to_stickers (test_cube_from_moves (SCRAMBLE " x y"));

  for (int unpainted = 0; unpainted < CUBE_N_STICKERS; unpainted++) {
    g_autofree char *text = cube_write_colours (&cube);
    g_auto (CubeReading) reading = { 0 };

    g_assert_true (paste (text, &reading, NULL));
    g_assert_true (cube_stickers_equal (&reading.cube, &cube));
    cube.colour[unpainted * 7 % CUBE_N_STICKERS] = CUBE_COLOUR_UNPAINTED;
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/reader/as-typed", test_as_typed);
  g_test_add_func ("/cube/reader/layouts", test_layouts);
  g_test_add_func ("/cube/reader/odd-symbols", test_odd_symbols);
  g_test_add_func ("/cube/reader/colours-and-notes", test_colours_and_notes);
  g_test_add_func ("/cube/reader/refusals", test_refusals);
  g_test_add_func ("/cube/reader/damaged-net", test_damaged_net_is_one_error);
  g_test_add_func ("/cube/reader/stream", test_stream);
  g_test_add_func ("/cube/reader/pasted", test_pasted);
  g_test_add_func ("/cube/reader/probe", test_probe);
  g_test_add_func ("/cube/reader/writers", test_writers);
  g_test_add_func ("/cube/reader/face-orders", test_face_orders);
  return g_test_run ();
}
