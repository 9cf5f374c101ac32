#include "words/cube/course.h"

#include <glib/gi18n-lib.h>

#include "solver/cube/human/formula.h"
#include "solver/cube/human/recognition.h"
#include "words/cube/methods.h"

/* The example of a case is the cube that its moves solve, with the rest after them. */
typedef struct {
  CubeStage stage;
  CubeLayersFormula formula;
  const char *moves; /* where there is no formula */
  const char *rest;
  const char *home; /* of the piece that it is about */
  const char *words;
} Rule;

/* Translators: in the course, %s is a colour. */
static const Rule rules[] = {
  { CUBE_STAGE_CROSS, 0, "F2", "", "DF",
    N_ (
      "In the top layer, %s facing up: turn the top until the edge is above the centre of its other colour, and hold that side towards you.") },
  { CUBE_STAGE_CROSS, 0, "U' R' F R", "", "DF",
    N_ (
      "In the top layer, %s facing sideways: turn the top until the edge is above the centre of its other colour, and hold that side towards you.") },
  { CUBE_STAGE_CROSS, 0, "R U R'", "F2", "DF",
    N_ (
      "In the middle layer: hold the cube with the edge at the front right. This lifts it to the top.") },
  { CUBE_STAGE_CROSS, 0, "F2", "U' R' F R", "DF",
    N_ (
      "In the bottom layer, but misplaced or flipped: hold the cube with the edge in front. This lifts it to the top.") },
  { CUBE_STAGE_FIRST_CORNERS, CUBE_FORMULA_RIGHT_HAND, NULL, "", "DFR",
    N_ ("Above its slot, %s facing right.") },
  { CUBE_STAGE_FIRST_CORNERS, CUBE_FORMULA_REVERSE, NULL, "", "DFR",
    N_ ("Above its slot, %s facing you.") },
  { CUBE_STAGE_FIRST_CORNERS, CUBE_FORMULA_RIGHT_HAND, NULL, "R U R' U' R U R' U'", "DFR",
    N_ ("Above its slot, %s facing up: make the formula three times.") },
  { CUBE_STAGE_FIRST_CORNERS, CUBE_FORMULA_RIGHT_HAND, NULL, "R U R' U'", "DFR",
    N_ (
      "In the bottom layer, but misplaced or twisted: hold the cube with the corner at the front right. This lifts it to the top.") },
  { CUBE_STAGE_MIDDLE_EDGES, CUBE_FORMULA_EDGE_RIGHT, NULL, "", "FR",
    N_ ("Its top sticker matches the centre on the right.") },
  { CUBE_STAGE_MIDDLE_EDGES, CUBE_FORMULA_EDGE_LEFT, NULL, "", "FL",
    N_ ("Its top sticker matches the centre on the left.") },
  { CUBE_STAGE_MIDDLE_EDGES, CUBE_FORMULA_EDGE_RIGHT, NULL, "U2 U R U' R' U' F' U F", "FR",
    N_ (
      "Every top edge has %s, but a middle edge is wrong: hold the cube with that one at the front right. This lifts it to the top.") },
  { CUBE_STAGE_TOP_CROSS, CUBE_FORMULA_TOP_CROSS, NULL, "Fw R U R' U' Fw'", NULL,
    N_ ("A dot: any side may face you. This gives an L.") },
  { CUBE_STAGE_TOP_CROSS, CUBE_FORMULA_TOP_CROSS, NULL, "F R U R' U' F'", NULL,
    N_ ("An L: hold the cube so that it points back and left. This gives a line.") },
  { CUBE_STAGE_TOP_CROSS, CUBE_FORMULA_TOP_CROSS, NULL, "", NULL,
    N_ ("A line: hold the cube so that it runs from left to right.") },
  { CUBE_STAGE_TOP_FACE, CUBE_FORMULA_SUNE, NULL, "R U R' U R U2 R'", NULL,
    N_ ("None: hold the cube so that the top front left corner shows %s to the left.") },
  { CUBE_STAGE_TOP_FACE, CUBE_FORMULA_SUNE, NULL, "U R U2 R' U' R U' R'", NULL,
    N_ ("Two: hold the cube so that the top front left corner shows %s towards you.") },
  { CUBE_STAGE_TOP_FACE, CUBE_FORMULA_SUNE, NULL, "", NULL,
    N_ (
      "One: hold the cube with that corner at the front left, whichever way the other three face.") },
  { CUBE_STAGE_TOP_CORNERS, CUBE_FORMULA_CORNER_CYCLE, NULL, "", NULL,
    N_ ("One side has such a pair: hold the cube with it at the back.") },
  { CUBE_STAGE_TOP_CORNERS, CUBE_FORMULA_CORNER_CYCLE, NULL, "U R' F R' B2 R F' R' B2 R2", NULL,
    N_ ("No side has such a pair: any side may face you. This makes one.") },
  { CUBE_STAGE_TOP_EDGES, CUBE_FORMULA_EDGE_CYCLE, NULL, "", NULL,
    N_ (
      "One side is finished: hold the cube with it at the back. If that does not solve the cube, make the formula once more.") },
  { CUBE_STAGE_TOP_EDGES, CUBE_FORMULA_EDGE_CYCLE, NULL, "U R U' R U R U R U' R' U' R2 U'", NULL,
    N_ ("No side is finished: any side may face you. This finishes one.") },
};

