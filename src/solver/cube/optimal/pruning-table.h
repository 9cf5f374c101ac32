/* A pruning table with one bit for each view: is it within `depth` moves of its goal?
 *
 * One bit says less than a distance would, but lets the same memory tell more views apart. Each
 * depth is the one that takes in nearly half of all views, where a bit says the most. A view is
 * looked up through the upright symmetry that makes its slice the least of its class. */
#pragma once

#include "solver/cube/method.h"
#include "solver/cube/optimal/views.h"
#include "solver/cube/search/symmetry.h"

typedef enum {
  CUBE_PRUNING_SMALL, /* 9 moves from the end of phase 1 */
  CUBE_PRUNING_LARGE, /* 10 moves from there, with the middle edges in order as well */
} CubePruningKind;

enum {
  CUBE_PRUNING_VERSION = 1, /* raise it whenever the bytes change */
  CUBE_PRUNING_CLASS_BITS = CUBE_N_TWISTS * CUBE_N_FLIPS,
};

typedef struct {
  guint32 class_id : 16;
  guint32 symmetry : 4;
  guint32 flips : 12; /* the edges that the symmetry flips, whatever the flip was */
} CubeSliceClass;

/* Plain data, free of pointers. */
struct CubePruningTable {
  int depth;
  CubeSliceClass slice[CUBE_N_VIEW_SLICES];
  guint16 twist_image[CUBE_N_TWISTS][CUBE_N_UPRIGHT_SYMMETRIES];
  guint16 flip_image[CUBE_N_FLIPS][CUBE_N_UPRIGHT_SYMMETRIES];
  guint64 words[];
};

#define CUBE_PRUNING_CLASSES(kind) ((kind) == CUBE_PRUNING_LARGE ? 788 : 45)
#define CUBE_PRUNING_SIZE(kind)                                                                    \
  (sizeof (CubePruningTable) + (gsize) CUBE_PRUNING_CLASSES (kind) * (CUBE_PRUNING_CLASS_BITS / 8))

/* Fills CUBE_PRUNING_SIZE() zeroed bytes, on all cores, and reports its progress. FALSE if
 * cancelled. */
gboolean cube_pruning_table_build (CubePruningTable *table, CubePruningKind kind,
                                   const SolverWatch *watch);
/* Loads or builds it on first use. NULL if cancelled. */
const CubePruningTable *cube_pruning_table_small (const SolverWatch *watch);

static inline guint32
cube_pruning_table_bit (const CubePruningTable *table, const CubeViews *views, int view)
{
  const CubeSliceClass slice = table->slice[views->slice[view]];
  guint32 row =
    slice.class_id * CUBE_N_TWISTS + table->twist_image[views->twist[view]][slice.symmetry];

  return row * CUBE_N_FLIPS + (table->flip_image[views->flip[view]][slice.symmetry] ^ slice.flips);
}
