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
