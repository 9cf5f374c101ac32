#include "view/tromino/keys.h"

#include <glib/gi18n-lib.h>

#include "model/tromino/tri-tromino-model.h"
#include "view/action-map.h"
#include "view/tri-page.h"

static gboolean
is_trying (GtkWidget *page)
{
  TriTrominoModel *model = TRI_TROMINO_MODEL (tri_page_get_model (TRI_PAGE (page)));

  return tri_tromino_model_get_state (model)->mode == TROMINO_MODE_TRY;
}

static gboolean
is_watching (GtkWidget *page)
{
  return !is_trying (page);
}

static gboolean
takes_cell (GtkWidget *page)
{
  TriTrominoModel *model = TRI_TROMINO_MODEL (tri_page_get_model (TRI_PAGE (page)));

  return is_trying (page) || tromino_status_is_asking (tri_tromino_model_get_status (model));
}

static gboolean
is_quizzing (GtkWidget *page)
{
  TriTrominoModel *model = TRI_TROMINO_MODEL (tri_page_get_model (TRI_PAGE (page)));

  return tri_tromino_model_get_state (model)->grain == TROMINO_GRAIN_QUESTION;
}

const TriShortcut tromino_shortcuts[] = {
  { TRI_KEYS_BOARD, N_ ("Move the Hole, or in Try the Cursor"), "Left Right Up Down",
    "tromino.move", TRI_ARROW_TARGETS },
  { TRI_KEYS_BOARD, N_ ("Move the Hole Further"),
    "<Control>Left <Control>Right <Control>Up <Control>Down", "tromino.leap", TRI_ARROW_TARGETS },
  { TRI_KEYS_GENERAL, N_ ("Smaller or Larger Board"), "bracketleft bracketright",
    "tromino.step-order", "-1 1" },
  { TRI_KEYS_GENERAL, N_ ("Step Over the Call"), "o", "tromino.step-over" },
  { TRI_KEYS_GENERAL, N_ ("Step Out of the Call"), "u", "tromino.step-out" },
  { TRI_KEYS_GENERAL, N_ ("Stop at Every Line"), "d", "tromino.detailed" },
  { TRI_KEYS_GENERAL, NULL, "q", "tromino.grain", "'tile'", is_quizzing },
  { TRI_KEYS_GENERAL, N_ ("Ask Me Questions"), "q", "tromino.grain", "'question'" },
  { TRI_KEYS_GENERAL, N_ ("Next View beside the Board"), "v", "tromino.next-figure" },
  { TRI_KEYS_GENERAL, N_ ("Next Programming Language"), "l", "tromino.next-language" },
  { TRI_KEYS_GENERAL, N_ ("Show or Hide Tile Numbers"), "n", "tromino.numbers" },
  { TRI_KEYS_GENERAL, N_ ("Zoom In"), "plus", "tromino.zoom-in" },
  { TRI_KEYS_GENERAL, NULL, "equal <Control>plus", "tromino.zoom-in" },
  { TRI_KEYS_GENERAL, N_ ("Zoom Out"), "minus", "tromino.zoom-out" },
  { TRI_KEYS_GENERAL, NULL, "<Control>minus", "tromino.zoom-out" },
  { TRI_KEYS_GENERAL, N_ ("Pan"), "<Shift>Left <Shift>Right <Shift>Up <Shift>Down", "tromino.pan",
    TRI_ARROW_TARGETS },
  { TRI_KEYS_GENERAL, N_ ("Show the Whole Board"), "0", "tromino.whole-board" },
  { TRI_KEYS_GENERAL, N_ ("Find the Hole"), "f", "tromino.find-hole" },
  { TRI_KEYS_GENERAL, N_ ("Find the Current Tile"), "t", "tromino.find-tile" },
  { TRI_KEYS_ENTRY, N_ ("Switch between Watch and Try"), "m", "tromino.mode", "'watch'",
    is_trying },
  { TRI_KEYS_ENTRY, NULL, "m", "tromino.mode", "'try'", is_watching },
  { TRI_KEYS_BOARD, N_ ("Try: Place a Tile or Take It Away"), "space Return", "tromino.toggle-tile",
    NULL, takes_cell },
  { TRI_KEYS_ENTRY, NULL, "Delete BackSpace", "tromino.remove-tile", NULL, is_trying },
  { TRI_KEYS_ENTRY, N_ ("Try: Turn the Tile"), "r", "tromino.turn-tile", NULL, is_trying },
  { TRI_KEYS_ENTRY, N_ ("Try: Show a Hint, Then Follow It"), "h", "tromino.hint", NULL, is_trying },
  { 0 },
};
