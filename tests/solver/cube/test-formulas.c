/* The sequences written into the program: formulas, patterns and slips. */
#include <string.h>

#include "solver/cube/human/cases.h"
#include "solver/cube/human/patterns.h"
#include "solver/cube/human/slips.h"
#include "support/cube/model.h"

static CubeStickers
case_of (const CubeFormula *formula)
{
  CubeStickers cube = cube_stickers_solved ();
  CubeMove moves[CUBE_FORMULA_MAX_MOVES];

  for (guint i = cube_formula_spell (formula->moves, moves); i > 0; i--)
    cube_move_apply (cube_move_inverse (moves[i - 1]), &cube);
  return cube;
}

/* With as many formulas as there are cases, and no two for the same case, the table is complete. */
static void
test_cases (void)
{
  static const struct {
    CubeFormulaSet set;
    guint count;
    const char *kept; /* the stickers that a formula leaves alone */
  } sets[] = {
    { CUBE_FORMULAS_F2L, 41, "....U........RR.RR...FF.FF.DD.DDDDDD...LLLLLL...BBBBBB" },
    { CUBE_FORMULAS_OLL, 57, "....U.......RRRRRR...FFFFFFDDDDDDDDD...LLLLLL...BBBBBB" },
    { CUBE_FORMULAS_PLL, 21, "UUUUUUUUU...RRRRRR...FFFFFFDDDDDDDDD...LLLLLL...BBBBBB" },
  };

  for (gsize s = 0; s < G_N_ELEMENTS (sets); s++) {
    g_assert_cmpuint (cube_formula_count (sets[s].set), ==, sets[s].count);
    for (guint number = 1; number <= sets[s].count; number++) {
      const CubeFormula *formula = cube_formula_get (sets[s].set, number);
      TestCube after = test_cube_from_moves (formula->moves);
      CubeStickers cube = case_of (formula);

      g_assert_cmpuint (formula->number, ==, number);
      g_assert_true (cube_formula_from_id (formula->id) == formula);
      for (int i = 0; i < CUBE_N_STICKERS; i++)
        if (sets[s].kept[i] != '.' && after.letters[i] != sets[s].kept[i])
          g_error ("%s disturbs sticker %d", formula->id, i);
      for (int turn = 0; turn < 4; turn++) {
        const CubeCase *found = cube_case_find (sets[s].set, &cube);

        g_assert_nonnull (found);
        g_assert_cmpstr (found->formula->id, ==, formula->id);
        cube_move_apply (cube_move_make (CUBE_MOVE_FACE, CUBE_FACE_U, 1), &cube);
      }
    }
  }
}

static void
test_reason_text (void)
{
  static const char *const bad[] = {
    "",          "nothing",      "top-face:",    "oll:oll-58",
    "oll:sune:", "oll:sune:3/2", "oll:sune:0/2", "oll:sune:1/999"
  };
  CubeReason read;

  for (CubeReasonKind kind = 0; kind < CUBE_N_REASONS; kind++) {
    CubeReason reason = { kind, cube_formula_from_id ("right-hand"), 2, 3 };
    g_autofree char *text = cube_reason_to_text (&reason);

    g_assert_true (cube_reason_from_text (text, &read));
    g_assert_cmpint (read.kind, ==, kind);
    g_assert_true (read.formula == reason.formula && read.round == 2 && read.rounds == 3);
  }
  g_assert_true (cube_reason_from_text ("pll:pll-Ua", &read));
  g_assert_cmpint (read.kind, ==, CUBE_REASON_PLL);
  g_assert_cmpstr (read.formula->moves, ==, "R U' R U R U R U' R' U' R2");
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (cube_reason_from_text (bad[i], &read));
}

