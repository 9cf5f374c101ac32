/* Breadth-first search from both ends: from the cube and from solved, a layer at a time in turn,
 * until one side reaches a state that the other has.
 *
 * Invariant: when the sides have reached depths f and b without meeting, no solution has f + b
 * moves or fewer. So the first meeting is a shortest solution. Each move multiplies a layer by
 * about 13, which is why two searches of depth 6 are so much smaller than one of depth 12. */
#include "solver/cube/search/bidirectional.h"

#include "solver/cube/search/packed.h"
#include "solver/cube/search/stages.h"
#include "solver/cube/search/turns.h"

enum {
  STATES_BETWEEN_CHECKS = 1024,
  STATES_BETWEEN_REPORTS = 32 * STATES_BETWEEN_CHECKS,
  TAG_BACKWARD = 0x80, /* the rest of a tag is 1 + the move that reached the state */
};

const guint64 cube_states_at_distance[] = { 1, 18, 243, 3240, 43239, 574908, 7618438, 100803036 };

typedef struct {
  guint8 tag;
  GArray *layer; /* CubePacked: the states at the greatest depth */
  CubeFrontier *frontier;
} Side;

typedef enum {
  SEARCHING,
  MET,
  GAVE_UP,
  CANCELLED,
} Status;

typedef struct {
  const CubeSolveOptions *options;
  gint64 deadline;
  CubePackedSet seen; /* both sides, so that one look-up finds repeats and meetings alike */
  CubeFrontiers frontiers;
  guint64 positions;
  CubePacked meeting[2]; /* a state of each side, one move apart */
  int bridge;            /* the move from the forward one to the backward one */
} Search;

/* How many states lie within that many moves of any one, nearly. There are 18 sequences of one
 * move and 243 of two, and then 12 times the last count plus 18 times the one before. A few
 * sequences lead to the same state, so this is never too low. */
static guint64
states_within (int depth)
{
  guint64 before = 18;
  guint64 last = 243;
  guint64 total = depth == 0 ? 1 : 1 + before;

  for (int i = 2; i <= depth; i++) {
    guint64 next = 12 * last + 18 * before;

    total += last;
    before = last;
    last = next;
  }
  return total;
}

static void
report (Search *search)
{
  CubeFrontiers *frontiers = &search->frontiers;

  frontiers->one_sided = states_within (frontiers->forward.depth + frontiers->backward.depth);
  solver_watch_report (search->options->watch,
                       (double) search->positions / (2.0 * states_within (CUBE_FRONTIER_DEPTH)));
  if (search->options->on_frontiers != NULL)
    search->options->on_frontiers (frontiers, search->options->data);
}

static int
move_of (guint8 tag)
{
  return (tag & ~TAG_BACKWARD) - 1;
}

/* Adds the state's new neighbours to the side, and to `next` unless that is NULL. */
static Status
expand (Search *search, const Side *side, CubePacked state, GArray *next)
{
  CubePacked neighbours[CUBE_N_FACE_MOVES];

  for (int move = 0; move < CUBE_N_FACE_MOVES; move++) {
    neighbours[move] = cube_packed_turn (state, move);
    cube_packed_set_prefetch (&search->seen, neighbours[move]);
  }
  for (int move = 0; move < CUBE_N_FACE_MOVES; move++) {
    guint8 tag = cube_packed_set_add (&search->seen, neighbours[move], side->tag | (1 + move));
    gboolean backward = side->tag == TAG_BACKWARD;

    if (tag == 0) {
      search->positions++;
      side->frontier->states[side->frontier->depth]++;
      if (next != NULL)
        g_array_append_val (next, neighbours[move]);
    } else if ((tag & TAG_BACKWARD) != side->tag) {
      search->meeting[backward] = state;
      search->meeting[!backward] = neighbours[move];
      search->bridge = backward ? cube_turn_inverse (move) : move;
      return MET;
    }
  }
  return SEARCHING;
}

static Status
check_limits (const Search *search)
{
  if (solver_watch_is_cancelled (search->options->watch))
    return CANCELLED;
  return search->deadline != 0 && g_get_monotonic_time () >= search->deadline ? GAVE_UP : SEARCHING;
}

