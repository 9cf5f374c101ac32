/* What the parts of the Sudoku painter share while one picture is drawn. */
#pragma once

#include "paint/sudoku/layout.h"
#include "paint/sudoku/scene.h"

/* Of the ring round a marked note, in cells. */
#define SUDOKU_NOTE_RADIUS 0.15

typedef enum {
  SUDOKU_TYPE_GIVEN,
  SUDOKU_TYPE_ENTRY,
  SUDOKU_TYPE_RIVAL,
  SUDOKU_TYPE_NOTE,
  SUDOKU_TYPE_CRAMPED_NOTE,
  SUDOKU_TYPE_MARKED_NOTE,
  SUDOKU_TYPE_COORDINATE,
  SUDOKU_N_TYPES,
} SudokuType;

typedef struct {
  cairo_t *cr;
  const Palette *palette;
  const SudokuScene *scene;
  SudokuLayout layout;
  double pixel; /* 0 on paper */
  double fade;  /* how far the digits now being drawn step back, from 0 to 1 */
  /* Laid out when first used: a picture repeats a few digits hundreds of times. */
  PangoLayout *glyphs[SUDOKU_N_TYPES][SUDOKU_SIZE];
} SudokuCanvas;

void sudoku_canvas_clear (SudokuCanvas *canvas);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SudokuCanvas, sudoku_canvas_clear)

/* The width of a line that is `share` of a cell wide: whole pixels, and at least one. */
double sudoku_canvas_line_width (const SudokuCanvas *canvas, double share);
/* The surface with `share` of the colour in it, a little more where contrast is wanted. */
PaintColour sudoku_canvas_tint (const SudokuCanvas *canvas, PaintColour colour, double share);

void sudoku_canvas_digit (SudokuCanvas *canvas, int digit, SudokuType type, PaintPoint centre,
                          PaintColour colour);
void sudoku_canvas_fill (const SudokuCanvas *canvas, PaintRect rect, PaintColour colour);
/* A rounded frame just inside the rectangle. */
void sudoku_canvas_frame (const SudokuCanvas *canvas, PaintRect rect, PaintColour colour,
                          gboolean dashed);
void sudoku_canvas_line (const SudokuCanvas *canvas, PaintPoint from, PaintPoint to, double share,
                         PaintColour colour);
