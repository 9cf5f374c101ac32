/* The strokes that all painters share. */
#pragma once

#include <pango/pangocairo.h>

#include "paint/palette.h"

typedef struct {
  double x, y;
} PaintPoint;

typedef struct {
  double x, y, width, height;
} PaintRect;

typedef struct {
  double size;          /* of the font, in user units */
  PangoWeight weight;   /* 0 for normal */
  PangoAlignment align; /* which part of the text lies at the given x */
  double wrap_width;    /* 0 for one line */
} PaintTextStyle;

/* So large a share of the way from one point to the other. */
PaintPoint paint_between (PaintPoint from, PaintPoint to, double share);

PaintPoint paint_rect_centre (PaintRect rect);
gboolean paint_rect_contains (PaintRect rect, PaintPoint point);
PaintRect paint_rect_inset (PaintRect rect, double margin);
/* The largest rectangle of `aspect` (width over height) in the middle of `room`. */
PaintRect paint_rect_fit (PaintRect room, double aspect);
/* Returns the top of the room, and leaves the rest in it. */
PaintRect paint_rect_cut_top (PaintRect *room, double height);

void paint_set_colour (cairo_t *cr, PaintColour colour);
/* Adds to the path; neither fills nor strokes. */
void paint_rounded_rect (cairo_t *cr, PaintRect rect, double radius);
/* Fills an arrowhead whose tip is `tip`, pointing along `angle` (radians). */
void paint_arrowhead (cairo_t *cr, PaintPoint tip, double angle, double length);

/* The size of a device pixel in user units, and the nearest multiple of it. */
double paint_pixel_size (cairo_t *cr);
double paint_snap (cairo_t *cr, double length);
/* FALSE for PDF, SVG and print, where a painter must not fall back on an image. */
gboolean paint_is_raster (cairo_t *cr);

/* Plain text, never markup. The caller frees the layout. */
PangoLayout *paint_layout_new (cairo_t *cr, const char *text, PaintTextStyle style);
/* Draws in the current colour, centred vertically on `at`. */
void paint_layout (cairo_t *cr, PangoLayout *layout, PaintPoint at);
void paint_text (cairo_t *cr, const char *text, PaintPoint at, PaintTextStyle style);
/* One line of text, shrunk as far as needed to be no wider than `room`. */
void paint_fitted_text (cairo_t *cr, const char *text, PaintPoint at, PaintTextStyle style,
                        double room);
/* Wrapped text from the top of `room`, in the largest of the sizes at which it fits. */
void paint_fitted_paragraph (cairo_t *cr, const char *text, PaintRect room, int largest,
                             int smallest);
