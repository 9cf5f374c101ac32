/* Everything that a picture of the board shows. */
#pragma once

#include "paint/figure.h"
#include "paint/tromino/layout.h"
#include "solver/tromino/attempt.h"

/* A board as someone's program printed it. */
typedef struct {
  GArray *tiles;   /* TrominoTile: the sound ones */
  GPtrArray *rows; /* GStrv: the labels, where a blank may end a row early */
} TrominoPrintout;

typedef struct {
  TrominoTrace *trace; /* borrowed */
  guint64 position;
  TrominoViewport viewport;
  TrominoColouring colouring;
  gboolean numbers;
  gboolean as_array;     /* as a program holds it: a number in every cell, and indices from 0 */
  gboolean shows_holes;  /* which of them have a tiling, where that matters */
  gboolean zoomable;     /* the legend may invite a closer look */
  gboolean bare;         /* with no rulers and no legend */
  gboolean keeps_rulers; /* though bare, and large enough to project */
  double lift;           /* of the new tile as it drops in: 1 at first, 0 at rest */
  double cheer;          /* of a celebration, which runs from 0 to 1 */
  double text_size;      /* of the text around the picture; 0 if there is none */

  TrominoPrintout printout; /* borrowed; if there is one, it is shown and no other tiles are */

  /* With these the board shows tiles placed by hand, and not the trace's. Borrowed. */
  const TrominoAttempt *attempt;
  const TrominoReview *review; /* NULL where it would give the answer away */
  gboolean shows_hint;
  gboolean has_ghost;
  TrominoTile ghost;  /* where a click would put a tile */
  gboolean has_fault; /* in a board that was checked, or an answer */
  TrominoCell fault;
  gboolean has_cursor;
  TrominoCell cursor;
} TrominoScene;

/* A Painter of a TrominoScene. */
void tromino_paint (cairo_t *cr, double width, double height, const Palette *palette,
                    gconstpointer scene);
/* Where a bare scene's board falls in its picture. */
TrominoLayout tromino_layout_bare (const TrominoScene *scene, double width, double height,
                                   double pixel);
/* One tile, as a small picture. */
Figure *tromino_shape_figure_new (TrominoCorner shape);
/* Copies all that the scene borrows. */
Figure *tromino_figure_new (const TrominoScene *scene, const char *caption);
