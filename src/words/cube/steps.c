#include "words/cube/steps.h"

#include <glib/gi18n-lib.h>

#include "solver/cube/method.h"
#include "words/cube/methods.h"
#include "words/cube/step-scene.h"
#include "words/list.h"

const char *
cube_step_centre_name (const CubeStepScene *scene, CubeFace face)
{
  return cube_colour_name (scene->names, cube_centre_colour (&scene->before, face));
}

const char *
cube_step_sticker_name (const CubeStepScene *scene, CubeStickerSet stickers)
{
  for (int i = 0; i < CUBE_N_STICKERS; i++)
    if (stickers & CUBE_STICKER_BIT (i))
      return cube_colour_name (scene->names, scene->before.colour[i]);
  return cube_colour_name (scene->names, CUBE_COLOUR_UNPAINTED);
}

char *
cube_step_piece_name (const CubeStepScene *scene, CubeStickerSet piece)
{
  return cube_piece_name (scene->names, &scene->before, piece,
                          cube_centre_colour (&scene->before, CUBE_FACE_D));
}

char *
cube_sentences_join (char *first, const char *second)
{
  return words_then (first, g_strdup (second));
}

/* A sentence may open with the name of a piece, which is written for the middle of one. */
static char *
with_capital (const char *text)
{
  GString *result = g_string_new (g_utf8_next_char (text));

  g_string_prepend_unichar (result, g_unichar_totitle (g_utf8_get_char (text)));
  return g_string_free (result, FALSE);
}

static char *
hold_words (const CubeStepScene *scene)
{
  return g_strdup_printf (
    _ (
      "Begin with %s underneath. The centres never change places, so each shows the colour that its side must become."),
    cube_colour_name (scene->names, cube_centre_colour (&scene->after, CUBE_FACE_D)));
}

char *
cube_step_words (const CubeColourNames *names, const CubeSolution *solution, guint step)
{
  g_return_val_if_fail (step < solution->steps->len, NULL);

  CubeStepScene scene = {
    .names = names,
    .solution = solution,
    .step = cube_solution_step (solution, step),
    .next = step + 1 < solution->steps->len ? cube_solution_step (solution, step + 1) : NULL,
  };
  g_autofree char *words = NULL;

  scene.before = cube_solution_state (solution, scene.step->first_move);
  scene.after = cube_solution_state (solution, scene.step->first_move + scene.step->n_moves);
  scene.bottom = cube_step_centre_name (&scene, CUBE_FACE_D);
  scene.top = cube_step_centre_name (&scene, CUBE_FACE_U);

  if (scene.step->reason.kind == CUBE_REASON_HOLD)
    words = hold_words (&scene);
  else if (scene.step->reason.kind == CUBE_REASON_TAKE_BACK)
    words = g_strdup (_ ("These moves take back the wrong turn, and finish what it broke off."));
  else if (scene.step->reason.kind == CUBE_REASON_NONE &&
           (cube_method_get (solution->method)->is_human || !cube_solution_solves (solution)))
    words = g_strdup (_ ("These moves lead towards the cube that was asked for."));
  else if (solution->method == CUBE_METHOD_LAYERS)
    words = cube_layers_step_words (&scene);
  else if (solution->method == CUBE_METHOD_CFOP)
    words = cube_cfop_step_words (&scene);
  else
    words = cube_search_step_words (&scene);
  return with_capital (words != NULL ? words
                                     : cube_stage_name (solution->method, scene.step->stage));
}

char *
cube_step_formula_label (const CubeStep *step)
{
  if (step->reason.formula == NULL)
    return NULL;

  g_autofree char *name = cube_formula_name (step->reason.formula);
  if (step->reason.rounds == 0)
    return g_steal_pointer (&name);
  /* Translators: a formula that is repeated, as in "Sune, 2 of 3". */
  return g_strdup_printf (_ ("%1$s, %2$u of %3$u"), name, step->reason.round, step->reason.rounds);
}
