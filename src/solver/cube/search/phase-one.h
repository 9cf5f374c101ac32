/* Phase 1: every way, in a given number of moves, to reach a cube that phase 2 can solve. */
#pragma once

#include "solver/cube/search/phase-one-table.h"
#include "solver/cube/search/phase-two.h"

/* Some moves from the start, and the cube after them. */
typedef struct CubePhaseOnePath CubePhaseOnePath;
struct CubePhaseOnePath {
  const CubePhaseOnePath *before;
  CubeOrder order;
  guint16 twist;
  guint16 flip;
  guint16 slice;
  guint8 distance; /* to the end of phase 1, or CUBE_PHASE_ONE_FAR */
  guint8 move;     /* the last, or CUBE_NO_TURN */
};

/* Each function returns FALSE to end the search. */
typedef struct {
  gboolean (*visit) (const CubePhaseOnePath *path, gpointer data); /* the path lasts for the call */
  gboolean (*may_go_on) (gpointer data);                           /* asked often */
  gpointer data;
  guint64 *positions; /* raised for each position that is looked up */
  const int *limit;   /* paths that cannot be part of a solution this short may be left out */
} CubePhaseOneVisitor;

/* Visits the paths of exactly `length` moves, always in the same order. None ends with a move that
 * phase 2 could make. */
void cube_phase_one_search (const CubePhaseOneTable *table, const CubePhaseTwoTable *orders,
                            const CubePieces *cube, int length, const CubePhaseOneVisitor *visitor);

void cube_phase_one_path_get_moves (const CubePhaseOnePath *path, int length, guint8 *moves);
