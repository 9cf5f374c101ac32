#include "model/sudoku/watching.h"

const char *const sudoku_strategy_ids[] = { "first-empty", "fewest-candidates", "singles-first",
                                            NULL };
const char *const sudoku_figure_ids[] = { "code", "tree", "cost", "none", NULL };

void
sudoku_watching_write (const SudokuWatching *watching, GKeyFile *document, const char *group)
{
  if (!watching->is_on)
    return;
  g_key_file_set_string (document, group, "search", sudoku_strategy_ids[watching->strategy]);
  g_key_file_set_string (document, group, "search-figure", sudoku_figure_ids[watching->figure]);
  g_key_file_set_uint64 (document, group, "search-step", watching->step);
}

SudokuWatching
sudoku_watching_read (KeyReader *keys)
{
  SudokuWatching watching = { .is_on = key_reader_has (keys, "search") };

  watching.strategy = key_reader_choice (keys, "search", sudoku_strategy_ids, SUDOKU_FIRST_EMPTY);
  watching.figure =
    key_reader_choice (keys, "search-figure", sudoku_figure_ids, SUDOKU_FIGURE_CODE);
  watching.step = key_reader_number (keys, "search-step", 0, G_MAXUINT64, 0);
  return watching;
}
