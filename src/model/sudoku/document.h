/* The state as the keys of a document, which docs/document-keys.md describes. */
#pragma once

#include "io/key-reader.h"
#include "model/sudoku/state.h"

void sudoku_document_write (const SudokuState *state, GKeyFile *document, const char *group);
/* The open list, if the puzzle is none of its own: a document leaves that out. */
void sudoku_document_write_other_list (const SudokuState *state, GKeyFile *document,
                                       const char *group);
/* The caller clears the state, which is of no use if a key was refused. It has the options of
 * `before` that a document does not hold. */
SudokuState sudoku_document_read (KeyReader *keys, const SudokuState *before);
