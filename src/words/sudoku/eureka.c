#include "words/sudoku/eureka.h"

static void
append_numbers (GString *text, char letter, SudokuDigits numbers)
{
  g_string_append_c (text, letter);
  for (int number; sudoku_digits_next (&numbers, &number);)
    g_string_append_printf (text, "%d", number);
}

static void
append_node (GString *text, const SudokuLink *link)
{
  SudokuDigits rows = 0, columns = 0;
  SudokuCells cells = link->cells;

  if (link->kind == SUDOKU_LINK_EMPTY_CELL)
    g_string_append (text, "()");
  else
    g_string_append_printf (text, "(%d)", link->digit);
  if (link->kind == SUDOKU_LINK_EMPTY_HOUSE) {
    append_numbers (text, "rcb"[sudoku_house_kind (link->house)],
                    sudoku_digit_bit (link->house % SUDOKU_SIZE + 1));
    return;
  }
  for (int cell; sudoku_cells_next (&cells, &cell);) {
    rows |= sudoku_digit_bit (sudoku_row_of (cell) + 1);
    columns |= sudoku_digit_bit (sudoku_column_of (cell) + 1);
  }
  append_numbers (text, 'r', rows);
  append_numbers (text, 'c', columns);
}

static void
append_result (GString *text, int cell, const char *relation, int digit)
{
  g_string_append_printf (text, "%s r%dc%d%s%d", g_str_has_suffix (text->str, "=>") ? "" : ",",
                          sudoku_row_of (cell) + 1, sudoku_column_of (cell) + 1, relation, digit);
}

char *
sudoku_words_eureka (const SudokuStep *step)
{
  GString *text = g_string_new (NULL);

  append_node (text, &step->links[0]);
  for (int i = 1; i < step->n_links; i++) {
    const SudokuLink *link = &step->links[i];
    gboolean is_contradiction = link->kind >= SUDOKU_LINK_EMPTY_CELL;

    for (int p = 0; sudoku_step_branches_at (step, i) && p < link->n_premises; p++) {
      g_string_append (text, p == 0 ? "; " : "&");
      append_node (text, &step->links[link->premises[p]]);
    }
    g_string_append_c (text, link->holds || is_contradiction ? '=' : '-');
    append_node (text, link);
  }
  g_string_append (text, step->form == SUDOKU_FORM_LOOP ? "-loop =>" : " =>");
  if (step->placement.digit != 0)
    append_result (text, step->placement.cell, "=", step->placement.digit);
  for (int cell = 0, digit; cell < SUDOKU_CELLS; cell++)
    for (SudokuDigits left = step->eliminations[cell]; sudoku_digits_next (&left, &digit);)
      append_result (text, cell, "<>", digit);
  return g_string_free (text, FALSE);
}
