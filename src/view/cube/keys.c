#include "view/cube/keys.h"

#include <glib/gi18n-lib.h>

#define LOOK_STEP (G_PI / 8)

const TriKeyHelp cube_key_help[] = {
  { "t", N_ ("Switch between Paint and Turn") },
  { "w y g b r o", N_ ("Paint the sticker and go to the next") },
  { "BackSpace", N_ ("Go back one sticker and clear it") },
  { "Left Right Up Down", N_ ("Go to another sticker") },
  { "space", N_ ("Paint with the chosen colour") },
  { "Delete", N_ ("Clear the sticker") },
  { "u d l r f b", N_ ("Turn that face clockwise") },
  { "m e s", N_ ("Turn a middle layer") },
  { "x y z", N_ ("Turn the whole cube") },
  { "<Shift>r", N_ ("With Shift, any turn goes the other way") },
  { "<Shift>Left", N_ ("With Shift, the arrows look round the cube") },
  { NULL, NULL },
};

static gboolean
paint_by_letter (TriCubeModel *model, char letter)
{
  for (int colour = 0; colour < CUBE_N_COLOURS; colour++)
    if (letter == cube_look_letter (colour)) {
      tri_cube_model_edit (model, cube_edit_paint (tri_cube_model_get_state (model),
                                                   tri_cube_model_get_status (model)->state.cursor,
                                                   colour, TRUE));
      return TRUE;
    }
  return FALSE;
}

static gboolean
turn_by_letter (TriCubeModel *model, char letter, gboolean reversed)
{
  const char name[] = { letter >= 'X' ? g_ascii_tolower (letter) : letter, '\0' };
  CubeMove move;

  if (!cube_move_from_name (name, &move))
    return FALSE;
  tri_cube_model_turn (model, reversed ? cube_move_inverse (move) : move);
  return TRUE;
}

gboolean
cube_keys_enter (TriCubeModel *model, guint keyval, GdkModifierType state)
{
  gboolean is_painting = tri_cube_model_get_status (model)->state.mode == CUBE_MODE_PAINT;
  guint capital = gdk_keyval_to_upper (keyval);

  if (keyval == GDK_KEY_BackSpace && is_painting) {
    tri_cube_model_edit (model, cube_edit_backspace (tri_cube_model_get_state (model)));
    return TRUE;
  }
  if (capital < GDK_KEY_A || capital > GDK_KEY_Z)
    return FALSE;
  if (capital == GDK_KEY_T) {
    tri_cube_model_set_mode (model, is_painting ? CUBE_MODE_TURN : CUBE_MODE_PAINT);
    return TRUE;
  }
  return is_painting ? paint_by_letter (model, (char) capital)
                     : turn_by_letter (model, (char) capital, (state & GDK_SHIFT_MASK) != 0);
}

gboolean
cube_keys_navigate (TriCubeModel *model, TriCubeBoard *board, guint keyval, GdkModifierType state)
{
  const CubeStatus *status = tri_cube_model_get_status (model);
  const CubeAngles eye = tri_cube_board_get_picture (board)->scene.camera.eye;
  int right = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  int down = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);
  gboolean is_arrow = right != 0 || down != 0;
  gboolean is_painting = status->state.mode == CUBE_MODE_PAINT;

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
    return FALSE;
  if (is_arrow && (state & GDK_SHIFT_MASK) != 0)
    tri_cube_board_look_from (
      board, (CubeAngles){ eye.yaw + right * LOOK_STEP, eye.pitch - down * LOOK_STEP });
  else if (is_arrow)
    tri_cube_model_set_cursor (model, cube_entry_neighbour (status->state.cursor, right, down));
  else if (is_painting && keyval == GDK_KEY_space)
    tri_cube_model_edit (model, cube_edit_paint (tri_cube_model_get_state (model),
                                                 status->state.cursor, status->state.brush, TRUE));
  else if (is_painting && keyval == GDK_KEY_Delete)
    tri_cube_model_edit (model,
                         cube_edit_paint (tri_cube_model_get_state (model), status->state.cursor,
                                          CUBE_COLOUR_UNPAINTED, FALSE));
  else
    return FALSE;
  return TRUE;
}
