/* --output FILE.png|svg|pdf, for the commands that can draw their results. */
#pragma once

#include <glib/gi18n-lib.h>

#include "cli/command.h"
#include "export/book.h"
#include "paint/figure.h"

/* The option's entry; `path` is the address of a char * that the caller frees. */
#define CLI_OUTPUT_OPTION(path)                                                                    \
  {                                                                                                \
    "output", 'o', 0, G_OPTION_ARG_FILENAME, (path),                                               \
      N_ ("Also draw the result in FILE.png, .svg or .pdf"), N_ ("FILE")                           \
  }

/* Whether `n_figures` figures can go to a file of this name; if not, it says why. Call it before
 * the work with 1, and again as figures pile up, so that a refusal comes at once. */
gboolean cli_output_accepts (const char *path, guint64 n_figures);

/* Writes one figure as a picture, or several as a handout numbered from 1, emptying `figures` (an
 * array that owns its Figure elements). With none it writes nothing. */
CliStatus cli_output_figures (const char *path, const char *title, GPtrArray *figures);
CliStatus cli_output_book (const char *path, const ExportBook *book);