const char *
cube_pieces_words (void)
{
  return _ (
    "Centres never change places, so each gives its side a colour. An edge has two stickers and a corner three, and they stay together. To hold the cube another way, turn all of it and keep the same centre on top.");
}

const char *
cube_notation_words (void)
{
  return _ (
    "A capital letter is a quarter turn of one layer, as its arrow shows; x and y turn the whole cube. With ' it goes the other way, and with 2 it is a half turn. A flat diagram shows the top, with the front below. Grey stickers do not matter.");
}

/* The first two stages go by the bottom colour, and the others by the top colour. */
static char *
with_colour (const char *format, CubeStage stage, const CubeColourNames *names)
{
  return g_strdup_printf (format, cube_colour_name (names, stage <= CUBE_STAGE_FIRST_CORNERS
                                                             ? CUBE_COLOUR_WHITE
                                                             : CUBE_COLOUR_YELLOW));
}

char *
cube_lesson_words (guint lesson, const CubeColourNames *names)
{
  static const char *const words[CUBE_N_LESSONS] = {
    N_ (
      /* Translators: %1$s is the bottom colour. */
      "Turn the %1$s centre underneath, and keep it there. Take the four edges that have %1$s one at a time: find its case, and repeat until it is in place."),
    N_ (
      "Take the corners that have %s one at a time. A corner’s slot lies between the centres of its colours. If the corner is in the top layer, hold those side centres at the front and the right, and turn the top until the corner is above the slot."),
    N_ (
      "Find a top edge without %s. Turn the top until its side sticker is above the centre of the same colour, and hold that side towards you. Repeat for each such edge."),
    N_ (
      "Look from above at the %s centre and edges, and ignore the corners. After each formula, find your case and hold the cube anew."),
    N_ (
      "Count the corners that have %s facing up. After each formula, count again and hold the cube anew."),
    N_ (
      "Look for a side whose two top corners show the same colour. After each formula, look again. Once all four sides have such a pair, turn the top until the corners match the centres."),
    N_ (
      "Of the four sides round the cube, look for one that is all one colour. After each formula, look again."),
    N_ ("Plan the whole cross before you turn. It never takes more than eight moves."),
    N_ (
      "A bottom corner and the edge above it go in together. Hold their slot at the front right, and turn the top until they lie as in a picture. First lift a piece that is in another slot."),
    N_ ("Turn the top until its %s stickers lie as in a picture."),
    N_ (
      "Turn the top until its pattern is that of a picture, in whatever colours. After the formula, turn the top to match the centres."),
  };

  return with_colour (_ (words[lesson - 1]), cube_lesson_get (lesson)->stage, names);
}

static void
clear_case (gpointer data)
{
  g_free (((CubeLessonCase *) data)->words);
}

static CubeStickerSet
place_of (const CubeStickers *cube, const char *home)
{
  return home != NULL ? cube_piece_place (cube, cube_piece_between (cube, home)) : 0;
}

static void
add_rule (GArray *cases, const Rule *rule, const CubeColourNames *names)
{
  const char *moves = rule->moves != NULL
                        ? rule->moves
                        : cube_formula_get (CUBE_FORMULAS_LAYERS, rule->formula)->moves;
  g_autofree char *all = g_strjoin (" ", moves, rule->rest, NULL);
  CubeLessonCase entry = { with_colour (_ (rule->words), rule->stage, names), moves,
                           cube_solved_by (all) };

  entry.pieces = place_of (&entry.cube, rule->home);
  g_array_append_val (cases, entry);
}

static void
add_formulas (GArray *cases, CubeFormulaSet set)
{
  for (guint number = 1; number <= cube_formula_count (set); number++) {
    const CubeFormula *formula = cube_formula_get (set, number);
    CubeLessonCase entry = { cube_formula_name (formula), formula->moves,
                             cube_solved_by (formula->moves) };

    entry.pieces = place_of (&entry.cube, "DFR") | place_of (&entry.cube, "FR");
    g_array_append_val (cases, entry);
  }
}

GArray *
cube_lesson_cases (guint lesson, const CubeColourNames *names)
{
  const CubeStage stage = cube_lesson_get (lesson)->stage;
  GArray *cases = g_array_new (FALSE, FALSE, sizeof (CubeLessonCase));

  g_array_set_clear_func (cases, clear_case);
  for (gsize i = 0; i < G_N_ELEMENTS (rules) && lesson <= CUBE_N_LAYERS_LESSONS; i++)
    if (rules[i].stage == stage)
      add_rule (cases, &rules[i], names);
  if (stage == CUBE_STAGE_F2L)
    add_formulas (cases, CUBE_FORMULAS_F2L);
  else if (stage == CUBE_STAGE_OLL || stage == CUBE_STAGE_PLL)
    add_formulas (cases, stage == CUBE_STAGE_OLL ? CUBE_FORMULAS_OLL : CUBE_FORMULAS_PLL);
  return cases;
}
