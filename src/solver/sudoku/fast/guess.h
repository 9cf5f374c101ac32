/* Which candidate to guess. A guess splits a state in two: the cell holds the digit, or it does
 * not. Part of kernel.h. */
#pragma once

#include "solver/sudoku/fast/propagate.h"

typedef struct {
  int digit; /* from 0 */
  int band;
  guint32 bit;
} Guess;

/* `state` becomes the half without the candidate. */
KERNEL void
split (State *state, Guess guess, Vector pairs, State *with)
{
  Vector cell = (Vector) (FOR_EACH_DIGIT (0, 1, 2, 3) == (guint32) guess.band) & guess.bit;

#pragma GCC unroll 9
  for (int i = 0; i < N_VECTORS; i++) {
    Vector is_guessed = (Vector) (DIGIT_OF_LANE + i * DIGITS_PER_VECTOR == (guint32) guess.digit);

    with->digits[i] = state->digits[i] & ~(cell & ~is_guessed);
    state->digits[i] &= ~(cell & is_guessed);
  }
  with->settled = state->settled | cell;
  state->settled |= cell & pairs;
}

KERNEL guint32
row_through (int place)
{
  return 0777U << (place - place % BITBOARD_ROW_BITS);
}

KERNEL guint32
box_through (int place)
{
  return EACH_ROW (7U) << place % BITBOARD_ROW_BITS / 3 * 3;
}

KERNEL guint32
column_through (int place)
{
  return EACH_ROW (1U) << place % BITBOARD_ROW_BITS;
}

/* Of the cells with the fewest candidates, the one with the most open peers. */
KERNEL Guess
guess_quickly (const State *state, Tally count)
{
  Vector fewest = count.two & ~count.three;
  Guess guess = { 0 };
  int best = -1;

  if (!any (fewest))
    fewest = any (count.three & ~count.four) ? count.three & ~count.four : count.two;

#pragma GCC unroll 9
  for (int band = 0; band < BITBOARD_BANDS; band++) {
    /* Shifted apart, so that one count covers a column in both of the other bands. */
    guint64 elsewhere = (guint64) count.two[(band + 1) % 3] << 32 | count.two[(band + 2) % 3];

    for (guint32 left = fewest[band]; left != 0; left &= left - 1) {
      int place = __builtin_ctz (left);
      int peers =
        __builtin_popcount (count.two[band] & (row_through (place) | box_through (place))) +
        __builtin_popcountll (elsewhere & column_through (place) * 0x100000001);

      best = MAX (best, peers << 7 | band << 5 | place);
    }
  }
  guess.band = best >> 5 & 3;
  guess.bit = 1U << (best & 31);
  while ((state->board.words[guess.digit][guess.band] & guess.bit) == 0)
    guess.digit++;
  return guess;
}

KERNEL int
count_candidates (const State *state)
{
  int count = 0;

  for (int digit = 0; digit < SUDOKU_SIZE; digit++) {
    for (int band = 0; band < BITBOARD_BANDS; band++)
      count += __builtin_popcount (state->board.words[digit][band]);
  }
  return count;
}

/* How many candidates are left if the guess is right, or 0 if no other guess would follow. */
KERNEL int
try_guess (const State *state, Guess guess)
{
  State without = *state;
  State with;

  split (&without, guess, (Vector){ 0 }, &with);
  return propagate (&with) == OPEN ? count_candidates (&with) : 0;
}

/* The cells with the fewest candidates can all be beside the point, and then one contradiction is
 * found again under each of their combinations. So this tries every candidate. One that fails at
 * once is the best guess. Otherwise it takes the cell whose digits leave the least to search. */
KERNEL_APART Guess
guess_with_care (const State *state)
{
  Vector open = tally (state->digits).two;
  int before = count_candidates (state);
  guint64 least_work = G_MAXUINT64;
  Guess best = { 0 };

  for (int band = 0; band < BITBOARD_BANDS; band++) {
    for (guint32 left = open[band]; left != 0; left &= left - 1) {
      Guess guess = { .band = band, .bit = left & -left };
      guint64 work = 0;

      for (int digit = 0; digit < SUDOKU_SIZE; digit++) {
        if ((state->board.words[digit][band] & guess.bit) == 0)
          continue;
        guess.digit = digit;

        int after = try_guess (state, guess);
        guint64 removed = before - after;

        if (after == 0)
          return guess;
        work += G_MAXUINT32 / (removed * removed * removed);
      }
      if (work < least_work) {
        least_work = work;
        best = guess;
      }
    }
  }
  return best;
}
