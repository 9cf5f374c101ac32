#pragma once

#include <glib.h>

/* Replaces `folded` by the line with every digit, blank, space and frame character in its ASCII
 * form, and without a trailing comment. Letters stay as they are. */
void sudoku_fold_line (const char *line, gsize length, GString *folded);
