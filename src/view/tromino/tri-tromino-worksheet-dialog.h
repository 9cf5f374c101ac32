/* Asks for a worksheet of empty boards, and prints or exports it. */
#pragma once

#include "view/tri-page.h"

G_BEGIN_DECLS

#define TRI_TYPE_TROMINO_WORKSHEET_DIALOG (tri_tromino_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TriTrominoWorksheetDialog, tri_tromino_worksheet_dialog, TRI,
                      TROMINO_WORKSHEET_DIALOG, AdwWindow)

/* It begins at that size, if that has a worksheet. */
void tri_tromino_worksheet_dialog_present (TriPage *page, int rows, int columns);

G_END_DECLS
