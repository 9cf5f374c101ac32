/* The searching methods have no reason for a single move. What can be said of a stage is which
 * moves it allows, what those cannot disturb, and where it ends. */
#include <glib/gi18n-lib.h>

#include "words/cube/step-scene.h"

typedef struct {
  const char *one;
  const char *other;
} Sides;

static Sides
sides_on (const CubeStepScene *scene, CubeAxis axis)
{
  static const CubeFace faces[CUBE_N_AXES] = { CUBE_FACE_R, CUBE_FACE_U, CUBE_FACE_F };

  return (Sides){ cube_step_centre_name (scene, faces[axis]),
                  cube_step_centre_name (scene, cube_face_opposite (faces[axis])) };
}

static char *
two_phase_words (const CubeStepScene *scene)
{
  Sides sides = sides_on (scene, scene->solution->axis);

  if (scene->step->stage == CUBE_STAGE_PHASE_1)
    return g_strdup_printf (
      _ (
        /* Translators: %1$s and %2$s are each a colour. */
        "These moves gather all %1$s and %2$s stickers on those two sides, and orient the four edges between them."),
      sides.one, sides.other);
  return g_strdup_printf (
    _ (
      /* Translators: %1$s and %2$s are each a colour. */
      "Only the %1$s and %2$s sides still make quarter turns. So no edge can flip and no corner twist: these moves just put the pieces in order."),
    sides.one, sides.other);
}

static char *
thistlethwaite_words (const CubeStepScene *scene)
{
  Sides front = sides_on (scene, CUBE_AXIS_Z);
  Sides top = sides_on (scene, CUBE_AXIS_Y);

  switch (scene->step->stage) {
  case CUBE_STAGE_PHASE_1:
    return g_strdup_printf (
      _ (
        /* Translators: %1$s and %2$s are each a colour. */
        "These moves orient the edges, so that each can get home without a quarter turn of the %1$s or %2$s side."),
      front.one, front.other);
  case CUBE_STAGE_PHASE_2:
    return g_strdup_printf (
      _ (
        /* Translators: %1$s, %2$s, %3$s and %4$s are each a colour. */
        "The %1$s and %2$s sides now make only half turns, so no edge can flip again. These moves gather all %3$s and %4$s stickers on the top and bottom."),
      front.one, front.other, top.one, top.other);
  case CUBE_STAGE_PHASE_3:
    return g_strdup_printf (
      _ (
        /* Translators: %1$s and %2$s are each a colour. */
        "Only the %1$s and %2$s sides still make quarter turns, so no corner can twist and no edge leave the middle layer. These moves bring each piece to where half turns can take it home."),
      top.one, top.other);
  default:
    return g_strdup (_ (
      "Only half turns remain, so each side keeps to its own colour and the opposite one. These moves sort the two."));
  }
}

static char *
bidirectional_words (const CubeStepScene *scene)
{
  if (scene->step->stage == CUBE_STAGE_FORWARD)
    return g_strdup (_ (
      "The search from your cube found these moves. They lead to a position that the search from the solved cube reached too."));
  return g_strdup (_ (
    "The search from the solved cube got here by these moves in reverse. The two searches could not meet sooner, so no solution is shorter."));
}

char *
cube_search_step_words (const CubeStepScene *scene)
{
  switch (scene->solution->method) {
  case CUBE_METHOD_TWO_PHASE:
    return two_phase_words (scene);
  case CUBE_METHOD_THISTLETHWAITE:
    return thistlethwaite_words (scene);
  case CUBE_METHOD_OPTIMAL:
    return g_strdup (
      scene->solution->shortest
        ? _ ("These moves solve the cube, and the search has ruled out every shorter sequence.")
        : _ ("These moves solve the cube. The search was stopped before it could rule out fewer."));
  default:
    return bidirectional_words (scene);
  }
}
