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

KERNEL gboolean
has_two_places_in_a_house (const guint32 bands[BITBOARD_BANDS], int band, int place)
{
  int in_column = 0;

  for (int other = 0; other < BITBOARD_BANDS; other++)
    in_column += __builtin_popcount (bands[other] & column_through (place));
  return in_column == 2 || __builtin_popcount (bands[band] & row_through (place)) == 2 ||
         __builtin_popcount (bands[band] & box_through (place)) == 2;
}

/* 0 if the state ends without another guess. */
KERNEL_APART int
count_candidates_after_propagating (State *state)
{
  int count = 0;

  if (propagate (state) != OPEN)
    return 0;
  for (int digit = 0; digit < SUDOKU_SIZE; digit++) {
    for (int band = 0; band < BITBOARD_BANDS; band++)
      count += __builtin_popcount (state->board.words[digit][band]);
  }
  return count;
}

/* Cells with two candidates can all be beside the point, and then the same contradiction is found
 * again under each of their combinations. So this tries both halves of every two-way choice, a
 * digit's two places in a house included, and takes the one whose halves shrink the most. */
KERNEL_APART Guess
guess_with_care (const State *state)
{
  Tally count = tally (state->digits);
  Vector pairs = count.two & ~count.three;
  Guess best = guess_quickly (state, count);
  State copy = *state;
  int before = count_candidates_after_propagating (&copy);
  int best_gain = 0;

  for (int index = 0; index < SUDOKU_SIZE * BITBOARD_BANDS; index++) {
    const guint32 *bands = state->board.words[index / BITBOARD_BANDS];
    int band = index % BITBOARD_BANDS;

    for (guint32 left = bands[band] & count.two[band]; left != 0; left &= left - 1) {
      Guess guess = { index / BITBOARD_BANDS, band, left & -left };
      State halves[2] = { *state };
      int gain = 1;

      if ((pairs[band] & guess.bit) == 0 &&
          !has_two_places_in_a_house (bands, band, __builtin_ctz (left)))
        continue;
      split (&halves[0], guess, pairs, &halves[1]);
      for (int i = 0; i < 2; i++) {
        int after = count_candidates_after_propagating (&halves[i]);

        if (after == 0)
          return guess;
        gain *= before - after;
      }
      if (gain > best_gain) {
        best_gain = gain;
        best = guess;
      }
    }
  }
  return best;
}
