#include "words/cube/moves.h"

#include <glib/gi18n-lib.h>

#include "solver/cube/human/recognition.h"

static const char *
centre_name (const CubeColourNames *names, const CubeStickers *cube, CubeFace face)
{
  return cube_colour_name (names, cube_centre_colour (cube, face));
}

static char *
rotation_words (const CubeColourNames *names, const CubeStickers *before, CubeMove move)
{
  CubeStickers after = *before;

  cube_move_apply (move, &after);

  const char *front = centre_name (names, &after, CUBE_FACE_F);
  const char *top = centre_name (names, &after, CUBE_FACE_U);
  if (move.axis == CUBE_AXIS_Y)
    return g_strdup_printf (
      /* Translators: %1$s is the front colour; %2$s the top colour. */
      _ ("Turn the whole cube until the %1$s centre faces you, keeping %2$s on top."), front, top);
  return g_strdup_printf (
    /* Translators: %1$s is the front colour; %2$s the top colour. */
    _ ("Turn the whole cube so that the %1$s centre faces you and the %2$s centre is on top."),
    front, top);
}

char *
cube_move_words (const CubeColourNames *names, const CubeStickers *before, CubeMove move)
{
  /* By CubeLayers. */
  static const char *const layers[CUBE_N_AXES][CUBE_LAYER_ALL] = {
    { NULL, N_ ("Left layer"), N_ ("Middle layer, between left and right"),
      N_ ("Two left layers together"), N_ ("Right layer"), NULL, N_ ("Two right layers together") },
    { NULL, N_ ("Bottom layer"), N_ ("Middle layer, between top and bottom"),
      N_ ("Two bottom layers together"), N_ ("Top layer"), NULL, N_ ("Two top layers together") },
    { NULL, N_ ("Back layer"), N_ ("Middle layer, between front and back"),
      N_ ("Two back layers together"), N_ ("Front layer"), NULL, N_ ("Two front layers together") },
  };
  static const char *const pushes[CUBE_N_AXES][2] = {
    /* Translators: %s is what turns, such as "Back layer". */
    { N_ ("%s: push its front up."), N_ ("%s: push its front down.") },
    { N_ ("%s: push its front to the left."), N_ ("%s: push its front to the right.") },
    { N_ ("%s: push its top to the right."), N_ ("%s: push its top to the left.") },
  };

  if (move.layers == CUBE_LAYER_ALL)
    return rotation_words (names, before, move);
  return g_strdup_printf (move.turns == 2 ? _ ("%s: a half turn, either way.")
                                          : _ (pushes[move.axis][move.turns == 3]),
                          _ (layers[move.axis][move.layers]));
}

char *
cube_move_meaning (CubeMove move)
{
  static const char *const sides[CUBE_N_FACES] = {
    N_ ("Top side"),    N_ ("Right side"), N_ ("Front side"),
    N_ ("Bottom side"), N_ ("Left side"),  N_ ("Back side"),
  };
  const char *face = cube_face_name (cube_move_face (move));
  g_autofree char *what = NULL;

  switch (cube_move_kind (move)) {
  case CUBE_MOVE_FACE:
    what = g_strdup (_ (sides[cube_move_face (move)]));
    break;
  case CUBE_MOVE_WIDE:
    /* Translators: %s is a face, such as "right". */
    what = g_strdup_printf (_ ("Two %s layers"), face);
    break;
  case CUBE_MOVE_SLICE:
    what = g_strdup_printf (_ ("Middle layer, seen from the %s"), face);
    break;
  default:
    what = g_strdup_printf (_ ("Whole cube, seen from the %s"), face);
  }

  switch (cube_move_face_turns (move)) {
  case 1:
    /* Translators: %s is what turns, such as "Right side". */
    return g_strdup_printf (_ ("%s, a quarter clockwise"), what);
  case 2:
    return g_strdup_printf (_ ("%s, a half turn"), what);
  default:
    return g_strdup_printf (_ ("%s, a quarter anticlockwise"), what);
  }
}

char *
cube_hold_words (const CubeColourNames *names, const CubeStickers *cube)
{
  return g_strdup_printf (
    /* Translators: %1$s is the front colour; %2$s the top colour. */
    _ ("Hold the cube with the %1$s centre towards you and the %2$s centre on top."),
    centre_name (names, cube, CUBE_FACE_F), centre_name (names, cube, CUBE_FACE_U));
}

char *
cube_guess_words (const CubeGuess *guess, guint position)
{
  static const char *const slips[] = {
    [CUBE_SLIP_BACKWARDS] = N_ ("Move %u went the other way."),
    [CUBE_SLIP_SKIPPED] = N_ ("Move %u was left out."),
    [CUBE_SLIP_DOUBLED] = N_ ("Move %u was made twice."),
    [CUBE_SLIP_HALVED] = N_ ("Move %u went only half way."),
    [CUBE_SLIP_OPPOSITE_SIDE] = N_ ("Move %u turned the opposite layer."),
    [CUBE_SLIP_OTHER_SIDE] = N_ ("Move %u turned another layer."),
  };

  if (guess->has_slip)
    return g_strdup_printf (_ (slips[guess->slip.kind]), guess->slip_at + 1);
  if (guess->n_made == position)
    return g_strdup (_ ("No turn went wrong."));
  if (guess->n_made == 0)
    return g_strdup (_ ("Your cube is as it was at the start."));
  return g_strdup_printf (_ ("No turn went wrong: the last that you made was move %u."),
                          guess->n_made);
}

char *
cube_face_hold_words (const CubeColourNames *names, const CubeStickers *held)
{
  return g_strdup_printf (
    /* Translators: %1$s is the front colour; %2$s the top colour. */
    _ ("Hold the %1$s centre towards you, with %2$s on top, and paint the face you see."),
    centre_name (names, held, CUBE_FACE_F), centre_name (names, held, CUBE_FACE_U));
}

char *
cube_set_up_words (const CubeColourNames *names, const CubeStickers *cube, const char *moves)
{
  /* Translators: two colours, and a row of moves. */
  return g_strdup_printf (_ ("From a solved cube, %1$s in front and %2$s on top: %3$s"),
                          centre_name (names, cube, CUBE_FACE_F),
                          centre_name (names, cube, CUBE_FACE_U), moves);
}
