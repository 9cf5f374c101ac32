/* Which photo shows which face, and how each was turned.
 *
 * Six photos make 30 different cubes, each held in 24 ways, and can be turned in 4⁶ ways. Letting
 * each place take its best piece, even one that another place wants, gives a quick lower bound on
 * the cost of a layout; only the few layouts with the lowest bounds deserve an exact look. */
#pragma once

#include "solver/cube/entry/nearest.h"

enum {
  CUBE_N_LAYOUTS_KEPT = 24,
};

typedef struct {
  guint8 photo[CUBE_N_FACES];    /* by face */
  guint8 quarters[CUBE_N_FACES]; /* by face: how far its photo is turned clockwise */
  float surprise;                /* the cost of the photos not being as asked for */
  float bound;                   /* with the surprise */
} CubeLayout;

/* The costs are by sample and by the photo whose centre has that cluster, finite and not negative.
 * Lowest bound first. */
void cube_layouts_find (const CubeCosts *by_sample, CubeLayout best[CUBE_N_LAYOUTS_KEPT]);

/* The sample that lands on a sticker. */
int cube_layout_sample (const CubeLayout *layout, int sticker);
/* The same costs by sticker and face. */
CubeCosts cube_layout_costs (const CubeLayout *layout, const CubeCosts *by_sample);

/* Steps to the next order of six things; FALSE after the last. Start from 0 to 5. */
gboolean cube_next_order (guint8 order[CUBE_N_FACES]);
