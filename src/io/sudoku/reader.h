/* Reads puzzles one after another, in any of the forms of docs/sudoku-formats.md. */
#pragma once

#include "io/sudoku/record.h"

#include <gio/gio.h>

typedef struct SudokuReader SudokuReader;

/* Takes a reference. */
SudokuReader *sudoku_reader_new (GInputStream *stream);
void sudoku_reader_free (SudokuReader *reader);

/* FALSE at the end, or with `error` set. An error in SUDOKU_READ_ERROR stands for one bad puzzle,
 * and reading can go on; any other ends the input. An input with no puzzle gives one error.
 * With SUDOKU_READ_ERROR_DUPLICATE_GIVEN, `record` still holds the puzzle. */
gboolean sudoku_reader_next (SudokuReader *reader, SudokuRecord *record, GCancellable *cancellable,
                             GError **error);
/* The heading or comment that came with the puzzle last read, or NULL. Valid until the next. */
const char *sudoku_reader_get_title (const SudokuReader *reader);

/* Whether the text, judged by its start, is meant as a Sudoku, be it a faulty one. */
gboolean sudoku_text_probe (GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuReader, sudoku_reader_free)
