/* Where tests and benchmarks find their inputs. */
#pragma once

#include <glib.h>

/* The path of a file under tests/data. The caller frees it. */
char *test_data_path (const char *name);
/* Its lines, without the empty ones. The caller frees them. */
GStrv test_data_lines (const char *name);

/* The same for the public data under $TRIPTYCH_DATA, such as "sudoku/top95.txt". Without it they
 * return NULL and mark the running test, if there is one, as skipped. */
char *test_public_path (const char *name);
GStrv test_public_lines (const char *name);
