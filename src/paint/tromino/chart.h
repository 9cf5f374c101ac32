/* The work at each depth, as bars on one scale: the last is three times all the others together. */
#pragma once

#include "paint/tromino/tree.h"

/* 0 for a board that has no recursion. */
double tromino_chart_height (const TrominoDiagram *diagram);
void tromino_paint_chart (cairo_t *cr, double width, const Palette *palette,
                          const TrominoDiagram *diagram);
