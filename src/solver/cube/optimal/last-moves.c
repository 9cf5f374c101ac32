/* The textbook search, on coordinates. The table holds distances modulo 3, so each is found once
 * and then followed from move to move. */
#include "solver/cube/optimal/last-moves.h"

typedef struct {
  int twist, flip, slice;
  int distance;
} Axis;

typedef struct {
  Axis axis[CUBE_N_AXES];
  CubeOrder order;
} Position;

static Axis
turn_axis (const CubePhaseOneTable *table, const Axis *axis, int move)
{
  Axis next = { table->twist[axis->twist][move], table->flip[axis->flip][move],
                table->slice[axis->slice][move] };

  next.distance = cube_phase_one_neighbour_distance (
    axis->distance,
    cube_phase_one_code (table, cube_phase_one_entry (table, next.twist, next.flip, next.slice)));
  return next;
}

/* The last move is on some axis, whose phase 1 is over before it. */
static gboolean
has_time_for_last_move (const Position *position, int length)
{
  return length == 0 || position->axis[0].distance < length ||
         position->axis[1].distance < length || position->axis[2].distance < length;
}

static gboolean
search (const CubeTwoPhaseTables *tables, const Position *position, CubeTurns turns, int length,
        guint8 *moves, guint64 *positions)
{
  if (!has_time_for_last_move (position, length) ||
      cube_order_lower_bound (&tables->two, position->order) > length)
    return FALSE;
  if (length == 0)
    return TRUE;

  while (turns != 0) {
    int move = *moves = cube_turns_take (&turns);
    Position next;
    int n_near = 0;

    ++*positions;
    for (; n_near < CUBE_N_AXES; n_near++) {
      next.axis[n_near] = turn_axis (&tables->one, &position->axis[n_near],
                                     cube_symmetry_raising (n_near)->move[move]);
      if (next.axis[n_near].distance >= length)
        break;
    }
    if (n_near < CUBE_N_AXES)
      continue;
    next.order = cube_order_turn (&tables->two, position->order, move);
    if (search (tables, &next, cube_turns_after (move), length - 1, moves + 1, positions))
      return TRUE;
  }
  return FALSE;
}

gboolean
cube_last_moves_search (const CubeTwoPhaseTables *tables, const CubePieces *cube, CubeTurns first,
                        int length, guint8 *moves, guint64 *positions)
{
  Position start = { .order = cube_order_of (cube) };

  for (int i = 0; i < CUBE_N_AXES; i++) {
    const CubePieces raised = cube_symmetry_apply (cube_symmetry_raising (i), cube);
    Axis *axis = &start.axis[i];

    *axis = (Axis){ cube_coordinate_twist (&raised), cube_coordinate_flip (&raised),
                    cube_coordinate_slice (&raised) };
    axis->distance = cube_phase_one_distance (&tables->one, axis->twist, axis->flip, axis->slice);
    if (axis->distance > length)
      return FALSE;
  }
  return search (tables, &start, first, length, moves, positions);
}
