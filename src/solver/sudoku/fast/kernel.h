/* The search of solver/sudoku/search.c, on bitboards: propagate, guess, and go back at a dead end.
 * The stack holds the other half of each guess that is still open, so every solution is in
 * exactly one state on it.
 *
 * The file that includes this one defines the type Vector, which holds the four words of
 * DIGITS_PER_VECTOR digits; FOR_EACH_DIGIT() and DIGIT_OF_LANE, to write constants; next_band(),
 * other_digit() and any(); and the function attributes KERNEL and KERNEL_APART. */
#pragma once

#include "solver/sudoku/fast/guess.h"

/* So many dead ends without a solution are rare even in the hardest puzzles:
 * the quick guesses are going astray. */
#define PATIENCE 700
#define STATES_BETWEEN_WATCHES 1024

KERNEL_APART gboolean
search (const SudokuBitboard *board, guint64 limit, const SolverWatch *watch,
        SudokuSolutions *solutions)
{
  State stack[SUDOKU_CELLS + 1]; /* each guess settles a cell */
  guint64 dead_ends = 0;
  guint visited = 0;

  stack[0].board = *board;

  Tally count = tally (stack[0].digits);

  stack[0].settled = count.one & ~count.two;
  solutions->count = 0;

  for (int depth = 0; depth >= 0 && solutions->count < limit;) {
    State *state = &stack[depth];
    Outcome outcome = propagate (state);
    gboolean careful = dead_ends >= PATIENCE;

    if (outcome == OPEN && careful && !sudoku_bitboard_houses_have_room (&state->board))
      outcome = DEAD_END;
    if (outcome == OPEN) {
      count = tally (state->digits);

      Guess guess = careful ? guess_with_care (state) : guess_quickly (state, count);

      split (state, guess, count.two & ~count.three, &stack[++depth]);
    } else if (outcome == DEAD_END) {
      dead_ends++;
      depth--;
    } else {
      if (solutions->count < G_N_ELEMENTS (solutions->first))
        sudoku_bitboard_to_grid (&state->board, &solutions->first[solutions->count]);
      solutions->count++;
      dead_ends = 0;
      depth--;
    }
    if ((++visited % STATES_BETWEEN_WATCHES == 0 || careful) && solver_watch_is_cancelled (watch))
      return FALSE;
  }
  return TRUE;
}
