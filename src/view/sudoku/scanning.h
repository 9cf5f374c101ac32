/* Opens the dialog for pictures, and brings its answer to the page's TriSudokuModel. */
#pragma once

#include "view/tri-page.h"

/* "scan". */
void sudoku_scanning_add_actions (GActionMap *actions, TriPage *page);

/* As TriPageClass has them. */
TriClaim sudoku_scanning_claim_picture (const Photo *photo);
void sudoku_scanning_take_pictures (TriPage *page, GPtrArray *pictures);
