/* Kociemba's two-phase algorithm.
 *
 * Phase 1 untwists the corners, unflips the edges and gathers the middle layer's edges there. What
 * is left, phase 2 solves with U, D and half turns. The shortest phase 1 seldom gives the shortest
 * whole, so we try every phase 1 of length 0, then 1, then 2, and ask each time only for a phase 2
 * that would beat the best answer so far. Any of the three axes can play the part of U and D, and
 * they take turns.
 *
 * Invariant: every sequence of moves splits in exactly one way into a phase 1 and the longest
 * possible phase 2. So once all phases 1 shorter than the best answer are tried, it is shortest. */
#include "solver/cube/search/two-phase.h"

#include "solver/cube/search/phase-one.h"
#include "solver/cube/search/stages.h"
#include "solver/cube/search/table.h"

enum {
  LONGEST = 30,
  ALWAYS_SHORTEST = 8,
  /* A long phase 2 costs more than finding a better phase 1. One is tried only if the whole stays
   * within THOROUGH_LENGTH, which is therefore as far as proofs reach. */
  USUAL_PHASE_TWO = 10,
  THOROUGH_LENGTH = 18,
  FIXED_POSITIONS = 1000000,
};

/* One way to look at the cube. */
typedef struct {
  CubeAxis axis;
  gboolean inverted; /* solving the inverse, whose solution is read backwards */
  CubePieces pieces;
  guint8 real_move[CUBE_N_FACE_MOVES];
} View;

typedef struct {
  const CubeTwoPhaseTables *tables;
  const CubeStickers *cube;
  const CubeSolveOptions *options;
  gint64 start;
  gint64 deadline; /* 0 for a fixed amount of work */

  View views[2 * CUBE_N_AXES];
  int n_views;
  const View *view;
  int depth; /* of the phases 1 now being tried */

  int limit; /* the longest answer that is still wanted */
  CubeSolution *best;
  gboolean exhaustive; /* no limit on work applies, and answers are not yet shown */
  guint64 positions;
  guint64 last_position; /* where a fixed amount of work ends */
  gboolean stopped;
  gboolean cancelled;
} Search;

static gboolean
build_tables (gpointer data, const SolverWatch *watch)
{
  CubeTwoPhaseTables *tables = data;

  return cube_phase_one_build (&tables->one, watch) && cube_phase_two_build (&tables->two, watch);
}

const CubeTwoPhaseTables *
cube_two_phase_tables (const SolverWatch *watch)
{
  static CubeTable table = { "two-phase", 3, sizeof (CubeTwoPhaseTables), build_tables };

  return cube_table_get (&table, watch);
}

/* A symmetric cube looks the same from several sides, and one of those is enough. */
static void
add_view (Search *search, const CubePieces *pieces, CubeAxis axis, gboolean inverted)
{
  const CubeSymmetry *raising = cube_symmetry_raising (axis);
  View view = { axis, inverted, cube_symmetry_apply (raising, pieces) };

  for (int i = 0; i < search->n_views; i++)
    if (cube_pieces_equal (&search->views[i].pieces, &view.pieces))
      return;
  for (int move = 0; move < CUBE_N_FACE_MOVES; move++)
    view.real_move[raising->move[move]] = inverted ? cube_turn_inverse (move) : move;
  search->views[search->n_views++] = view;
}

static void
choose_views (Search *search)
{
  static const CubeAxis axes[] = { CUBE_AXIS_Y, CUBE_AXIS_X, CUBE_AXIS_Z };
  CubePieces pieces = cube_pieces_solved ();
  CubePieces inverse;

  cube_pieces_from_stickers (search->cube, &pieces);
  inverse = cube_pieces_invert (&pieces);
  for (int i = 0; i < CUBE_N_AXES; i++)
    add_view (search, &pieces, axes[i], FALSE);
  if (search->options->moves_only && search->deadline != 0)
    for (int i = 0; i < CUBE_N_AXES; i++)
      add_view (search, &inverse, axes[i], TRUE);
}

static void
show_best (Search *search)
{
  search->best->positions = search->positions;
  search->best->seconds = (double) (g_get_monotonic_time () - search->start) / G_USEC_PER_SEC;
  if (search->options->on_better != NULL)
    search->options->on_better (search->best, search->options->data);
}

