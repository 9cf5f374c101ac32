/* What was read from a picture, or the straightened picture itself, with the doubts and the cursor.
 *
 * Signal: "cell-chosen" (int cell) asks for the cursor to move; the view itself moves nothing. */
#pragma once

#include "model/sudoku/review.h"
#include "view/tri-board.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_REVIEW_VIEW (tri_sudoku_review_view_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuReviewView, tri_sudoku_review_view, TRI, SUDOKU_REVIEW_VIEW,
                      TriBoard)

/* Call one of the two on a view. Only a reading has cells for the keyboard and a screen reader. */
void tri_sudoku_review_view_show_reading (TriSudokuReviewView *self, const SudokuReview *review);
void tri_sudoku_review_view_show_picture (TriSudokuReviewView *self, const SudokuReview *review,
                                          Photo *straight);

G_END_DECLS
