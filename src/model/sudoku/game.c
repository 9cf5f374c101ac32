#include "model/sudoku/game.h"

static void
sweep (SudokuGame *game, int cell, SudokuDigits digits)
{
  game->swept[cell] |= game->record.notes[cell] & digits;
  game->record.notes[cell] &= ~digits;
}

static void
bring_back (SudokuGame *game, int cell)
{
  if (game->record.digits.cells[cell] != 0)
    return;

  SudokuDigits back = game->swept[cell] & sudoku_grid_allowed (&game->record.digits, cell);
  game->record.notes[cell] |= back;
  game->swept[cell] &= ~back;
}

static void
put (SudokuGame *game, int cell, int digit)
{
  game->record.digits.cells[cell] = (guint8) digit;
  sweep (game, cell, digit != 0 ? SUDOKU_ALL_DIGITS : 0);
  bring_back (game, cell);
  for (int i = 0; i < SUDOKU_PEERS; i++) {
    sweep (game, sudoku_peers[cell][i], sudoku_digit_bit (digit));
    bring_back (game, sudoku_peers[cell][i]);
  }
}

static void
forget_notes (SudokuGame *game, int cell)
{
  game->record.notes[cell] = game->struck[cell] = game->swept[cell] = 0;
  for (int digit = 1; digit <= SUDOKU_SIZE; digit++)
    game->colours[digit].cells[cell] = 0;
}

static void
forget_all_notes (SudokuGame *game, int cell)
{
  forget_notes (game, cell);
  game->corners[cell] = 0;
}

static void
fill_cell (SudokuGame *game, int cell)
{
  game->record.notes[cell] = 0;
  game->swept[cell] = SUDOKU_ALL_DIGITS & ~game->struck[cell];
  bring_back (game, cell);
}

void
sudoku_game_init (SudokuGame *game, const SudokuRecord *record)
{
  gboolean has_notes = sudoku_record_has_notes (record);

  *game = (SudokuGame){ .record = *record };
  for (int cell = 0; has_notes && cell < SUDOKU_CELLS; cell++) {
    SudokuDigits allowed = sudoku_grid_allowed (&record->digits, cell);
    SudokuDigits absent = SUDOKU_ALL_DIGITS & ~record->notes[cell];

    if (record->notes[cell] != 0) {
      game->struck[cell] = absent & allowed;
      game->swept[cell] = absent & ~allowed;
    } else if (record->digits.cells[cell] != record->givens.cells[cell]) {
      game->swept[cell] = SUDOKU_ALL_DIGITS;
    }
  }
}

gboolean
sudoku_game_has_pencil_work (const SudokuGame *game)
{
  return !sudoku_grid_equal (&game->record.givens, &game->record.digits) ||
         sudoku_game_has_notes (game) || sudoku_game_has_colours (game);
}

gboolean
sudoku_game_has_notes (const SudokuGame *game)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (game->corners[cell] != 0)
      return TRUE;
  return sudoku_record_has_notes (&game->record);
}

gboolean
sudoku_game_has_colours (const SudokuGame *game)
{
  for (int layer = 0; layer <= SUDOKU_SIZE; layer++)
    if (sudoku_grid_count_filled (&game->colours[layer]) > 0)
      return TRUE;
  return FALSE;
}

SudokuCells
sudoku_game_find_notes (const SudokuGame *game, int digit)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (sudoku_digits_has (game->record.notes[cell], digit))
      sudoku_cells_add (&cells, cell);
  return cells;
}

gboolean
sudoku_game_is_won (const SudokuGame *game)
{
  return sudoku_grid_count_filled (&game->record.digits) == SUDOKU_CELLS &&
         !sudoku_grid_find_clash (&game->record.digits, NULL);
}

void
sudoku_game_set_given (SudokuGame *game, int cell, int digit)
{
  forget_all_notes (game, cell);
  game->record.givens.cells[cell] = (guint8) digit;
  put (game, cell, digit);
}

