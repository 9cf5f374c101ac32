#include "view/sudoku/scanning.h"

#include "io/sudoku/digit-network.h"
#include "model/sudoku/tri-sudoku-model.h"
#include "solver/sudoku/solve.h"
#include "view/action-map.h"
#include "view/dialog.h"
#include "view/sudoku/tri-sudoku-scan-dialog.h"
#include "vision/sudoku/scan.h"

/* The person has checked it, so a hint is one press away. Enter offers repairs for a faulty one. */
static void
on_accepted (TriPage *page, const SudokuRecord *record)
{
  TriSudokuModel *model = TRI_SUDOKU_MODEL (tri_page_get_model (page));
  const gboolean plays = sudoku_solve_unique (&record->givens, NULL);

  tri_sudoku_model_replace (model, sudoku_edit_open (tri_sudoku_model_get_state (model), record,
                                                     plays ? SUDOKU_MODE_PLAY : SUDOKU_MODE_ENTER));
  /* Another puzzle's picture may have turned the page meanwhile. */
  gtk_widget_activate_action (GTK_WIDGET (page), "win.page", "s", "sudoku");
  tri_page_focus_board (page);
}

static TriSudokuScanDialog *
present_dialog (TriPage *page)
{
  GtkWindow *dialog = tri_raise_dialog (TRI_TYPE_SUDOKU_SCAN_DIALOG);

  if (dialog == NULL) {
    dialog = tri_sudoku_scan_dialog_new ();
    g_signal_connect_object (dialog, "accepted", G_CALLBACK (on_accepted), page, G_CONNECT_SWAPPED);
    tri_present_dialog (dialog, GTK_WIDGET (page));
  }
  return TRI_SUDOKU_SCAN_DIALOG (dialog);
}

void
sudoku_scanning_add_actions (GActionMap *actions, TriPage *page)
{
  tri_action_map_add_call (actions, "scan", G_CALLBACK (present_dialog), page);
}

TriClaim
sudoku_scanning_claim_picture (const Photo *photo)
{
  g_autoptr (SudokuScan) scan = sudoku_scan_find (sudoku_digit_network (), photo);

  if (scan == NULL)
    return TRI_CLAIM_NONE;
  return sudoku_grid_count_filled (&scan->digits) >= SUDOKU_FEWEST_GIVENS ? TRI_CLAIM_PROVEN
                                                                          : TRI_CLAIM_PERHAPS;
}

void
sudoku_scanning_take_pictures (TriPage *page, GPtrArray *pictures)
{
  tri_sudoku_scan_dialog_open (present_dialog (page), pictures);
}
