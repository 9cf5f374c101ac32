#include "words/cube/moves.h"

#include <glib/gi18n-lib.h>

#include "solver/cube/human/recognition.h"

static const char *
centre_name (const CubeColourNames *names, const CubeStickers *cube, CubeFace face)
{
  return cube_colour_name (names, cube_centre_colour (cube, face));
}

static const char *
where_face_is (CubeFace face)
{
  static const char *const places[CUBE_N_FACES] = {
    /* Translators: these fill the brackets of "Turn the red side (on top) a half turn." */
    NC_ ("where a side is", "on top"),      NC_ ("where a side is", "on the right"),
    NC_ ("where a side is", "in front"),    NC_ ("where a side is", "underneath"),
    NC_ ("where a side is", "on the left"), NC_ ("where a side is", "at the back"),
  };

  return g_dpgettext2 (GETTEXT_PACKAGE, "where a side is", places[face]);
}

static char *
face_turn_words (const char *colour, const char *where, int turns)
{
  if (turns == 1)
    return g_strdup_printf (_ ("Turn the %1$s side (%2$s) a quarter clockwise, as you look at it."),
                            colour, where);
  if (turns == 2)
    return g_strdup_printf (_ ("Turn the %1$s side (%2$s) a half turn, either way."), colour,
                            where);
  return g_strdup_printf (
    _ ("Turn the %1$s side (%2$s) a quarter anticlockwise, as you look at it."), colour, where);
}

static char *
wide_turn_words (const char *colour, const char *where, int turns)
{
  if (turns == 1)
    return g_strdup_printf (
      _ (
        "Turn the %1$s side (%2$s) and the layer next to it a quarter clockwise, as you look at that side."),
      colour, where);
  if (turns == 2)
    return g_strdup_printf (
      _ ("Turn the %1$s side (%2$s) and the layer next to it a half turn, either way."), colour,
      where);
  return g_strdup_printf (
    _ (
      "Turn the %1$s side (%2$s) and the layer next to it a quarter anticlockwise, as you look at that side."),
    colour, where);
}

static char *
slice_turn_words (const char *colour, const char *opposite, int turns)
{
  if (turns == 1)
    return g_strdup_printf (
      _ (
        "Turn only the layer between %1$s and %2$s a quarter clockwise, as you look at the %1$s side."),
      colour, opposite);
  if (turns == 2)
    return g_strdup_printf (
      _ ("Turn only the layer between %1$s and %2$s a half turn, either way."), colour, opposite);
  return g_strdup_printf (
    _ (
      "Turn only the layer between %1$s and %2$s a quarter anticlockwise, as you look at the %1$s side."),
    colour, opposite);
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
      _ ("Turn the whole cube until the %1$s centre faces you, keeping %2$s on top."), front, top);
  return g_strdup_printf (
    _ ("Turn the whole cube so that the %1$s centre faces you and the %2$s centre is on top."),
    front, top);
}

char *
cube_move_words (const CubeColourNames *names, const CubeStickers *before, CubeMove move)
{
  CubeFace face = cube_move_face (move);
  const char *colour = centre_name (names, before, face);
  int turns = cube_move_face_turns (move);

  switch (cube_move_kind (move)) {
  case CUBE_MOVE_FACE:
    return face_turn_words (colour, where_face_is (face), turns);
  case CUBE_MOVE_WIDE:
    return wide_turn_words (colour, where_face_is (face), turns);
  case CUBE_MOVE_SLICE:
    return slice_turn_words (colour, centre_name (names, before, cube_face_opposite (face)), turns);
  default:
    return rotation_words (names, before, move);
  }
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
    _ ("Hold the cube with the %1$s centre towards you and the %2$s centre on top."),
    centre_name (names, cube, CUBE_FACE_F), centre_name (names, cube, CUBE_FACE_U));
}

const char *
cube_slip_name (const CubeSlip *slip)
{
  int turns = cube_move_face_turns (slip->made);

  switch (slip->kind) {
  case CUBE_SLIP_BACKWARDS:
    return _ ("Turned the other way");
  case CUBE_SLIP_SKIPPED:
    return _ ("Not turned at all");
  case CUBE_SLIP_DOUBLED:
    return _ ("Turned twice");
  case CUBE_SLIP_HALVED:
    return turns == 1 ? _ ("Only a quarter, clockwise") : _ ("Only a quarter, anticlockwise");
  default:
    if (turns == 2)
      return _ ("The opposite side");
    return turns == 1 ? _ ("The opposite side, clockwise") : _ ("The opposite side, anticlockwise");
  }
}
