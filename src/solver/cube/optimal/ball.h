/* A ball is the set of views that are within so many moves of their goal, a bit for each.
 *
 * One bit says less than a distance would, but lets the same memory tell more views apart. Each
 * radius is the one that takes in nearly half of all views, where a bit says the most. A view is
 * looked up through the upright symmetry that makes its slice the least of its class. */
#pragma once

#include "solver/cube/method.h"
#include "solver/cube/optimal/views.h"
#include "solver/cube/search/symmetry.h"

typedef enum {
  CUBE_BALL_SMALL, /* 9 moves from the end of phase 1 */
  CUBE_BALL_LARGE, /* 10 moves from there, with the middle edges in order as well */
} CubeBallKind;

enum {
  CUBE_BALL_VERSION = 1, /* raise it whenever the bytes change */
  CUBE_BALL_CLASS_BITS = CUBE_N_TWISTS * CUBE_N_FLIPS,
};

typedef struct {
  guint32 class_id : 16;
  guint32 symmetry : 4;
  guint32 flips : 12; /* the edges that the symmetry flips, whatever the flip was */
} CubeBallSlice;

/* Plain data, free of pointers. */
struct CubeBall {
  int radius;
  CubeBallSlice slice[CUBE_N_VIEW_SLICES];
  guint16 twist_image[CUBE_N_TWISTS][CUBE_N_UPRIGHT_SYMMETRIES];
  guint16 flip_image[CUBE_N_FLIPS][CUBE_N_UPRIGHT_SYMMETRIES];
  guint64 words[];
};

#define CUBE_BALL_CLASSES(kind) ((kind) == CUBE_BALL_LARGE ? 788 : 45)
#define CUBE_BALL_SIZE(kind)                                                                       \
  (sizeof (CubeBall) + (gsize) CUBE_BALL_CLASSES (kind) * (CUBE_BALL_CLASS_BITS / 8))

/* Fills CUBE_BALL_SIZE() zeroed bytes, on all cores, and reports its progress. FALSE if
 * cancelled. */
gboolean cube_ball_build (CubeBall *ball, CubeBallKind kind, const SolverWatch *watch);
/* Loads or builds it on first use. NULL if cancelled. */
const CubeBall *cube_ball_small (const SolverWatch *watch);

static inline guint32
cube_ball_bit (const CubeBall *ball, const CubeViews *views, int view)
{
  const CubeBallSlice slice = ball->slice[views->slice[view]];
  guint32 row =
    slice.class_id * CUBE_N_TWISTS + ball->twist_image[views->twist[view]][slice.symmetry];

  return row * CUBE_N_FLIPS + (ball->flip_image[views->flip[view]][slice.symmetry] ^ slice.flips);
}
