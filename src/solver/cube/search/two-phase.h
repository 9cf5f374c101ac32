#pragma once

#include "solver/cube/method.h"
#include "solver/cube/search/phase-one-table.h"
#include "solver/cube/search/phase-two.h"

typedef struct {
  CubePhaseOneTable one;
  CubePhaseTwoTable two;
} CubeTwoPhaseTables;

/* Loads or builds them on first use. NULL if cancelled. */
const CubeTwoPhaseTables *cube_two_phase_tables (const SolverWatch *watch);

CubeSolveFunc cube_two_phase_solve;

typedef struct {
  const CubeTwoPhaseTables *tables;
  CubeAxis axis;
  gboolean inverted;
  int longest; /* that is wanted */
  int enough;  /* above 0: an answer this short ends the search */
  guint64 n_positions;
  const SolverWatch *watch;
} CubeShortening;

/* A fixed amount of work on one view of the cube. Returns the best answer, which the caller frees,
 * or NULL. Adds the positions that it looks at to the count. */
CubeSolution *cube_two_phase_shorten (const CubeStickers *cube, const CubeShortening *task,
                                      guint64 *positions);
