/* What the commands that read puzzles share: every puzzle of every file goes to one function. */
#pragma once

#include "cli/command.h"
#include "export/book.h"
#include "io/sudoku/record.h"
#include "solver/sudoku/logic/technique.h"

typedef struct SudokuRun SudokuRun;

/* Appends the lines of one puzzle, on any thread. Puzzles are numbered from 1 across all files. */
typedef CliStatus (*SudokuAnswerFunc) (const SudokuRun *run, const SudokuRecord *puzzle,
                                       guint64 number, GString *lines);

struct SudokuRun {
  SudokuAnswerFunc answer;
  GStrv files; /* owned */
  guint jobs;
  char *output;           /* owned; the file to draw in, or NULL */
  GPtrArray *figures;     /* with an output, where answers add their Figure; else NULL */
  ExportBook *handout;    /* owned; if set, it takes the place of several figures */
  gboolean takes_clashes; /* givens that clash are answered, not refused */
  guint64 limit;
  SudokuTechniques techniques;
};

void sudoku_run_clear (SudokuRun *run);
CliStatus sudoku_run (SudokuRun *run);

/* The error line for a puzzle with `count` solutions, which is not 1. */
CliStatus sudoku_append_not_unique (GString *lines, guint64 number, guint64 count);
void sudoku_append_grid (GString *lines, const SudokuGrid *grid);

/* Leaves `number` alone if `text` is NULL. On wrong usage it says why and returns FALSE. */
gboolean sudoku_parse_number (const CliCall *call, const char *option, const char *text,
                              guint64 least, guint64 most, guint64 *number);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SudokuRun, sudoku_run_clear)
