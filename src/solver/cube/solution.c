#include "solver/cube/solution.h"

static const char *const stage_ids[CUBE_N_STAGES] = {
  [CUBE_STAGE_CROSS] = "cross",
  [CUBE_STAGE_FIRST_CORNERS] = "first-corners",
  [CUBE_STAGE_MIDDLE_EDGES] = "middle-edges",
  [CUBE_STAGE_TOP_CROSS] = "top-cross",
  [CUBE_STAGE_TOP_FACE] = "top-face",
  [CUBE_STAGE_TOP_CORNERS] = "top-corners",
  [CUBE_STAGE_TOP_EDGES] = "top-edges",
  [CUBE_STAGE_F2L] = "f2l",
  [CUBE_STAGE_OLL] = "oll",
  [CUBE_STAGE_PLL] = "pll",
  [CUBE_STAGE_PHASE_1] = "phase-1",
  [CUBE_STAGE_PHASE_2] = "phase-2",
  [CUBE_STAGE_PHASE_3] = "phase-3",
  [CUBE_STAGE_PHASE_4] = "phase-4",
  [CUBE_STAGE_FORWARD] = "forward",
  [CUBE_STAGE_BACKWARD] = "backward",
  [CUBE_STAGE_SEARCH] = "search",
};

CubeSolution *
cube_solution_new (CubeMethodId method, const CubeStickers *start)
{
  CubeSolution *solution = g_new0 (CubeSolution, 1);

  solution->method = method;
  solution->start = *start;
  solution->moves = g_array_new (FALSE, FALSE, sizeof (CubeMove));
  solution->steps = g_array_new (FALSE, FALSE, sizeof (CubeStep));
  solution->axis = CUBE_AXIS_Y;
  return solution;
}

CubeSolution *
cube_solution_copy (const CubeSolution *solution)
{
  CubeSolution *copy = cube_solution_new (solution->method, &solution->start);

  g_array_append_vals (copy->moves, solution->moves->data, solution->moves->len);
  g_array_append_vals (copy->steps, solution->steps->data, solution->steps->len);
  copy->axis = solution->axis;
  copy->shortest = solution->shortest;
  copy->positions = solution->positions;
  copy->seconds = solution->seconds;
  return copy;
}

void
cube_solution_free (CubeSolution *solution)
{
  if (solution == NULL)
    return;
  g_array_unref (solution->moves);
  g_array_unref (solution->steps);
  g_free (solution);
}

void
cube_solution_add_step (CubeSolution *solution, CubeStep step, const CubeMove *moves, guint n_moves)
{
  if (n_moves == 0)
    return;
  step.first_move = solution->moves->len;
  step.n_moves = n_moves;
  g_array_append_vals (solution->moves, moves, n_moves);
  g_array_append_val (solution->steps, step);
}

const CubeMove *
cube_solution_moves (const CubeSolution *solution)
{
  return (const CubeMove *) solution->moves->data;
}

const CubeStep *
cube_solution_step (const CubeSolution *solution, guint index)
{
  g_assert (index < solution->steps->len);
  return &g_array_index (solution->steps, CubeStep, index);
}

guint
cube_solution_step_of_move (const CubeSolution *solution, guint move)
{
  guint index = 0;

  while (index + 1 < solution->steps->len &&
         cube_solution_step (solution, index + 1)->first_move <= move)
    index++;
  return index;
}

CubeStickers
cube_solution_state (const CubeSolution *solution, guint n_moves)
{
  CubeStickers stickers = solution->start;

  cube_moves_apply (cube_solution_moves (solution), MIN (n_moves, solution->moves->len), &stickers);
  return stickers;
}

gboolean
cube_solution_is_plain (const CubeSolution *solution)
{
  return solution->method == CUBE_METHOD_TWO_PHASE || solution->method == CUBE_METHOD_OPTIMAL;
}

gboolean
cube_solution_solves (const CubeSolution *solution)
{
  const CubeStickers end = cube_solution_state (solution, solution->moves->len);

  return cube_stickers_are_solved (&end);
}

gboolean
cube_solution_ends_stage (const CubeSolution *solution, guint n_moves)
{
  const guint index = cube_solution_step_of_move (solution, n_moves);

  return index > 0 && cube_solution_step (solution, index)->first_move == n_moves &&
         cube_solution_step (solution, index)->stage !=
           cube_solution_step (solution, index - 1)->stage &&
         cube_solution_step (solution, index - 1)->reason.kind != CUBE_REASON_HOLD;
}

guint
cube_solution_length (const CubeSolution *solution)
{
  return cube_moves_length (cube_solution_moves (solution), solution->moves->len);
}

guint
cube_solution_stage_length (const CubeSolution *solution, CubeStage stage)
{
  guint length = 0;

  for (guint i = 0; i < solution->steps->len; i++) {
    const CubeStep *step = cube_solution_step (solution, i);

    if (step->stage == stage)
      length +=
        cube_moves_length (cube_solution_moves (solution) + step->first_move, step->n_moves);
  }
  return length;
}

char *
cube_solution_to_string (const CubeSolution *solution)
{
  return cube_moves_to_string (cube_solution_moves (solution), solution->moves->len);
}

const char *
cube_stage_id (CubeStage stage)
{
  return stage_ids[stage];
}

gboolean
cube_stage_from_id (const char *id, CubeStage *stage)
{
  for (int i = 0; i < CUBE_N_STAGES; i++)
    if (g_strcmp0 (id, stage_ids[i]) == 0) {
      *stage = i;
      return TRUE;
    }
  return FALSE;
}
