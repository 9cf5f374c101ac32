/* The shortest solution, closed in on from both sides. Iterative deepening rules out one length
 * after another, and two-phase, which finds short answers far sooner than they can be proved, is
 * given a share of the work before each iteration. Whenever it hits the length in question, that
 * iteration is spared.
 *
 * Invariant: no solution is shorter than proof.at_least, and `best` is one. */
#include "solver/cube/optimal/optimal.h"

#include "solver/cube/optimal/iteration.h"
#include "solver/cube/optimal/task-pool.h"
#include "solver/cube/search/stages.h"

#define GROWTH 13.35 /* of the number of move sequences, with each move more */

enum {
  /* Shorter iterations are over before the table could be built, or read. */
  SMALL_TABLE_LENGTH = 15,
  LARGE_TABLE_LENGTH = 16,
  SHARE = 1, /* two-phase positions for each of the last iteration: about a tenth of the next one */
  ESTIMATE_MICROSECONDS = G_USEC_PER_SEC,
};

typedef struct {
  const CubeStickers *cube;
  const CubeSolveOptions *options;
  CubeIterationSetup setup;
  gint64 deadline; /* 0 for none */

  CubeProof proof;
  CubeSolution *best;
  guint64 positions;
  guint64 iteration_positions; /* of the last whole iteration */
  gint64 iteration_start;
  gint64 next_estimate;
} Search;

/* Two-phase on each of the six views. */
typedef struct {
  const Search *search;
  CubeSolution *found[CUBE_N_VIEWS];
  guint64 positions[CUBE_N_VIEWS];
} Shortening;

typedef struct {
  CubeTaskPool *pool;
  int number;
} PoolTask;

static void
show_proof (const Search *search)
{
  if (search->options->on_proof != NULL)
    search->options->on_proof (&search->proof, search->options->data);
}

static void
keep_answer (Search *search, const guint8 *moves, guint length)
{
  cube_solution_free (search->best);
  search->best = cube_solution_new (CUBE_METHOD_OPTIMAL, search->cube);
  search->best->positions = search->positions;
  cube_solution_add_turns (search->best, CUBE_STAGE_SEARCH, CUBE_FOCUS_EVERYTHING, moves,
                           (int) length);
  search->proof.best_length = length;
  search->proof.seconds_left = 0;
  show_proof (search);
  if (search->options->on_better != NULL)
    search->options->on_better (search->best, search->options->data);
}

static void
keep_if_shorter (Search *search, const CubeSolution *found)
{
  if (search->best != NULL && found->moves->len >= search->proof.best_length)
    return;

  g_autofree guint8 *moves = g_new (guint8, found->moves->len);

  for (guint i = 0; i < found->moves->len; i++)
    moves[i] = cube_move_index (cube_solution_moves (found)[i]);
  keep_answer (search, moves, found->moves->len);
}

static gboolean
must_stop (gpointer data)
{
  const Search *search = data;

  return solver_watch_is_cancelled (search->options->watch) ||
         (search->deadline != 0 && g_get_monotonic_time () >= search->deadline);
}

/* The rest of this iteration at its pace so far, and every later one that the best answer leaves.
 */
static void
estimate (gpointer data, double fraction_done)
{
  Search *search = data;
  const gint64 now = g_get_monotonic_time ();
  CubeProof *proof = &search->proof;

  if (now < search->next_estimate || fraction_done <= 0)
    return;

  double seconds = (double) (now - search->iteration_start) / G_USEC_PER_SEC / fraction_done;

  proof->seconds_left = seconds * (1 - fraction_done);
  for (guint length = proof->at_least + 1; length < MIN (proof->best_length, CUBE_GODS_NUMBER);
       length++) {
    seconds *= GROWTH;
    proof->seconds_left += seconds;
  }
  search->next_estimate = now + ESTIMATE_MICROSECONDS;
  show_proof (search);
}

static gboolean
is_dropped (gpointer data)
{
  const PoolTask *task = data;

  return !cube_task_pool_wants (task->pool, task->number);
}

static void
shorten_view (CubeTaskPool *pool, int view, gpointer data)
{
  Shortening *shortening = data;
  const Search *search = shortening->search;
  const CubeShortening task = {
    .tables = search->setup.tables,
    .axis = cube_view_axis (view),
    .inverted = view >= CUBE_N_AXES,
    .longest = (int) search->proof.best_length - 1,
    .enough = (int) search->proof.at_least,
    .n_positions = search->iteration_positions * SHARE / CUBE_N_VIEWS,
    .watch = &(SolverWatch){ is_dropped, NULL, &(PoolTask){ pool, view } },
  };
  CubeSolution *found = cube_two_phase_shorten (search->cube, &task, &shortening->positions[view]);

  shortening->found[view] = found;
  if (found != NULL && found->moves->len == search->proof.at_least)
    cube_task_pool_drop_from (pool, view);
}