static void
keep_answer (Search *search, const guint8 *found, int length)
{
  const View *view = search->view;
  int split = view->inverted ? length : search->depth;
  guint8 moves[LONGEST] = { 0 };

  for (int i = 0; i < length; i++)
    moves[view->inverted ? length - 1 - i : i] = view->real_move[found[i]];

  cube_solution_free (search->best);
  search->best = cube_solution_new (CUBE_METHOD_TWO_PHASE, search->cube);
  search->best->axis = view->axis;
  cube_solution_add_turns (search->best, CUBE_STAGE_PHASE_1, CUBE_FOCUS_AXIS, moves, split);
  cube_solution_add_turns (search->best, CUBE_STAGE_PHASE_2, CUBE_FOCUS_EVERYTHING, moves + split,
                           length - split);
  search->limit = length - 1;
  search->stopped = search->limit < search->depth;
  if (!search->exhaustive) {
    show_best (search);
    search->stopped |= length <= (int) MIN (search->options->max_moves, LONGEST);
  }
}

static gboolean
may_go_on (gpointer data)
{
  Search *search = data;
  gboolean may_stop = search->best != NULL || search->options->max_moves > 0;

  if (solver_watch_is_cancelled (search->options->watch))
    search->stopped = search->cancelled = TRUE;
  else if (may_stop && !search->exhaustive)
    search->stopped = search->deadline != 0 ? g_get_monotonic_time () >= search->deadline
                                            : search->positions >= search->last_position;
  return !search->stopped;
}

static gboolean
try_phase_two (const CubePhaseOnePath *path, gpointer data)
{
  Search *search = data;
  int limit =
    MIN (search->limit - search->depth, MAX (USUAL_PHASE_TWO, THOROUGH_LENGTH - search->depth));
  guint8 moves[LONGEST];
  int length = cube_phase_two_solve (&search->tables->two, path->order, path->move, limit,
                                     moves + search->depth, &search->positions);

  if (length >= 0) {
    cube_phase_one_path_get_moves (path, search->depth, moves);
    keep_answer (search, moves, search->depth + length);
  }
  return !search->stopped;
}

/* Looks for ever shorter answers of at most `limit` moves. Returns a length below which it has
 * proved that there is none. */
static int
deepen (Search *search, int limit)
{
  CubePhaseOneVisitor visitor = { try_phase_two, may_go_on, search, &search->positions,
                                  &search->limit };

  search->limit = limit;
  for (search->depth = 0; search->depth <= search->limit; search->depth++) {
    for (int i = 0; i < search->n_views && !search->stopped; i++) {
      search->view = &search->views[i];
      cube_phase_one_search (&search->tables->one, &search->tables->two, &search->view->pieces,
                             search->depth, &visitor);
    }
    if (search->stopped)
      break;
  }
  return MIN (MIN (search->depth, search->limit + 1), THOROUGH_LENGTH + 1);
}

CubeOutcome
cube_two_phase_solve (const CubeStickers *cube, const CubeSolveOptions *options)
{
  Search search = { .cube = cube, .options = options, .exhaustive = TRUE };
  double seconds = cube_solve_options_get_seconds (options);
  int proved;

  search.tables = cube_two_phase_tables (options->watch);
  if (search.tables == NULL)
    return (CubeOutcome){ .result = CUBE_RESULT_CANCELLED };
  search.start = g_get_monotonic_time ();
  search.deadline = seconds > 0 ? search.start + (gint64) (seconds * G_USEC_PER_SEC) : 0;
  choose_views (&search);

  proved = deepen (&search, ALWAYS_SHORTEST);
  search.exhaustive = FALSE;
  search.last_position = search.positions + FIXED_POSITIONS;
  if (search.best == NULL && !search.cancelled) {
    int limit = options->max_moves > 0 ? (int) MIN (options->max_moves, LONGEST) : LONGEST;
    int further = deepen (&search, limit);

    proved = MAX (proved, further);
  } else if (!search.cancelled) {
    search.best->shortest = TRUE;
    show_best (&search);
  }

  if (search.cancelled) {
    cube_solution_free (search.best);
    return (CubeOutcome){ .result = CUBE_RESULT_CANCELLED };
  }
  if (search.best == NULL)
    return (CubeOutcome){ CUBE_RESULT_TOO_FAR, .at_least = proved, .positions = search.positions };
  search.best->positions = search.positions;
  search.best->shortest = (int) search.best->moves->len <= proved;
  return (CubeOutcome){ CUBE_RESULT_SOLVED, search.best };
}

CubeSolution *
cube_two_phase_shorten (const CubeStickers *cube, const CubeShortening *task, guint64 *positions)
{
  const CubeSolveOptions options = { .max_moves = task->enough, .watch = task->watch };
  Search search = { task->tables, cube, &options, .last_position = task->n_positions };
  CubePieces pieces = cube_pieces_solved ();

  cube_pieces_from_stickers (cube, &pieces);
  if (task->inverted)
    pieces = cube_pieces_invert (&pieces);
  add_view (&search, &pieces, task->axis, task->inverted);
  deepen (&search, task->longest);
  *positions += search.positions;
  return search.best;
}
