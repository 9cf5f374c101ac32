/* Reads a Sudoku from a picture or from the camera, for a person to check and mend. Cancelled with
 * corrections in it, it only hides.
 *
 * Signal: "accepted" (const SudokuRecord *), after which it closes. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_SCAN_DIALOG (tri_sudoku_scan_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuScanDialog, tri_sudoku_scan_dialog, TRI, SUDOKU_SCAN_DIALOG,
                      AdwWindow)

GtkWindow *tri_sudoku_scan_dialog_new (void);

/* Reads the first of these TriPicture, in place of the picture before. */
void tri_sudoku_scan_dialog_open (TriSudokuScanDialog *self, GPtrArray *pictures);

G_END_DECLS
