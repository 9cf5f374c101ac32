/* Draws thousands of numbers a frame. A Pango layout for each would take too long, so on a raster
 * this takes the ten digits from Pango's font once and hands cairo all the glyphs together. Vector
 * output gets ordinary text. */
#pragma once

#include "paint/draw.h"

#define TROMINO_DIGIT_WIDTH 0.6 /* of the font size, at most */

typedef struct TrominoDigits TrominoDigits;

/* Draws in the colour that `cr` has until it is freed, which finishes the drawing. */
TrominoDigits *tromino_digits_new (cairo_t *cr, double size, PangoWeight weight);
void tromino_digits_free (TrominoDigits *digits);

int tromino_digits_count (guint64 number);
/* Centred vertically on `at`. */
void tromino_digits_add (TrominoDigits *digits, guint64 number, PaintPoint at,
                         PangoAlignment align);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoDigits, tromino_digits_free)
