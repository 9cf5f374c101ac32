/* Other applications' files and links, as lines for the scanner. Private to io/sudoku. */
#pragma once

#include "io/form-reader.h"
#include "io/sudoku/record.h"

extern const Forms sudoku_forms;

/* Their parts. */
extern const MarkupForm sudoku_markup_forms[];
gboolean sudoku_form_read_json (FormReader *reader, JsonNode *node);

gboolean sudoku_form_emit (FormReader *reader, const SudokuRecord *record);
gboolean sudoku_form_refuse_size (FormReader *reader, guint64 side);
/* FALSE if the words, such as a link's path or a key, name no other rule. They may be NULL. */
gboolean sudoku_form_refuse_rule (FormReader *reader, const char *words);
/* For a rule that only the file has a name for. */
gboolean sudoku_form_refuse_own_rule (FormReader *reader, const char *name);
gboolean sudoku_form_refuse_damaged (FormReader *reader);

/* Such as "(1, 9, 4),": a cell and its digit, in an order that it does not state. */
gboolean sudoku_line_is_triple (const char *line);