static void
shorten (Search *search)
{
  Shortening shortening = { search };

  cube_task_pool_run (CUBE_N_VIEWS, search->setup.n_threads, shorten_view, &shortening,
                      &(SolverWatch){ must_stop, NULL, search });
  for (int view = 0; view < CUBE_N_VIEWS; view++) {
    g_autoptr (CubeSolution) found = shortening.found[view];

    search->positions += shortening.positions[view];
    if (found != NULL)
      keep_if_shorter (search, found);
  }
}

/* The time limit is for searching, so it waits for the tables. */
static void
fetch_tables (Search *search)
{
  const CubeSolveOptions *options = search->options;
  const gint64 start = g_get_monotonic_time ();

  if (search->proof.at_least == SMALL_TABLE_LENGTH)
    search->setup.small = cube_pruning_table_small (options->watch);
  if (search->proof.at_least == LARGE_TABLE_LENGTH && options->get_large_table != NULL)
    search->setup.large = options->get_large_table (options->data);
  search->proof.has_large_table = search->setup.large != NULL;
  if (search->deadline != 0)
    search->deadline += g_get_monotonic_time () - start;
}

static void
try_length (Search *search, const CubePieces *pieces)
{
  const guint length = search->proof.at_least;
  guint8 moves[CUBE_GODS_NUMBER];
  CubeResult result;

  fetch_tables (search);
  search->iteration_positions = 0;
  search->iteration_start = g_get_monotonic_time ();
  search->next_estimate = search->iteration_start + ESTIMATE_MICROSECONDS / 2;
  result = cube_iteration_search (&search->setup, pieces, (int) length, moves,
                                  &search->iteration_positions);
  search->positions += search->iteration_positions;
  if (result == CUBE_RESULT_SOLVED) {
    keep_answer (search, moves, length);
  } else if (result == CUBE_RESULT_TOO_FAR) {
    search->proof.at_least++;
    show_proof (search);
  }
}

static gboolean
is_open (const Search *search)
{
  const guint max_moves = search->options->max_moves;

  return search->proof.at_least < search->proof.best_length &&
         (max_moves == 0 || search->proof.at_least <= max_moves);
}

CubeOutcome
cube_optimal_solve (const CubeStickers *cube, const CubeSolveOptions *options)
{
  Search search = { cube, options };
  const SolverWatch watch = { must_stop, estimate, &search };
  const double seconds = cube_solve_options_get_seconds (options);
  g_auto (CubeOutcome) first =
    cube_two_phase_solve (cube, &(CubeSolveOptions){ .watch = options->watch });
  CubePieces pieces = cube_pieces_solved ();

  if (first.solution == NULL)
    return (CubeOutcome){ .result = CUBE_RESULT_CANCELLED };
  cube_pieces_from_stickers (cube, &pieces);
  search.setup = (CubeIterationSetup){ cube_two_phase_tables (NULL),
                                       .n_threads = options->n_threads, .watch = &watch };
  search.deadline = seconds > 0 ? g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC) : 0;
  search.positions = first.solution->positions;
  /* Two-phase has tried everything within the reach of its table. */
  search.proof.at_least =
    first.solution->shortest ? first.solution->moves->len : CUBE_PHASE_ONE_FAR;
  keep_if_shorter (&search, first.solution);

  while (is_open (&search) && !must_stop (&search)) {
    if (search.proof.at_least >= SMALL_TABLE_LENGTH)
      shorten (&search);
    if (is_open (&search))
      try_length (&search, &pieces);
  }

  if (search.proof.at_least == search.proof.best_length) {
    search.best->shortest = TRUE;
    search.best->positions = search.positions;
    return (CubeOutcome){ CUBE_RESULT_SOLVED, search.best };
  }
  cube_solution_free (search.best);
  return (CubeOutcome){
    solver_watch_is_cancelled (options->watch) ? CUBE_RESULT_CANCELLED : CUBE_RESULT_TOO_FAR,
    .at_least = search.proof.at_least,
    .best_length = search.proof.best_length,
    .positions = search.positions,
  };
}
