#pragma once

#include "solver/cube/method.h"

enum {
  CUBE_THISTLETHWAITE_PHASES = 4,
};

/* How many cases each phase tells apart, which is how many times smaller it makes the group. */
extern const guint cube_thistlethwaite_cases[CUBE_THISTLETHWAITE_PHASES];

CubeSolveFunc cube_thistlethwaite_solve;

/* The table of a phase, counted from 0: the distance of each of its states from the goal. Entries
 * that stand for no cube hold CUBE_UNREACHED. It is built on first use, and never freed. */
const guint8 *cube_thistlethwaite_distances (int phase, gsize *n_entries);