/* Each face as a picture: 'a' for the colour of its centre, then 'b' and 'c' as they appear. */
static char *
pattern_pictures (CubePattern pattern)
{
  g_autoptr (GArray) moves = cube_pattern_moves (pattern);
  g_autofree char *text = cube_moves_to_string ((CubeMove *) moves->data, moves->len);
  TestCube cube = test_cube_from_moves (text);
  GString *pictures = g_string_new (NULL);

  for (const char *face = cube.letters; *face != '\0'; face += 9) {
    char seen[10] = { face[4] };

    for (int i = 0; i < 9; i++) {
      if (strchr (seen, face[i]) == NULL)
        seen[strlen (seen)] = face[i];
      g_string_append_c (pictures, 'a' + (strchr (seen, face[i]) - seen));
    }
    g_string_append_c (pictures, ' ');
  }
  return g_string_free (pictures, FALSE);
}

static void
test_patterns (void)
{
  static const char *const expected[CUBE_N_PATTERNS] = {
    [CUBE_PATTERN_CHECKERBOARD] = "ababababa ababababa ababababa ababababa ababababa ababababa ",
    [CUBE_PATTERN_SIX_SPOTS] = "bbbbabbbb bbbbabbbb bbbbabbbb bbbbabbbb bbbbabbbb bbbbabbbb ",
    [CUBE_PATTERN_FOUR_SPOTS] = "aaaaaaaaa bbbbabbbb bbbbabbbb aaaaaaaaa bbbbabbbb bbbbabbbb ",
    [CUBE_PATTERN_CROSSES] = "babaaabab babaaabab babaaabab babaaabab babaaabab babaaabab ",
    [CUBE_PATTERN_STRIPES] = "aaaaaaaaa bacbacbac bacbacbac aaaaaaaaa bacbacbac bacbacbac ",
    [CUBE_PATTERN_CUBE_IN_CUBE] = "bbbbaabaa aabaabbbb baabaabbb bbbaabaab bbbaabaab bbbbaabaa ",
    [CUBE_PATTERN_THREE_CUBES] = "bbbbaabac bacaacccc bacbaabbb bbbaabcab bbbaabcab bbbbaabac ",
    [CUBE_PATTERN_ANACONDA] = "babaabbbb bbbbaabab bbbaabbab babbaabbb babbaabbb babaabbbb ",
    [CUBE_PATTERN_SUPERFLIP] = "abacadaea abacadaea abacadaea abacadaea abacadaea abacadaea ",
  };
  static const char *const released_ids[CUBE_N_PATTERNS] = {
    "checkerboard", "six-spots",   "four-spots", "crosses",  "stripes",
    "cube-in-cube", "three-cubes", "anaconda",   "superflip"
  };

  for (int i = 0; i < CUBE_N_PATTERNS; i++) {
    g_autofree char *pictures = pattern_pictures (i);
    CubePattern found;

    g_assert_cmpstr (pictures, ==, expected[i]);
    g_assert_true (cube_pattern_from_id (released_ids[i], &found));
    g_assert_cmpint (found, ==, i);
  }
}

static void
assert_slips (const char *name, const char *const *expected)
{
  CubeStickers before = test_cube_to_stickers (test_cube_from_moves ("F D2 L'"));
  CubeSlip slips[CUBE_MAX_SLIPS];
  CubeMove move;

  g_assert_true (cube_move_from_name (name, &move));
  guint n_slips = cube_slips_of_move (&before, move, slips);

  g_assert_cmpuint (n_slips, ==, g_strv_length ((GStrv) expected));
  for (guint i = 0; i < n_slips; i++) {
    TestCube found = test_cube_from_stickers (&slips[i].cube);
    TestCube wanted = test_cube_after (test_cube_from_stickers (&before), expected[i]);

    g_assert_cmpstr (found.letters, ==, wanted.letters);
  }
}

static void
test_slips (void)
{
  assert_slips ("R", (const char *[]){ "R'", "", "R2", "L", "L'", NULL });
  assert_slips ("B'", (const char *[]){ "B", "", "B2", "F'", "F", NULL });
  assert_slips ("U2", (const char *[]){ "U", "U'", "", "D2", NULL });
  assert_slips ("y", (const char *[]){ "y'", "", "y2", NULL });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/formulas/patterns", test_patterns);
  g_test_add_func ("/cube/formulas/cases", test_cases);
  g_test_add_func ("/cube/formulas/reason-text", test_reason_text);
  g_test_add_func ("/cube/formulas/slips", test_slips);
  return g_test_run ();
}
