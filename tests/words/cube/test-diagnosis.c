#include "support/cube/scrambled.h"
#include "support/data.h"
#include "words/cube/diagnosis.h"
#include "words/cube/scan.h"

static char *
refusal_of (const char *letters)
{
  const CubeStickers stickers = test_stickers (letters);
  const CubeCheck check = cube_check (&stickers);

  return cube_refusal_words (NULL, &stickers, &check);
}

static void
assert_matches (const char *words, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, words))
    g_assert_cmpstr (words, ==, pattern);
}

static void
test_sentences (void)
{
  static const char *const cases[][2] = {
    { "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBB..", "2 stickers have no colour yet." },
    { "....U..U.....R.....D..F........D........L........B....",
      "The top front edge shows white and yellow, which belong on opposite sides." },
    { "....U...UU...R........F........D........L........B....",
      "The top front right corner shows white twice." },
    { "....UU.U..F..R.....F..F........D........L........B....", "Two edges are white and green." },
    { "UUUUUUUUURRRRURRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB",
      "The top and right centres are white*the white centre of the right face is really red." },
    { "UUUUUUUUULRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB",
      "*8 red stickers and 10 orange stickers.*an order that no real corner has.*the orange sticker in row 1, column 1 of the red face is really red." },
    { "UUUUUUUUULLLLRLLLLFFFFFFFFFDDDDDDDDDRRRRLRRRRBBBBBBBBB",
      "*7 other pieces are wrong too.*The colours red and orange were mixed up*" },
    { "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB",
      "One edge is flipped. There is no telling where*Take out the green and white edge*" },
    { "UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB",
      "One corner is twisted.*Twist the * corner one step anticlockwise*" },
    { "UUUUUUUUURFRRRRRRRFRFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB",
      "Two pieces are swapped.*Swap the white and green edge with the white and red edge*" },
    { "FUUFUUFUURRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB",
      "*The white face was entered upside down." },
    { "URUDULRDRFUDURUFUDLFLFFFRBLDRULDBBRBBBBRLLDBFFFLDBLRDU", "*No simple mistake explains*" },
  };

  g_assert_null (refusal_of (TEST_CUBE_SOLVED));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *words = refusal_of (cases[i][0]);

    assert_matches (words, cases[i][1]);
  }
}

/* The file turns one face clockwise, so the repair must turn that face back. */
static void
test_invalid_states (void)
{
  g_auto (GStrv) lines = test_data_lines ("cube/invalid-states.tsv");

  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) fields = g_strsplit (*line, "\t", 2);
    g_autofree char *words = refusal_of (fields[0]);

    g_assert_null (strpbrk (words, "\t\n%"));
    if (strstr (fields[1], "face U entered turned 90") != NULL)
      assert_matches (words, "*Likeliest repair: The white face*too far clockwise.");
    else if (strstr (fields[1], "face F entered turned 270") != NULL)
      assert_matches (words, "*Likeliest repair: The green face*too far anticlockwise.");
    else if (strstr (words, "no telling where") != NULL)
      assert_matches (words, "*mend the cube by hand. *.");
    else if (!g_str_has_prefix (fields[1], "duplicate-piece"))
      assert_matches (words, "*. Likeliest repair: *.");
  }
}

static void
test_scan_words (void)
{
  CubeScan scan = { .stickers = cube_stickers_solved () };

  g_assert_null (cube_scan_refusal_words (&scan));
  g_assert_null (cube_scan_layout_words (&scan));
  g_assert_null (cube_scan_doubt_words (&scan));

  scan.verdict = CUBE_SCAN_REPEATED_FACE;
  scan.repeated[1] = 5;
  scan.turned = 9;
  scan.doubtful = CUBE_STICKER_BIT (2) | CUBE_STICKER_BIT (53);
  g_autofree char *refusal = cube_scan_refusal_words (&scan);
  g_autofree char *layout = cube_scan_layout_words (&scan);
  g_autofree char *doubts = cube_scan_doubt_words (&scan);
  assert_matches (refusal, "Photos 1 and 6 *");
  assert_matches (layout, "2 photos were turned*");
  assert_matches (doubts, "*: U3 and B9.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagnosis/invalid-states", test_invalid_states);
  g_test_add_func ("/diagnosis/scan", test_scan_words);
  g_test_add_func ("/diagnosis/sentences", test_sentences);
  return g_test_run ();
}
