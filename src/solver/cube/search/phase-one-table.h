/* How far a cube is from the end of phase 1, exactly, up to 8 moves.
 *
 * Twist, flip and slice together have 2,217,093,120 values. Three things make the table small and
 * quick to build:
 * - The 16 upright symmetries keep the distance, so a cube is looked up through the symmetry that
 *   makes its twist the least of its class. That leaves 168 twists of 2,187.
 * - A move changes the distance by at most one, so the distance modulo 3 is enough: two bits.
 * - Only one state in 16 is within 8 moves. The rest stay zero and count as 9; most of them are 9
 *   or 10, so knowing more would save the search little. */
#pragma once

#include "solver/cube/search/coordinate.h"
#include "solver/cube/search/symmetry.h"

enum {
  CUBE_PHASE_ONE_FAR = 9,
  CUBE_N_TWIST_CLASSES = 168,
  CUBE_CLASS_ENTRIES = CUBE_N_SLICES * CUBE_N_FLIPS,
  CUBE_CODES_PER_WORD = 32,
  CUBE_APPROACH_DEPTHS = 8, /* no coordinate alone needs as many moves */
};

/* For each n, the moves after which one coordinate is within n moves of its goal. */
typedef CubeTurns CubeApproaches[CUBE_APPROACH_DEPTHS];

typedef struct {
  guint64 codes[CUBE_N_TWIST_CLASSES * CUBE_CLASS_ENTRIES / CUBE_CODES_PER_WORD];
  CubeNext twist[CUBE_N_TWISTS];
  CubeNext flip[CUBE_N_FLIPS];
  CubeNext slice[CUBE_N_SLICES];
  /* 16 times the class, plus the symmetry that leads to its least twist. */
  guint16 twist_class[CUBE_N_TWISTS];
  /* Through a symmetry, flip and slice become slice_image ^ flip_image, which is 2048 times the
   * new slice plus the new flip: a quarter turn of space flips the edges that are out of their
   * layer, whatever the flip was. */
  guint16 flip_image[CUBE_N_FLIPS][CUBE_N_UPRIGHT_SYMMETRIES];
  guint32 slice_image[CUBE_N_SLICES][CUBE_N_UPRIGHT_SYMMETRIES];
  CubeApproaches twist_approaches[CUBE_N_TWISTS];
  CubeApproaches flip_approaches[CUBE_N_FLIPS];
  CubeApproaches slice_approaches[CUBE_N_SLICES];
} CubePhaseOneTable;

/* FALSE if cancelled. */
gboolean cube_phase_one_build (CubePhaseOneTable *table, const SolverWatch *watch);
/* 0 to CUBE_PHASE_ONE_FAR, found by walking to where it is known. */
int cube_phase_one_distance (const CubePhaseOneTable *table, int twist, int flip, int slice);

static inline guint
cube_phase_one_code_of (int distance)
{
  return distance < CUBE_PHASE_ONE_FAR ? 1 + distance % 3 : 0;
}

static inline guint32
cube_phase_one_entry (const CubePhaseOneTable *table, int twist, int flip, int slice)
{
  guint twist_class = table->twist_class[twist] / CUBE_N_UPRIGHT_SYMMETRIES;
  guint symmetry = table->twist_class[twist] % CUBE_N_UPRIGHT_SYMMETRIES;

  return twist_class * CUBE_CLASS_ENTRIES +
         (table->slice_image[slice][symmetry] ^ table->flip_image[flip][symmetry]);
}

static inline guint
cube_phase_one_code (const CubePhaseOneTable *table, guint32 entry)
{
  return table->codes[entry / CUBE_CODES_PER_WORD] >> (entry % CUBE_CODES_PER_WORD * 2) & 3;
}

/* Of the three distances that a neighbour can have, the code says which. */
static inline int
cube_phase_one_neighbour_distance (int distance, guint code)
{
  if (code == 0)
    return CUBE_PHASE_ONE_FAR;
  return distance - 1 + (int) (code + 12 - distance) % 3;
}
