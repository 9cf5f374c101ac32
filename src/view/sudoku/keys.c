#include "view/sudoku/keys.h"

#include <glib/gi18n-lib.h>

const TriKeyHelp sudoku_key_help[] = {
  { "Left Right Up Down", N_ ("Move to Another Cell") },
  { "1...9", N_ ("Write a Digit") },
  { "0 period space", N_ ("Leave the Cell Empty") },
  { "BackSpace", N_ ("Entering: Go Back and Erase") },
  { "Delete", N_ ("Erase") },
  { "<Shift>1...9", N_ ("Playing: Add or Remove a Note") },
  { "n", N_ ("Playing: Notes On or Off") },
  { "f", N_ ("Playing: Fill In All Notes") },
  { "h", N_ ("Playing: Hint, and Its Next Stage") },
  { "Escape", N_ ("Playing: Put the Hint Away") },
  { "Return", N_ ("Explaining: Go to the Cell’s Step") },
  { "m", N_ ("Next Mode: Enter, Play, Explain") },
  { NULL },
};

/* From 0 to 9, or -1. */
static int
digit_of_keyval (guint keyval)
{
  return g_unichar_digit_value (gdk_keyval_to_unicode (keyval));
}

static gboolean
is_keypad (guint keyval)
{
  return keyval >= GDK_KEY_KP_Space && keyval <= GDK_KEY_KP_9;
}

int
sudoku_digit_on_key (GdkDisplay *display, guint keycode)
{
  g_autofree guint *keyvals = NULL;
  int n = 0;

  gdk_display_map_keycode (display, keycode, NULL, &keyvals, &n);
  for (int i = 0; i < n; i++) {
    if (digit_of_keyval (keyvals[i]) > 0)
      return digit_of_keyval (keyvals[i]);
  }
  return 0;
}

static gboolean
handle_digit (TriSudokuModel *model, GdkDisplay *display, guint keyval, guint keycode,
              gboolean shift)
{
  int digit = digit_of_keyval (keyval);

  /* Shift turns a digit into a symbol, or on the keypad into an arrow, and that makes a note. Where
   * a layout needs Shift for its digits, as the French one does, the digit is just a digit. */
  gboolean as_note = shift && (digit < 0 || is_keypad (keyval));

  if (digit < 0 && shift && sudoku_digit_on_key (display, keycode) != 0)
    digit = sudoku_digit_on_key (display, keycode);
  if (digit >= 0)
    tri_sudoku_model_edit (model,
                           sudoku_edit_type (tri_sudoku_model_get_state (model), digit, as_note));
  return digit >= 0;
}

static void
toggle_notes_mode (TriSudokuModel *model)
{
  gboolean playing = tri_sudoku_model_get_state (model)->mode == SUDOKU_MODE_PLAY;

  tri_sudoku_model_set_mode (model, SUDOKU_MODE_PLAY);
  SudokuOptions options = tri_sudoku_model_get_state (model)->options;

  options.notes_mode = !playing || !options.notes_mode;
  tri_sudoku_model_set_options (model, options);
}

/* These start a game, so they wait until there is a puzzle to play. */
static gboolean
handle_game_letter (TriSudokuModel *model, guint keyval)
{
  if (tri_sudoku_model_get_state (model)->mode != SUDOKU_MODE_PLAY &&
      sudoku_status_solution (tri_sudoku_model_get_status (model)) == NULL)
    return FALSE;

  if (keyval == GDK_KEY_n)
    toggle_notes_mode (model);
  else if (keyval == GDK_KEY_h)
    tri_sudoku_model_hint (model);
  else if (keyval == GDK_KEY_f)
    tri_sudoku_model_edit (model, sudoku_edit_fill_notes (tri_sudoku_model_get_state (model)));
  else
    return FALSE;
  return TRUE;
}

gboolean
sudoku_handle_entry_key (TriSudokuModel *model, GdkDisplay *display, guint keyval, guint keycode,
                         GdkModifierType state)
{
  SudokuMode mode = tri_sudoku_model_get_state (model)->mode;

  switch (gdk_keyval_to_lower (keyval)) {
  case GDK_KEY_space:
  case GDK_KEY_period:
  case GDK_KEY_KP_Decimal:
  case GDK_KEY_KP_Separator:
    tri_sudoku_model_edit (model, sudoku_edit_type (tri_sudoku_model_get_state (model), 0, FALSE));
    return TRUE;
  case GDK_KEY_BackSpace:
    tri_sudoku_model_edit (model, sudoku_edit_backspace (tri_sudoku_model_get_state (model)));
    return TRUE;
  case GDK_KEY_Delete:
  case GDK_KEY_KP_Delete:
    tri_sudoku_model_edit (model, sudoku_edit_erase (tri_sudoku_model_get_state (model)));
    return TRUE;
  case GDK_KEY_Escape:
    tri_sudoku_model_dismiss_hint (model);
    return FALSE;
  case GDK_KEY_m:
    tri_sudoku_model_set_mode (model, (mode + 1) % SUDOKU_N_MODES);
    return TRUE;
  default:
    return handle_game_letter (model, gdk_keyval_to_lower (keyval)) ||
           handle_digit (model, display, keyval, keycode, (state & GDK_SHIFT_MASK) != 0);
  }
}

int
sudoku_cell_after_key (int cell, guint keyval)
{
  int row = sudoku_row_of (cell);
  int column = sudoku_column_of (cell);
  const int last = SUDOKU_SIZE - 1;

  switch (keyval) {
  case GDK_KEY_Left:
  case GDK_KEY_KP_Left:
    return sudoku_cell_at (row, (column + last) % SUDOKU_SIZE);
  case GDK_KEY_Right:
  case GDK_KEY_KP_Right:
    return sudoku_cell_at (row, (column + 1) % SUDOKU_SIZE);
  case GDK_KEY_Up:
  case GDK_KEY_KP_Up:
    return sudoku_cell_at ((row + last) % SUDOKU_SIZE, column);
  case GDK_KEY_Down:
  case GDK_KEY_KP_Down:
    return sudoku_cell_at ((row + 1) % SUDOKU_SIZE, column);
  case GDK_KEY_Home:
  case GDK_KEY_KP_Home:
    return sudoku_cell_at (row, 0);
  case GDK_KEY_End:
  case GDK_KEY_KP_End:
    return sudoku_cell_at (row, last);
  default:
    return -1;
  }
}
