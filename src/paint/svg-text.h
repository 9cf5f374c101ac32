/* cairo writes text into SVG as outlines. This keeps it as text that can be selected and edited. */
#pragma once

#include "paint/draw.h"

/* From now on paint_layout() appends <text> elements to `elements` and draws nothing on `cr`. */
void paint_divert_text (cairo_t *cr, GString *elements);

/* For paint_layout(): takes a layout whose corner is `origin`, if text on `cr` is diverted. */
gboolean paint_take_diverted_text (cairo_t *cr, PangoLayout *layout, PaintPoint origin);
