/* Asks for a worksheet of boards of the page's size, and prints or exports it. */
#pragma once

#include "view/tri-page.h"

G_BEGIN_DECLS

#define TRI_TYPE_TROMINO_WORKSHEET_DIALOG (tri_tromino_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TriTrominoWorksheetDialog, tri_tromino_worksheet_dialog, TRI,
                      TROMINO_WORKSHEET_DIALOG, AdwWindow)

/* Says why instead, if the size has no worksheet. */
void tri_tromino_worksheet_dialog_present (TriPage *page, int rows, int columns);

G_END_DECLS
