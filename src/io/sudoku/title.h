/* Which of the words around a puzzle name it. Each result is NULL, or for the caller to free. */
#pragma once

#include <glib.h>

/* From a line above the puzzle. Markup, code and the columns' names are no titles. */
char *sudoku_title_from_heading (const char *line);
/* From a line that starts with the puzzle. */
char *sudoku_title_from_remark (const char *line);
