#include "view/cube/keys.h"

#include <glib/gi18n-lib.h>

#include "model/cube/tri-cube-model.h"
#include "view/action-map.h"
#include "view/tri-page.h"

static const CubeState *
state_of (GtkWidget *page)
{
  return tri_cube_model_get_state (TRI_CUBE_MODEL (tri_page_get_model (TRI_PAGE (page))));
}

static gboolean
is_painting (GtkWidget *page)
{
  return state_of (page)->mode == CUBE_MODE_PAINT;
}

static gboolean
can_turn (GtkWidget *page)
{
  return !is_painting (page);
}

static gboolean
is_following (GtkWidget *page)
{
  return state_of (page)->mode == CUBE_MODE_FOLLOW;
}

static gboolean
has_cursor (GtkWidget *page)
{
  return !is_following (page);
}

static gboolean
is_setting_up (GtkWidget *page)
{
  return cube_state_sets_up_practice (state_of (page));
}

const TriShortcut cube_shortcuts[] = {
  { TRI_KEYS_BOARD, N_ ("Following: done, next"), "space Return Right", "cube.next-move", NULL,
    is_following },
  { TRI_KEYS_BOARD, N_ ("Following: back"), "Left", "cube.previous-move", NULL, is_following },
  { TRI_KEYS_ENTRY, NULL, "space Return Right", "cube.next-move", NULL, is_following },
  { TRI_KEYS_ENTRY, N_ ("Following: show the move"), "a", "cube.replay", NULL, is_following },
  { TRI_KEYS_ENTRY, N_ ("Hint"), "h", "cube.hint", NULL, can_turn },
  { TRI_KEYS_ENTRY, N_ ("Back to Practice"), "Escape", "cube.practise", NULL, is_setting_up },
  { TRI_KEYS_ENTRY, N_ ("Switch between Paint and Turn"), "t", "cube.mode", "'turn'", is_painting },
  { TRI_KEYS_ENTRY, NULL, "t", "cube.mode", "'paint'", can_turn },
  { TRI_KEYS_ENTRY, N_ ("Paint the sticker and go to the next"), "w y g b r o", "cube.paint",
    "'W' 'Y' 'G' 'B' 'R' 'O'", is_painting },
  { TRI_KEYS_ENTRY, NULL, "<Shift>w <Shift>y <Shift>g <Shift>b <Shift>r <Shift>o", "cube.paint",
    "'W' 'Y' 'G' 'B' 'R' 'O'", is_painting },
  { TRI_KEYS_ENTRY, N_ ("Go back one sticker and clear it"), "BackSpace", "cube.backspace", NULL,
    is_painting },
  { TRI_KEYS_BOARD, N_ ("Go to another sticker"), "Left Right Up Down", "cube.move",
    TRI_ARROW_TARGETS, has_cursor },
  { TRI_KEYS_BOARD, N_ ("Paint with the chosen colour"), "space", "cube.paint-with-brush", NULL,
    is_painting },
  { TRI_KEYS_BOARD, N_ ("Clear the sticker"), "Delete", "cube.erase", NULL, is_painting },
  { TRI_KEYS_ENTRY, N_ ("Turn that face clockwise"), "u d l r f b", "cube.turn",
    "'U' 'D' 'L' 'R' 'F' 'B'", can_turn },
  { TRI_KEYS_ENTRY, N_ ("Turn a middle layer"), "m e s", "cube.turn", "'M' 'E' 'S'", can_turn },
  { TRI_KEYS_ENTRY, N_ ("Turn the whole cube"), "x y z", "cube.turn", "'x' 'y' 'z'", can_turn },
  { TRI_KEYS_ENTRY, N_ ("With Shift, any turn goes the other way"), "<Shift>r", "cube.turn-back",
    "'R'", can_turn },
  { TRI_KEYS_ENTRY, NULL,
    "<Shift>u <Shift>d <Shift>l <Shift>f <Shift>b <Shift>m <Shift>e <Shift>s <Shift>x <Shift>y <Shift>z",
    "cube.turn-back", "'U' 'D' 'L' 'F' 'B' 'M' 'E' 'S' 'x' 'y' 'z'", can_turn },
  { TRI_KEYS_GENERAL, N_ ("Look round the cube"), "<Shift>Left <Shift>Right <Shift>Up <Shift>Down",
    "cube.look", TRI_ARROW_TARGETS },
  { 0 },
};
