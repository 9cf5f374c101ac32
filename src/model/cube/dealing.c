#include "model/cube/dealing.h"

#include <glib/gi18n-lib.h>

#include "solver/cube/goal.h"
#include "words/cube/moves.h"

typedef struct {
  guint lesson;
  guint32 seed;
  gboolean as_example;
  CubeSolution *plan; /* owned; NULL until it is dealt */
} Deal;

static TriWorker *
worker_of (TriCubeModel *model)
{
  return tri_puzzle_model_get_worker (TRI_PUZZLE_MODEL (model));
}

/* Returns a CubeSolution that leads to the cube from solved; NULL if cancelled. */
static gpointer
find_scramble (TriJob *job, gpointer cube)
{
  const CubeSolveOptions options = { .watch = tri_job_get_watch (job) };
  g_auto (CubeOutcome) outcome = cube_solve (CUBE_METHOD_TWO_PHASE, cube, &options);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (CubeMove));

  if (outcome.solution == NULL)
    return NULL;
  for (guint i = 0; i < outcome.solution->moves->len; i++) {
    CubeMove undone = cube_move_inverse (cube_solution_moves (outcome.solution)[i]);

    g_array_prepend_val (moves, undone);
  }

  const CubeStickers solved = cube_solution_state (outcome.solution, moves->len);
  return cube_solution_of_moves (&solved, moves);
}

static void
remark_on_scramble (gpointer model, gpointer result, gboolean last)
{
  const CubeStatus *status = tri_cube_model_get_status (model);
  g_autoptr (CubeSolution) scramble = result;
  g_autofree char *moves = scramble != NULL ? cube_solution_to_string (scramble) : NULL;

  tri_cube_model_take_remark (
    model, moves != NULL ? cube_set_up_words (&status->names, &status->cube, moves) : NULL);
}

static void
follow_scramble (gpointer model, gpointer scramble, gboolean last)
{
  const CubeState *state = tri_cube_model_get_state (model);

  if (scramble != NULL)
    tri_cube_model_replace (model, cube_edit_follow_in_lesson (state, state->lesson, scramble));
}

static void
deal_free (gpointer deal)
{
  cube_solution_free (((Deal *) deal)->plan);
  g_free (deal);
}

static gpointer
make_deal (TriJob *job, gpointer order)
{
  Deal *deal = g_memdup2 (order, sizeof *deal);
  const CubeStickers cube = cube_lesson_deal (deal->lesson, deal->seed);

  deal->plan = cube_lesson_solve (deal->lesson, &cube);
  return deal;
}

static void
receive_deal (gpointer model, gpointer result, gboolean last)
{
  const CubeState *state = tri_cube_model_get_state (model);
  Deal *deal = result;

  if (!deal->as_example)
    tri_cube_model_replace (model, cube_edit_practise (state, deal->lesson, &deal->plan->start));
  else if (deal->plan != NULL)
    tri_cube_model_replace (
      model, cube_edit_follow_in_lesson (state, deal->lesson, g_steal_pointer (&deal->plan)));
  deal_free (deal);
}

/* The cube is there at once; the moves that lead to it take a search, and follow. */
void
cube_deal_scramble (TriCubeModel *model, guint32 seed)
{
  static const TriJobKind kind = { find_scramble, remark_on_scramble, g_free,
                                   (GDestroyNotify) cube_solution_free };
  const CubeStatus *status = tri_cube_model_get_status (model);

  tri_cube_model_replace (model, cube_edit_scramble (&status->state, seed));
  tri_worker_start (worker_of (model), &kind, g_memdup2 (&status->cube, sizeof status->cube), model,
                    NULL);
}

void
cube_deal_pattern (TriCubeModel *model, CubePattern pattern)
{
  const CubeState *state = tri_cube_model_get_state (model);
  g_autoptr (GArray) moves = cube_pattern_moves (pattern);

  tri_cube_model_replace (
    model, cube_edit_from_solved (state, (const CubeMove *) moves->data, moves->len));

  const CubeStickers solved = cube_draft_solved (&state->draft);
  remark_on_scramble (model, cube_solution_of_moves (&solved, moves), TRUE);
}

void
cube_deal_way_to_pattern (TriCubeModel *model, CubePattern pattern, gboolean from_solved)
{
  const CubeStatus *status = tri_cube_model_get_status (model);
  CubeStickers cube = cube_draft_solved (&(CubeDraft){ status->cube });
  g_autoptr (GArray) moves = cube_pattern_moves (pattern);

  if (from_solved) {
    tri_cube_model_replace (
      model, cube_edit_follow (&status->state, cube_solution_of_moves (&cube, moves)));
  } else {
    cube_pattern_apply (pattern, &cube);
    tri_cube_model_go_to_goal (model, &cube);
  }
}

void
cube_deal_lesson (TriCubeModel *model, guint lesson, guint32 seed, gboolean as_example)
{
  static const TriJobKind kind = { make_deal, receive_deal, deal_free, deal_free };
  const Deal order = { lesson, seed, as_example };

  tri_worker_start (worker_of (model), &kind, g_memdup2 (&order, sizeof order), model, NULL);
}

void
cube_deal_set_up (TriCubeModel *model)
{
  static const TriJobKind kind = { find_scramble, follow_scramble, g_free,
                                   (GDestroyNotify) cube_solution_free };
  const CubeStatus *status = tri_cube_model_get_status (model);

  g_return_if_fail (status->state.lesson != 0);

  tri_worker_start (worker_of (model), &kind, g_memdup2 (&status->cube, sizeof status->cube), model,
                    _ ("Looking for a short solution…"));
}
