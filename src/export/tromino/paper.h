/* The tromino puzzle on paper. The window and the command line both print these. */
#pragma once

#include "export/book.h"
#include "paint/tromino/diagram.h"

#define TROMINO_WORKSHEET_PER_PAGE 6
#define TROMINO_WORKSHEET_MOST_BOARDS 120

typedef struct {
  const char *title; /* NULL or empty for the usual one */
  int rows, columns;
  int n_boards;
  guint32 seed; /* chooses the holes */
  gboolean with_answers;
} TrominoWorksheet;

/* The steps from `first` to the diagram's position, four abreast under the code, tree and cost. */
ExportBook *tromino_handout_new (const TrominoDiagram *last, guint64 first);
/* Empty boards with a line for a name. No hole comes twice until all that have a tiling have come.
 * Fails for a size past 32×32, or with no such hole. */
ExportBook *tromino_worksheet_new (const TrominoWorksheet *sheet, GError **error);
