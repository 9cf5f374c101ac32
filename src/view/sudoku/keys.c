#include "view/sudoku/keys.h"

#include <glib/gi18n-lib.h>

#include "model/sudoku/tri-sudoku-model.h"
#include "view/action-map.h"
#include "view/tri-page.h"

#define DIGITS "1 2 3 4 5 6 7 8 9"
#define DIGITS_WITH(m) m "1 " m "2 " m "3 " m "4 " m "5 " m "6 " m "7 " m "8 " m "9"

static const SudokuStatus *
status_of (GtkWidget *page)
{
  return tri_sudoku_model_get_status (TRI_SUDOKU_MODEL (tri_page_get_model (TRI_PAGE (page))));
}

static gboolean
is_playing (GtkWidget *page)
{
  return status_of (page)->state.mode == SUDOKU_MODE_PLAY;
}

static gboolean
is_explaining (GtkWidget *page)
{
  return status_of (page)->state.mode == SUDOKU_MODE_EXPLAIN;
}

static gboolean
is_entering (GtkWidget *page)
{
  return status_of (page)->state.mode == SUDOKU_MODE_ENTER;
}

static gboolean
types_in_order (GtkWidget *page)
{
  return is_entering (page) || status_of (page)->state.options.copying;
}

static gboolean
marks_cells (GtkWidget *page)
{
  return is_playing (page) && !types_in_order (page);
}

static gboolean
holds_something (GtkWidget *page)
{
  const SudokuOptions *options = &status_of (page)->state.options;

  return sudoku_cells_any (options->selection) || options->tool != SUDOKU_TOOL_DIGIT ||
         options->picked != 0 || options->lit != 0 || options->lights_pairs;
}

/* Keys that start a game wait until there is a puzzle to play. */
static gboolean
can_play (GtkWidget *page)
{
  return is_playing (page) || sudoku_status_solution (status_of (page)) != NULL;
}

static gboolean
has_hint (GtkWidget *page)
{
  return status_of (page)->state.options.hint_presses > 0;
}

const TriShortcut sudoku_shortcuts[] = {
  { TRI_KEYS_BOARD, N_ ("Move to Another Cell"), "Left Right Up Down", "sudoku.move",
    TRI_ARROW_TARGETS },
  { TRI_KEYS_BOARD, N_ ("Select Several Cells"), "<Shift>Left <Shift>Right <Shift>Up <Shift>Down",
    "sudoku.select", TRI_ARROW_TARGETS },
  { TRI_KEYS_BOARD, NULL, "Home End", "sudoku.go-to-column", "1 9" },
  { TRI_KEYS_ENTRY, N_ ("Write a Digit"), DIGITS, "sudoku.type", DIGITS },
  { TRI_KEYS_ENTRY, N_ ("Leave the Cell Empty"), "0 period space", "sudoku.type", "0" },
  { TRI_KEYS_ENTRY, NULL, "KP_Separator", "sudoku.type", "0" },
  { TRI_KEYS_ENTRY, NULL, "BackSpace", "sudoku.erase", NULL, marks_cells },
  { TRI_KEYS_ENTRY, N_ ("Entering: Go Back and Erase"), "BackSpace", "sudoku.backspace" },
  { TRI_KEYS_BOARD, N_ ("Entering: Go to the Next Row"), "Return", "sudoku.next-row", NULL,
    types_in_order },
  { TRI_KEYS_BOARD, N_ ("Entering: Insert a Cell"), "Insert", "sudoku.insert-cell", NULL,
    is_entering },
  { TRI_KEYS_BOARD, N_ ("Entering: Delete the Cell"), "<Shift>Delete", "sudoku.delete-cell", NULL,
    is_entering },
  { TRI_KEYS_BOARD, N_ ("Entering: Insert a Row"), "<Control>Insert", "sudoku.insert-row", NULL,
    is_entering },
  { TRI_KEYS_BOARD, N_ ("Entering: Delete the Row"), "<Control>Delete", "sudoku.delete-row", NULL,
    is_entering },
  { TRI_KEYS_ENTRY, N_ ("Switch Between Printed and My Own"), "o", "sudoku.toggle-own", NULL,
    is_entering },
  { TRI_KEYS_ENTRY, N_ ("Erase"), "Delete", "sudoku.erase" },
  { TRI_KEYS_ENTRY, N_ ("Playing: Add or Remove a Note"), DIGITS_WITH ("<Shift>"), "sudoku.note",
    DIGITS },
  { TRI_KEYS_BOARD, NULL, DIGITS_WITH ("<Control>"), "sudoku.note", DIGITS, is_playing },
  { TRI_KEYS_ENTRY, N_ ("Playing: Notes On or Off"), "n", "sudoku.switch-notes", NULL, can_play },
  { TRI_KEYS_ENTRY, N_ ("Playing: Fill In All Notes"), "f", "sudoku.fill-notes", NULL, can_play },
  { TRI_KEYS_ENTRY, N_ ("Playing: Hint, and Its Next Stage"), "h", "sudoku.hint", NULL, can_play },
  { TRI_KEYS_ENTRY, N_ ("Playing: Put the Hint Away"), "Escape", "sudoku.dismiss-hint", NULL,
    has_hint },
  { TRI_KEYS_ENTRY, N_ ("Playing: Corner Notes, Cell Colours, Note Colours, Lights"), "c k j l",
    "sudoku.tool", "'corner' 'colour' 'note-colour' 'light'", is_playing },
  { TRI_KEYS_ENTRY, N_ ("Playing: Light Cells with Two Candidates"), "t", "sudoku.lights-pairs",
    NULL, is_playing },
  { TRI_KEYS_ENTRY, N_ ("Playing: Digit First"), "d", "sudoku.digit-first", NULL, is_playing },
  { TRI_KEYS_ENTRY, N_ ("Playing: Back to One Cell and Plain Digits"), "Escape", "sudoku.put-down",
    NULL, holds_something },
  { TRI_KEYS_BOARD, N_ ("Explaining: Go to the Cell’s Step"), "Return", "sudoku.activate" },
  { TRI_KEYS_BOARD, NULL, "space", "sudoku.activate", NULL, is_explaining },
  { TRI_KEYS_ENTRY, N_ ("Next Mode: Enter, Play, Explain"), "m", "sudoku.next-mode" },
  { 0 },
};