static Status
grow (Search *search, Side *side)
{
  g_autoptr (GArray) layer = g_steal_pointer (&side->layer);
  int depth = side->frontier->depth + 1;
  Status status = SEARCHING;

  /* Room for both sides at once: growing again would hold two large sets together. */
  if (!cube_packed_set_reserve (&search->seen, 2 * states_within (depth)))
    return GAVE_UP;
  side->frontier->depth = depth;
  if (depth < CUBE_FRONTIER_DEPTH)
    side->layer = g_array_new (FALSE, FALSE, sizeof (CubePacked));

  for (guint i = 1; i <= layer->len && status == SEARCHING; i++) {
    status = expand (search, side, g_array_index (layer, CubePacked, i - 1), side->layer);
    if (status == SEARCHING && i % STATES_BETWEEN_CHECKS == 0)
      status = check_limits (search);
    if (i % STATES_BETWEEN_REPORTS == 0)
      report (search);
  }
  report (search);
  return status;
}

static Side
start_side (Search *search, const CubePieces *pieces, guint8 tag, CubeFrontier *frontier)
{
  CubePacked state = cube_packed_from_pieces (pieces);
  Side side = { tag, g_array_new (FALSE, FALSE, sizeof (CubePacked)), frontier };

  g_array_append_val (side.layer, state);
  cube_packed_set_add (&search->seen, state, tag | (1 + CUBE_NO_TURN));
  frontier->states[0] = 1;
  search->positions++;
  return side;
}

/* The moves that lead from the state back to where its side began. Returns how many. */
static int
retrace (const Search *search, CubePacked state, guint8 *moves)
{
  for (int n = 0;; n++) {
    int move = move_of (cube_packed_set_lookup (&search->seen, state));

    if (move == CUBE_NO_TURN)
      return n;
    moves[n] = cube_turn_inverse (move);
    state = cube_packed_turn (state, moves[n]);
  }
}

static void
add_moves (const Search *search, CubeSolution *solution)
{
  guint8 back[CUBE_FRONTIER_DEPTH] = { 0 };
  guint8 moves[CUBE_BIDIRECTIONAL_REACH + 1] = { 0 };
  int length = retrace (search, search->meeting[0], back);
  int split = search->frontiers.forward.depth;

  for (int i = 0; i < length; i++)
    moves[i] = cube_turn_inverse (back[length - 1 - i]);
  moves[length++] = search->bridge;
  length += retrace (search, search->meeting[1], moves + length);

  cube_solution_add_turns (solution, CUBE_STAGE_FORWARD, CUBE_FOCUS_EVERYTHING, moves, split);
  cube_solution_add_turns (solution, CUBE_STAGE_BACKWARD, CUBE_FOCUS_EVERYTHING, moves + split,
                           length - split);
}

/* Sets `cleared` to the greatest length that is ruled out. */
static Status
search_from_both_ends (Search *search, const CubePieces *pieces, guint *cleared)
{
  guint max_moves = search->options->max_moves;
  guint reach =
    max_moves > 0 ? MIN (max_moves, CUBE_BIDIRECTIONAL_REACH) : CUBE_BIDIRECTIONAL_REACH;
  CubePieces solved = cube_pieces_solved ();
  Status status = SEARCHING;
  Side sides[2];

  if (!cube_packed_set_reserve (&search->seen, G_N_ELEMENTS (sides)))
    return GAVE_UP;
  sides[0] = start_side (search, pieces, 0, &search->frontiers.forward);
  sides[1] = start_side (search, &solved, TAG_BACKWARD, &search->frontiers.backward);
  while (status == SEARCHING) {
    status = *cleared < reach ? grow (search, &sides[*cleared % 2]) : GAVE_UP;
    *cleared += status == SEARCHING;
  }
  g_clear_pointer (&sides[0].layer, g_array_unref);
  g_clear_pointer (&sides[1].layer, g_array_unref);
  return status;
}

CubeOutcome
cube_bidirectional_solve (const CubeStickers *cube, const CubeSolveOptions *options)
{
  gboolean is_solved = cube_stickers_are_solved (cube);
  double seconds = cube_solve_options_get_seconds (options);
  Search search = { .options = options };
  CubePieces pieces = cube_pieces_solved ();
  CubeOutcome outcome = { .result = CUBE_RESULT_SOLVED };
  guint cleared = 0;
  Status status;

  if (seconds > 0)
    search.deadline = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);
  cube_pieces_from_stickers (cube, &pieces);
  status = is_solved ? MET : search_from_both_ends (&search, &pieces, &cleared);

  if (status == MET) {
    outcome.solution = cube_solution_new (CUBE_METHOD_BIDIRECTIONAL, cube);
    outcome.solution->shortest = TRUE;
    outcome.solution->positions = search.positions;
    if (!is_solved)
      add_moves (&search, outcome.solution);
  } else {
    outcome.result = status == CANCELLED ? CUBE_RESULT_CANCELLED : CUBE_RESULT_TOO_FAR;
    outcome.at_least = cleared + 1;
    outcome.positions = search.positions;
  }
  cube_packed_set_clear (&search.seen);
  return outcome;
}
