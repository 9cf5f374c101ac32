/* A listing with its current line lit, in the largest type that fits. */
#pragma once

#include "paint/draw.h"
#include "words/code.h"

typedef struct {
  double text_size;
  double pitch; /* from one row to the next */
} CodeRows;

/* Paints from the top, and leaves room for `n_more_rows` under the code. */
CodeRows paint_code (cairo_t *cr, double width, double height, const Palette *palette,
                     const CodeListing *code, int n_more_rows);
