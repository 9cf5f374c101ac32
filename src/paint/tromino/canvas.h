/* What the parts of one picture of the board share, and the parts themselves. */
#pragma once

#include "paint/tromino/scene.h"

/* From this size of a cell, lines fit the gaps between the tiles and go under them, which leaves
 * each L whole. Further out they must lie on top. */
#define TROMINO_CLOSE_UP 36.0
#define TROMINO_SMALLEST_STAND_IN 14.0

typedef struct {
  cairo_t *cr;
  const Palette *palette;
  const TrominoScene *scene;
  const TrominoTrace *trace;
  TrominoMoment moment;
  TrominoLayout layout;
  gboolean marks_step;   /* the step is pointed out, and its tile is drawn apart from the rest */
  double stand_in_alpha; /* low where long numbers run across the marks */
  guint64 settled;       /* how many tiles are drawn with no mark */
} TrominoCanvas;

/* tiling.c: the settled tiles of a 2^k board, the lines between quadrants, the stand-in holes. */
void tromino_paint_tiling (const TrominoCanvas *canvas);
/* pieces.c: the same for a rectangle, and which holes would have a tiling. */
void tromino_paint_pieces (const TrominoCanvas *canvas);
gboolean tromino_shows_only_pieces (const TrominoCanvas *canvas); /* it is too far out for tiles */
void tromino_paint_possible_holes (const TrominoCanvas *canvas);
gboolean tromino_shows_possible_holes (const TrominoCanvas *canvas);
/* step.c: the washes that go under the tiles, and the outlines and new tile that go over them. */
void tromino_paint_step_under (const TrominoCanvas *canvas);
void tromino_paint_callers (const TrominoCanvas *canvas);
void tromino_paint_step_over (const TrominoCanvas *canvas);
/* attempt.c */
void tromino_paint_attempt (const TrominoCanvas *canvas);
/* printout.c */
void tromino_paint_printout (const TrominoCanvas *canvas);
/* cheer.c */
void tromino_paint_cheer (const TrominoCanvas *canvas);
/* labels.c */
gboolean tromino_numbers_need_zoom (const TrominoCanvas *canvas);
gboolean tromino_numbers_span_cells (const TrominoCanvas *canvas);
void tromino_paint_numbers (const TrominoCanvas *canvas);
void tromino_paint_rulers (const TrominoCanvas *canvas);
/* legend.c: under the board, in a picture `width` wide. */
void tromino_paint_legend (const TrominoCanvas *canvas, double width);
