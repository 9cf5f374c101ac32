#include "words/cube/methods.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "solver/cube/human/formula.h"

static const struct {
  const char *name;
  const char *summary;
} methods[CUBE_N_METHODS] = {
  [CUBE_METHOD_TWO_PHASE] = { N_ ("Two-phase"),
                              N_ ("The quick way: about 20 moves, found by search") },
  [CUBE_METHOD_LAYERS] = { N_ ("Layer by layer"),
                           N_ ("To learn: eight formulas, with a reason for every step") },
  [CUBE_METHOD_CFOP] = { N_ ("CFOP"),
                         N_ ("As speedcubers do it: about 60 moves, from tables of cases") },
  [CUBE_METHOD_THISTLETHWAITE] = { N_ ("Thistlethwaite"),
                                   N_ (
                                     "Four phases, each with fewer kinds of turn: about 31 moves") },
  [CUBE_METHOD_BIDIRECTIONAL] = { N_ ("Bidirectional search"),
                                  N_ ("The shortest solution, for a cube within 12 moves") },
  [CUBE_METHOD_OPTIMAL] = { N_ ("Fewest moves"),
                            N_ (
                              "The shortest solution for any cube, with proof: it can take minutes or more") },
};

const char *
cube_method_name (CubeMethodId method)
{
  return _ (methods[method].name);
}

const char *
cube_method_summary (CubeMethodId method)
{
  return _ (methods[method].summary);
}

const char *
cube_stage_name (CubeMethodId method, CubeStage stage)
{
  static const char *const stages[CUBE_N_STAGES] = {
    [CUBE_STAGE_CROSS] = N_ ("Bottom cross"),
    [CUBE_STAGE_FIRST_CORNERS] = N_ ("Bottom corners"),
    [CUBE_STAGE_MIDDLE_EDGES] = N_ ("Middle edges"),
    [CUBE_STAGE_TOP_CROSS] = N_ ("Top cross"),
    [CUBE_STAGE_TOP_FACE] = N_ ("Top face"),
    [CUBE_STAGE_TOP_CORNERS] = N_ ("Top corners"),
    [CUBE_STAGE_TOP_EDGES] = N_ ("Top edges"),
    [CUBE_STAGE_F2L] = N_ ("First two layers (F2L)"),
    [CUBE_STAGE_OLL] = N_ ("Orient the top (OLL)"),
    [CUBE_STAGE_PLL] = N_ ("Permute the top (PLL)"),
    [CUBE_STAGE_PHASE_1] = N_ ("Phase 1: orient the edges"),
    [CUBE_STAGE_PHASE_2] = N_ ("Phase 2: orient the corners"),
    [CUBE_STAGE_PHASE_3] = N_ ("Phase 3: pair the colours"),
    [CUBE_STAGE_PHASE_4] = N_ ("Phase 4: half turns only"),
    [CUBE_STAGE_FORWARD] = N_ ("Found from your cube"),
    [CUBE_STAGE_BACKWARD] = N_ ("Found from the solved cube"),
    [CUBE_STAGE_SEARCH] = N_ ("Found by search"),
  };

  if (method == CUBE_METHOD_TWO_PHASE && stage == CUBE_STAGE_PHASE_1)
    return _ ("Phase 1: orient the pieces");
  if (method == CUBE_METHOD_TWO_PHASE && stage == CUBE_STAGE_PHASE_2)
    return _ ("Phase 2: put them in order");
  return _ (stages[stage]);
}

const char *
cube_stage_goal (CubeStage stage)
{
  switch (stage) {
  case CUBE_STAGE_CROSS:
    return _ ("A cross underneath, with each of its four edges matching the centre above it.");
  case CUBE_STAGE_FIRST_CORNERS:
    return _ ("The bottom is one colour, and the lowest row of each side matches its centre.");
  case CUBE_STAGE_MIDDLE_EDGES:
  case CUBE_STAGE_F2L:
    return _ ("The two lower rows of each side are one colour.");
  case CUBE_STAGE_TOP_CROSS:
    return _ ("A cross on top, in the colour of the top centre. Its sides need not match yet.");
  case CUBE_STAGE_TOP_FACE:
  case CUBE_STAGE_OLL:
    return _ ("The whole top is one colour. Its sides need not match yet.");
  case CUBE_STAGE_TOP_CORNERS:
    return _ ("On each side, both top corners match the centre.");
  default:
    return _ ("Every side is one colour.");
  }
}

