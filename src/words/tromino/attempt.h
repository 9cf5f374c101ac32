/* What is said about tiles placed by hand. The caller frees the sentences. */
#pragma once

#include "solver/tromino/attempt.h"
#include "solver/tromino/check.h"

char *tromino_words_verdict (const TrominoAttempt *attempt, const TrominoReview *review);
/* NULL if the review has no hint. */
char *tromino_words_hint (const TrominoReview *review);
/* A cell, for a screen reader. */
char *tromino_words_attempt_cell (const TrominoAttempt *attempt, TrominoCell cell);
/* What a check found, on a board that has a hole. `label` is that of the cell at fault. */
char *tromino_words_finding (const TrominoCheck *check, const char *label);
/* How the board's 0s were read, or NULL if only the hole is 0. */
const char *tromino_words_zeros (const TrominoCheck *check);
/* Something to think about, which places no tile. */
char *tromino_words_nudge (const TrominoAttempt *attempt);
