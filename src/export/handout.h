#pragma once

#include "export/book.h"
#include "paint/figure.h"

#define EXPORT_FIGURES_PER_PAGE 3

guint64 export_handout_count_pages (guint64 n_figures);

/* Pages of figures, each beside its number and caption. Keeps a reference to `figures`, an array
 * that owns its Figure elements. */
ExportBook *export_handout_new (const char *title, GPtrArray *figures, guint64 first_number);