/* What speedcubers call the pattern on top. */
static const char *
oll_shape (guint number)
{
  static const struct {
    const char *name;
    guint8 numbers[8];
  } shapes[] = {
    { NC_ ("OLL", "dot"), { 1, 2, 3, 4, 17, 18, 19, 20 } },
    { NC_ ("OLL", "square"), { 5, 6 } },
    { NC_ ("OLL", "small lightning"), { 7, 8, 11, 12 } },
    { NC_ ("OLL", "fish"), { 9, 10, 35, 37 } },
    { NC_ ("OLL", "knight move"), { 13, 14, 15, 16 } },
    { NC_ ("OLL", "H"), { 21 } },
    { NC_ ("OLL", "Pi"), { 22 } },
    { NC_ ("OLL", "headlights"), { 23 } },
    { NC_ ("OLL", "chameleon"), { 24 } },
    { NC_ ("OLL", "bowtie"), { 25 } },
    { NC_ ("OLL", "Antisune"), { 26 } },
    { NC_ ("OLL", "Sune"), { 27 } },
    { NC_ ("OLL", "corners oriented"), { 28, 57 } },
    { NC_ ("OLL", "awkward shape"), { 29, 30, 41, 42 } },
    { NC_ ("OLL", "P shape"), { 31, 32, 43, 44 } },
    { NC_ ("OLL", "T shape"), { 33, 45 } },
    { NC_ ("OLL", "C shape"), { 34, 46 } },
    { NC_ ("OLL", "W shape"), { 36, 38 } },
    { NC_ ("OLL", "big lightning"), { 39, 40 } },
    { NC_ ("OLL", "L shape"), { 47, 48, 49, 50, 53, 54 } },
    { NC_ ("OLL", "line"), { 51, 52, 55, 56 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    if (memchr (shapes[i].numbers, (int) number, sizeof shapes[i].numbers) != NULL)
      return g_dpgettext2 (GETTEXT_PACKAGE, "OLL", shapes[i].name);
  g_return_val_if_reached ("");
}

char *
cube_formula_name (const CubeFormula *formula)
{
  static const char *const layers[] = {
    [CUBE_FORMULA_RIGHT_HAND] = N_ ("Right-hand formula"),
    [CUBE_FORMULA_REVERSE] = N_ ("Reverse formula"),
    [CUBE_FORMULA_EDGE_RIGHT] = N_ ("Right-edge formula"),
    [CUBE_FORMULA_EDGE_LEFT] = N_ ("Left-edge formula"),
    [CUBE_FORMULA_TOP_CROSS] = N_ ("Cross formula"),
    [CUBE_FORMULA_SUNE] = N_ ("Sune"),
    [CUBE_FORMULA_CORNER_CYCLE] = N_ ("Corner cycle"),
    [CUBE_FORMULA_EDGE_CYCLE] = N_ ("Edge cycle"),
  };

  switch (formula->set) {
  case CUBE_FORMULAS_LAYERS:
    return g_strdup (_ (layers[formula->number]));
  case CUBE_FORMULAS_F2L:
    return g_strdup_printf ("F2L %u", formula->number);
  case CUBE_FORMULAS_OLL:
    /* Translators: %1$u is the number of a CFOP case; %2$s its shape. */
    return g_strdup_printf (_ ("OLL %1$u (%2$s)"), formula->number, oll_shape (formula->number));
  default:
    /* Translators: %s is the name of a PLL case, such as "T" or "Ua". */
    return g_strdup_printf (_ ("%s permutation"), formula->id + strlen ("pll-"));
  }
}

const char *
cube_pattern_name (CubePattern pattern)
{
  static const char *const patterns[CUBE_N_PATTERNS] = {
    [CUBE_PATTERN_CHECKERBOARD] = NC_ ("pattern", "Checkerboard"),
    [CUBE_PATTERN_SIX_SPOTS] = NC_ ("pattern", "Six Spots"),
    [CUBE_PATTERN_FOUR_SPOTS] = NC_ ("pattern", "Four Spots"),
    [CUBE_PATTERN_CROSSES] = NC_ ("pattern", "Six Crosses"),
    [CUBE_PATTERN_STRIPES] = NC_ ("pattern", "Stripes"),
    [CUBE_PATTERN_CUBE_IN_CUBE] = NC_ ("pattern", "Cube in a Cube"),
    [CUBE_PATTERN_THREE_CUBES] = NC_ ("pattern", "Cube in a Cube in a Cube"),
    [CUBE_PATTERN_ANACONDA] = NC_ ("pattern", "Anaconda"),
    [CUBE_PATTERN_SUPERFLIP] = NC_ ("pattern", "Superflip"),
  };

  return g_dpgettext2 (GETTEXT_PACKAGE, "pattern", patterns[pattern]);
}

const char *
cube_goal_name (const CubeStickers *goal)
{
  CubePattern pattern;

  return cube_pattern_shown (goal, &pattern) ? cube_pattern_name (pattern) : NULL;
}