void
sudoku_game_write (SudokuGame *game, int cell, int digit)
{
  if (game->record.givens.cells[cell] != 0)
    return;
  if (digit == 0 && game->record.digits.cells[cell] == 0)
    forget_all_notes (game, cell);
  else
    put (game, cell, digit);
}

void
sudoku_game_toggle_note (SudokuGame *game, int cell, int digit)
{
  SudokuDigits bit = sudoku_digit_bit (digit);
  SudokuDigits *notes = &game->record.notes[cell];

  if (game->record.digits.cells[cell] != 0)
    return;

  /* Only from a full list does taking a note out say that the digit cannot go there. */
  gboolean is_full =
    (sudoku_grid_allowed (&game->record.digits, cell) & ~(*notes | game->struck[cell])) == 0;

  *notes ^= bit;
  game->swept[cell] &= ~bit;
  game->struck[cell] =
    (*notes & bit) != 0 || !is_full ? game->struck[cell] & ~bit : game->struck[cell] | bit;
  /* Taking out the last note is a change of mind, not a claim that nothing fits. */
  if (*notes == 0)
    forget_notes (game, cell);
}

void
sudoku_game_fill_notes (SudokuGame *game)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (game->record.givens.cells[cell] == 0)
      fill_cell (game, cell);
  }
}

void
sudoku_game_clear_notes (SudokuGame *game)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    forget_all_notes (game, cell);
}

void
sudoku_game_apply_step (SudokuGame *game, const SudokuStep *step)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (step->eliminations[cell] == 0)
      continue;
    if ((game->record.notes[cell] & step->eliminations[cell]) != step->eliminations[cell] ||
        game->record.notes[cell] == step->eliminations[cell])
      fill_cell (game, cell);
    game->record.notes[cell] &= ~step->eliminations[cell];
    game->struck[cell] |= step->eliminations[cell];
  }
  if (step->placement.digit != 0)
    put (game, step->placement.cell, step->placement.digit);
}

SudokuCells
sudoku_game_find_mistakes (const SudokuGame *game, const SudokuGrid *solution)
{
  SudokuCells mistakes = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    int digit = game->record.digits.cells[cell];

    if (digit != 0 ? digit != solution->cells[cell]
                   : sudoku_digits_has (game->struck[cell], solution->cells[cell]))
      sudoku_cells_add (&mistakes, cell);
  }
  return mistakes;
}

void
sudoku_game_mend (SudokuGame *game, SudokuCells cells, const SudokuGrid *solution)
{
  for (int cell; sudoku_cells_next (&cells, &cell);) {
    game->struck[cell] &= ~sudoku_digit_bit (solution->cells[cell]);
    if (game->record.digits.cells[cell] != 0)
      put (game, cell, 0);
    else
      fill_cell (game, cell); /* adding the one note alone would give the answer away */
  }
}

void
sudoku_game_get_position (const SudokuGame *game, const SudokuGrid *solution,
                          SudokuPosition *position)
{
  const SudokuRecord *record = &game->record;
  gboolean is_complete = solution != NULL;

  for (int cell = 0; is_complete && cell < SUDOKU_CELLS; cell++)
    is_complete = record->digits.cells[cell] != 0 ||
                  sudoku_digits_has (record->notes[cell], solution->cells[cell]);
  sudoku_position_init (position, &record->digits);
  position->givens = record->givens;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    position->candidates[cell] &= is_complete ? record->notes[cell] : ~game->struck[cell];
}

void
sudoku_game_get_progress (const SudokuGame *game, const SudokuGrid *solution,
                          SudokuPosition *position)
{
  sudoku_position_init (position, &game->record.givens);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    int right = solution->cells[cell];

    if (game->record.givens.cells[cell] == 0 && game->record.digits.cells[cell] == right)
      sudoku_position_place (position, cell, right);
    else if (!sudoku_digits_has (game->struck[cell], right))
      position->candidates[cell] &= ~game->struck[cell];
  }
}
