/* What follows without a guess, worked out for all digits and bands at once and with no branch.
 *
 * Within a band, a digit meets each row once and each box once. So it uses three of the nine
 * places where a row crosses a box, as three rooks would stand on a 3×3 board, and a place is only
 * possible if two more rooks fit in the 2×2 board that is left. The same holds for the columns and
 * boxes of a stack. These two rules contain pointing, claiming and every hidden single. Two more
 * tie the digits together: a digit's last place in a row is taken from the other digits, and a
 * cell's last digit is taken from the rest of its row.
 *
 * Part of kernel.h. */
#pragma once

#define N_VECTORS ((SUDOKU_SIZE + DIGITS_PER_VECTOR - 1) / DIGITS_PER_VECTOR)
#define EVERY_CELL FOR_EACH_DIGIT (BITBOARD_BAND, BITBOARD_BAND, BITBOARD_BAND, 0)

typedef struct {
  union {
    SudokuBitboard board;
    Vector digits[N_VECTORS];
  };
  Vector settled; /* cells known to have one candidate */
} State;

typedef enum {
  DEAD_END,
  OPEN,
  SOLVED,
} Outcome;

/* The cells that have at least one candidate, two, three and four. */
typedef struct {
  Vector one, two, three, four;
} Tally;

KERNEL Tally
tally (const Vector digits[N_VECTORS])
{
  Tally own = { 0 };

#pragma GCC unroll 9
  for (int i = 0; i < N_VECTORS; i++) {
    own.four |= own.three & digits[i];
    own.three |= own.two & digits[i];
    own.two |= own.one & digits[i];
    own.one |= digits[i];
  }

  Tally other = { other_digit (own.one), other_digit (own.two), other_digit (own.three),
                  other_digit (own.four) };

  return (Tally){
    own.one | other.one,
    own.two | other.two | (own.one & other.one),
    own.three | other.three | (own.two & other.one) | (own.one & other.two),
    own.four | other.four | (own.three & other.one) | (own.two & other.two) |
      (own.one & other.three),
  };
}

/* Each of these rotates by one place. next_row() leaves stray bits above the band. */
KERNEL Vector
next_row (Vector x)
{
  return x >> BITBOARD_ROW_BITS | x << 2 * BITBOARD_ROW_BITS;
}

KERNEL Vector
next_box (Vector x)
{
  return (x >> 3 & EACH_ROW (0077)) | (x << 6 & EACH_ROW (0700));
}

KERNEL Vector
next_column_in_box (Vector x)
{
  return (x >> 1 & 0333) | (x << 2 & 0444);
}

/* All of each row that has any bit. Adding nine ones to such a row carries into its spare bit. */
KERNEL Vector
whole_rows (Vector x)
{
  Vector carries = (x + BITBOARD_BAND) & EACH_ROW (01000);

  return carries - (carries >> SUDOKU_SIZE);
}

KERNEL Vector
fit_rooks_in_bands (Vector digit)
{
  Vector places = (digit | digit >> 1 | digit >> 2) & EACH_ROW (0111);
  Vector beside = next_box (places);
  Vector two_fit = (places & next_row (beside)) | (beside & next_row (places));

  places &= next_row (next_box (two_fit));
  return digit & ((places << 3) - places);
}

KERNEL Vector
fit_rooks_in_stacks (Vector digit)
{
  Vector places = (digit | digit >> BITBOARD_ROW_BITS | digit >> 2 * BITBOARD_ROW_BITS) & 0777;
  Vector beside = next_column_in_box (places);
  Vector two_fit = (places & next_band (beside)) | (beside & next_band (places));

  places = next_band (next_column_in_box (two_fit));
  return digit & (places | places << BITBOARD_ROW_BITS | places << 2 * BITBOARD_ROW_BITS);
}

/* Of two settled cells in a row only the first is kept, so the other shows up as empty. */
KERNEL Vector
clear_settled_rows (Vector digit, Vector settled)
{
  Vector placed = digit & settled;

  return (digit & ~whole_rows (placed)) | (placed & ~(placed + BITBOARD_BAND));
}

KERNEL Vector
alone_in_row (Vector digit)
{
  return digit & ~whole_rows (digit & (digit + BITBOARD_BAND));
}

/* Stops after a round that settles no cell. Going on until nothing at all changes saves fewer
 * guesses than it costs. */
KERNEL Outcome
propagate (State *state)
{
  Vector digits[N_VECTORS];
  Vector settled = state->settled;
  Outcome outcome = OPEN;

#pragma GCC unroll 9
  for (int i = 0; i < N_VECTORS; i++)
    digits[i] = state->digits[i];

  for (gboolean progress = TRUE; progress && outcome == OPEN;) {
    Vector alone[N_VECTORS];
    Vector taken = { 0 };
    Vector wrong = { 0 };

#pragma GCC unroll 9
    for (int i = 0; i < N_VECTORS; i++) {
      Vector is_real = (Vector) (DIGIT_OF_LANE + i * DIGITS_PER_VECTOR < SUDOKU_SIZE);

      digits[i] =
        fit_rooks_in_stacks (fit_rooks_in_bands (clear_settled_rows (digits[i], settled)));
      alone[i] = alone_in_row (digits[i]);
      wrong |= (taken & alone[i]) | ((Vector) (digits[i] == 0) & (is_real & EVERY_CELL));
      taken |= alone[i];
    }
    wrong |= taken & other_digit (taken);
    taken |= other_digit (taken);
#pragma GCC unroll 9
    for (int i = 0; i < N_VECTORS; i++)
      digits[i] = (digits[i] & ~taken) | alone[i];

    Tally count = tally (digits);

    if (any (wrong | (count.one ^ EVERY_CELL)))
      return DEAD_END;
    if (!any (taken ^ EVERY_CELL))
      outcome = SOLVED;
    progress = any (settled ^ (count.one & ~count.two));
    settled = count.one & ~count.two;
  }

#pragma GCC unroll 9
  for (int i = 0; i < N_VECTORS; i++)
    state->digits[i] = digits[i];
  state->settled = settled;
  return outcome;
}
