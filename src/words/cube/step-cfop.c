/* CFOP, for someone who is learning its cases. */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "words/cube/methods.h"
#include "words/cube/step-scene.h"

static char *
cross_words (const CubeStepScene *scene)
{
  return g_strdup_printf (
    g_dngettext (
      GETTEXT_PACKAGE,
      /* Translators: %1$s is the bottom colour; %2$u a count. */
      "Bring the four %1$s edges to the bottom, each under the centre of its other colour. This takes %2$u move, the fewest possible.",
      "Bring the four %1$s edges to the bottom, each under the centre of its other colour. This takes %2$u moves, the fewest possible.",
      scene->step->n_moves),
    scene->bottom, scene->step->n_moves);
}

/* The piece that the step takes out of the first two layers. */
static char *
lift_words (const CubeStepScene *scene)
{
  CubeStickerSet corner = scene->step->piece & cube_all_corners ();
  CubeStickerSet top = cube_all_in_layer (1);
  gboolean corner_lifted =
    !(corner & top) &&
    (cube_piece_place (&scene->after, cube_piece_on (&scene->before, corner)) & top);
  g_autofree char *piece =
    cube_step_piece_name (scene, corner_lifted ? corner : scene->step->piece & ~corner);

  return g_strdup_printf (
    _ (
      "%s is trapped in another slot. With that slot at the front right, open it, turn the piece away and close it again."),
    piece);
}

static char *
pair_words (const CubeStepScene *scene, const char *formula)
{
  CubeStickerSet in_slot = scene->step->piece & ~cube_all_in_layer (1);
  g_autofree char *corner = cube_step_piece_name (scene, scene->step->piece & cube_all_corners ());
  g_autofree char *edge = cube_step_piece_name (scene, scene->step->piece & cube_all_edges ());

  if (scene->step->reason.kind == CUBE_REASON_PAIR_LINE_UP)
    return g_strdup_printf (
      /* Translators: %1$s is a corner, named by its colours; %2$s an edge, named by its colours;
       * %3$s the name of a formula. */
      _ ("The next pair is %1$s with %2$s. Set it up for %3$s, with its slot at the front right."),
      corner, edge, formula);
  if (in_slot == 0)
    return g_strdup_printf (
      /* Translators: %1$s is a corner, named by its colours; %2$s an edge, named by its colours;
       * %3$s the name of a formula. */
      _ ("%1$s and %2$s are both in the top layer. %3$s puts them into their slot together."),
      corner, edge, formula);
  if (in_slot == scene->step->piece)
    return g_strdup_printf (
      _ (
        /* Translators: %1$s is a corner, named by its colours; %2$s an edge, named by its colours;
         * %3$s the name of a formula. */
        "%1$s and %2$s are in their slot, but not both the right way round. %3$s takes them out and puts them back properly."),
      corner, edge, formula);

  gboolean corner_in_slot = (in_slot & cube_all_corners ()) != 0;
  return g_strdup_printf (
    _ (
      /* Translators: %1$s and %2$s are each a piece, named by its colours; %3$s the name of a
       * formula. */
      "%1$s is in its slot, and %2$s is in the top layer. %3$s joins them and puts them in together."),
    corner_in_slot ? corner : edge, corner_in_slot ? edge : corner, formula);
}

/* The letter of a PLL case tells which pieces it moves. */
static const char *
permutation_effect (const CubeFormula *formula)
{
  switch (formula->id[strlen ("pll-")]) {
  case 'A':
    return _ ("It moves three corners round.");
  case 'U':
    return _ ("It moves three edges round.");
  case 'G':
    return _ ("It moves three corners and three edges round.");
  case 'E':
    return _ ("It swaps two pairs of corners.");
  case 'H':
  case 'Z':
    return _ ("It swaps two pairs of edges.");
  case 'N':
  case 'V':
  case 'Y':
    return _ ("It swaps two diagonal corners, and two edges.");
  default:
    return _ ("It swaps two neighbouring corners, and two edges.");
  }
}

static char *
last_layer_words (const CubeStepScene *scene, const CubeFormula *formula, const char *name)
{
  gboolean line_up = scene->step->reason.kind == CUBE_REASON_CASE_LINE_UP;

  if (formula->set == CUBE_FORMULAS_OLL && line_up)
    return g_strdup_printf (
      /* Translators: %1$s is the top colour; %2$s the name of a case. */
      _ ("The %1$s stickers show the case %2$s. Turn the top to where its formula starts."),
      scene->top, name);
  if (formula->set == CUBE_FORMULAS_OLL)
    return g_strdup_printf (
      /* Translators: %1$s is the top colour; %2$s the name of a case. */
      _ ("The %1$s stickers show %2$s, one of 57 cases. Its formula makes the whole top %1$s."),
      scene->top, name);
  if (formula->set != CUBE_FORMULAS_PLL)
    return NULL;
  if (line_up)
    return g_strdup_printf (
      _ ("The colours round the top layer call for the %s. Turn the top to where it starts."),
      name);
  return cube_sentences_join (
    g_strdup_printf (_ ("The colours round the top layer call for the %s, one of 21 cases."), name),
    permutation_effect (formula));
}

char *
cube_cfop_step_words (const CubeStepScene *scene)
{
  const CubeFormula *formula = scene->step->reason.formula;

  switch (scene->step->reason.kind) {
  case CUBE_REASON_WHOLE_CROSS:
    return cross_words (scene);
  case CUBE_REASON_PAIR_LIFT:
    return lift_words (scene);
  case CUBE_REASON_TOP_LINE_UP:
    return g_strdup (_ ("Turn the top until it matches the centres, and the cube is solved."));
  default:
    break;
  }

  /* A step that only lines a case up speaks of the formula that follows it. */
  if (formula == NULL && scene->next != NULL)
    formula = scene->next->reason.formula;
  if (formula == NULL)
    return NULL;

  g_autofree char *name = cube_formula_name (formula);
  if (formula->set == CUBE_FORMULAS_F2L)
    return pair_words (scene, name);
  return last_layer_words (scene, formula, name);
}
