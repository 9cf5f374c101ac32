/* A depth-first search that may take its next move from either end of the solution: the last move
 * of a cube's solution undoes the first of its inverse's. With r moves to go, two rules prune it.
 *
 * - Sifting. All six views must lie in the ball of radius r.
 * - Steering. Turns on a view's own axis leave its goal as it is. So if a view lies outside the
 *   ball of radius r - 1, the solution cannot end on that axis; nor with any half turn, unless the
 *   ball minds the order of the middle edges. The search goes on from the end that has fewer moves
 *   left to try, which may be none.
 *
 * The balls are far larger than the processor's cache, so positions go down in batches: first ask
 * for every bit that the batch needs, then read them. */
#include "solver/cube/optimal/sieve.h"

#include "solver/cube/optimal/crew.h"
#include "solver/cube/optimal/finish.h"

#include <stdbool.h>
#include <string.h>

enum {
  BATCH = 256,
  LONGEST_OPENING = 4,
  SHORTEST_TASK = 13, /* moves; fewer would not fill the batches */
};

typedef enum {
  NEAR_END, /* where the next move is made */
  FAR_END,
} End;

typedef struct Node Node;

struct Node {
  CubeViews views;
  const Node *parent;
  CubeTurns turns[2]; /* what may come next at each end */
  CubeFillings fillings;
  guint8 move;   /* made on the parent */
  bool inverted; /* the near end is the end of the solution, not its start */
};

typedef struct {
  Node nodes[BATCH];
  Node *alive[BATCH];
  int n_alive;
} Batch;

/* The first moves, by which the work is shared out. */
typedef struct {
  guint8 moves[LONGEST_OPENING];
} Opening;

typedef struct {
  const CubeSieve *sieve;
  const CubeViewTables *views;
  Node root;
  int length;
  int opening_length;
  GArray *openings;

  GMutex lock;
  int solved_by; /* the first opening that is known to lead to a solution */
  guint8 moves[CUBE_GODS_NUMBER];
  guint64 positions;
} Round;

typedef struct {
  Round *round;
  CubeCrew *crew;
  int number;
  guint64 positions;
} Task;

/* Without a ball, the two-phase table serves as one of radius CUBE_FINISH_LENGTH. */
static void
look_up (const Round *round, const CubeBall *ball, const Batch *batch, int view, bool *inside)
{
  const CubePhaseOneTable *table = &round->sieve->tables->one;
  const int n = batch->n_alive;
  guint32 entries[BATCH];

  if (ball != NULL) {
    for (int i = 0; i < n; i++) {
      entries[i] = cube_ball_bit (ball, &batch->alive[i]->views, view);
      __builtin_prefetch (&ball->words[entries[i] / 64], 0, 1);
    }
    for (int i = 0; i < n; i++)
      inside[i] = ball->words[entries[i] / 64] >> entries[i] % 64 & 1;
    return;
  }
  for (int i = 0; i < n; i++) {
    const CubeViews *views = &batch->alive[i]->views;

    entries[i] = cube_phase_one_entry (table, views->twist[view], views->flip[view],
                                       round->views->places[views->slice[view]]);
    __builtin_prefetch (&table->codes[entries[i] / CUBE_CODES_PER_WORD], 0, 1);
  }
  for (int i = 0; i < n; i++)
    inside[i] = cube_phase_one_code (table, entries[i]) != 0;
}

static void
prune (const Round *round, const CubeBall *ball, Batch *batch, int to_go)
{
  const int radius = ball != NULL ? ball->radius : CUBE_FINISH_LENGTH;
  const CubeTurns idle = ball != NULL && ball == round->sieve->large ? 0 : CUBE_TURNS_HALF;
  bool inside[BATCH];

  if (to_go != radius && to_go != radius + 1)
    return;
  for (int view = 0; view < CUBE_N_VIEWS; view++) {
    const CubeTurns ruled_out = to_go == radius ? CUBE_TURNS_ALL : cube_view_turns (view) | idle;
    const End end = view < CUBE_N_AXES ? FAR_END : NEAR_END;
    const int n = batch->n_alive;
    int n_kept = 0;

    look_up (round, ball, batch, view, inside);
    for (int i = 0; i < n; i++) {
      Node *node = batch->alive[n_kept] = batch->alive[i];

      node->turns[end] &= ~(ruled_out * !inside[i]);
      n_kept += node->turns[end] != 0;
    }
    batch->n_alive = n_kept;
  }
}

/* All but the fillings, which most nodes do not live to need. */
static inline void
begin_child (const Round *round, const Node *parent, int move, Node *child)
{
  child->views = cube_views_turn (parent->views, &parent->fillings, &round->views->turn[move]);
  child->parent = parent;
  child->turns[NEAR_END] = cube_turns_after (move);
  child->turns[FAR_END] = parent->turns[FAR_END];
  child->move = move;
}

static void
complete_child (const Round *round, Node *node)
{
  node->fillings = cube_fillings_turn (&node->parent->fillings, &round->views->turn[node->move]);
  node->inverted = node->parent->inverted;
}

static void
choose_end (Node *node)
{
  const CubeTurns near = node->turns[NEAR_END], far = node->turns[FAR_END];

  if (__builtin_popcount (far) >= __builtin_popcount (near))
    return;
  node->views = cube_views_invert (node->views);
  node->fillings = cube_fillings_invert (&node->fillings);
  node->turns[NEAR_END] = far;
  node->turns[FAR_END] = near;
  node->inverted = !node->inverted;
}

/* `moves` solve the node. Each step up to the root puts one more in front of them. */
static void
keep_solution (const Task *task, const Node *node, guint8 *moves, int length)
{
  Round *round = task->round;

  for (; node->parent != NULL; node = node->parent) {
    guint8 rest[CUBE_GODS_NUMBER];

    memcpy (rest, moves, length);
    for (int i = 0; i < length; i++)
      moves[i + 1] = node->inverted == node->parent->inverted
                       ? rest[i]
                       : cube_turn_inverse (rest[length - 1 - i]);
    moves[0] = node->move;
    length++;
  }
  g_mutex_lock (&round->lock);
  if (task->number < round->solved_by) {
    round->solved_by = task->number;
    memcpy (round->moves, moves, length);
  }
  g_mutex_unlock (&round->lock);
  cube_crew_drop_from (task->crew, task->number);
}

static void
finish (Task *task, const Node *node, int to_go)
{
  const CubePieces cube = cube_fillings_to_pieces (&node->fillings);
  guint8 moves[CUBE_GODS_NUMBER];

  if (cube_finish (task->round->sieve->tables, &cube, node->turns[NEAR_END], to_go, moves,
                   &task->positions))
    keep_solution (task, node, moves, to_go);
}

static void descend (Task *task, Node *const *nodes, int n_nodes, int to_go);

static void
empty_batch (Task *task, Batch *batch, int to_go)
{
  const Round *round = task->round;

  task->positions += batch->n_alive;
  if (round->sieve->large != NULL)
    prune (round, round->sieve->large, batch, to_go);
  if (round->sieve->small != NULL)
    prune (round, round->sieve->small, batch, to_go);
  prune (round, NULL, batch, to_go);
  for (int i = 0; i < batch->n_alive; i++) {
    complete_child (round, batch->alive[i]);
    choose_end (batch->alive[i]);
  }
  descend (task, batch->alive, batch->n_alive, to_go);
  batch->n_alive = 0;
}

static void
descend (Task *task, Node *const *nodes, int n_nodes, int to_go)
{
  Batch batch;

  batch.n_alive = 0;
  for (int i = 0; i < n_nodes && cube_crew_wants (task->crew, task->number); i++) {
    if (to_go <= CUBE_FINISH_LENGTH) {
      finish (task, nodes[i], to_go);
      continue;
    }
    for (CubeTurns left = nodes[i]->turns[NEAR_END]; left != 0; batch.n_alive++) {
      batch.alive[batch.n_alive] = &batch.nodes[batch.n_alive];
      begin_child (task->round, nodes[i], cube_turns_take (&left), &batch.nodes[batch.n_alive]);
    }
    if (batch.n_alive > BATCH - CUBE_N_FACE_MOVES || i == n_nodes - 1)
      empty_batch (task, &batch, to_go - 1);
  }
}

static void
search_opening (CubeCrew *crew, int number, gpointer data)
{
  Round *round = data;
  const Opening *opening = &g_array_index (round->openings, Opening, number);
  Task task = { round, crew, number };
  Node path[LONGEST_OPENING + 1] = { round->root };
  Node *node = path;

  for (int i = 0; i < round->opening_length; i++, node++) {
    begin_child (round, node, opening->moves[i], node + 1);
    complete_child (round, node + 1);
  }
  descend (&task, &node, 1, round->length - round->opening_length);

  g_mutex_lock (&round->lock);
  round->positions += task.positions;
  g_mutex_unlock (&round->lock);
}

static void
list_openings (Round *round, Opening opening, int length, CubeTurns turns)
{
  if (length == round->opening_length) {
    g_array_append_val (round->openings, opening);
    return;
  }
  while (turns != 0) {
    opening.moves[length] = cube_turns_take (&turns);
    list_openings (round, opening, length + 1, cube_turns_after (opening.moves[length]));
  }
}

/* Of first moves that a symmetry of the cube makes alike, the lowest is enough. */
static CubeTurns
first_turns (const CubePieces *cube)
{
  CubeTurns turns = CUBE_TURNS_ALL;

  for (int s = 0; s < CUBE_N_UPRIGHT_SYMMETRIES; s++) {
    const CubeSymmetry upright = cube_symmetry_upright (s);

    for (int axis = 0; axis < CUBE_N_AXES; axis++) {
      const CubeSymmetry *raising = cube_symmetry_raising (axis);
      const CubePieces raised = cube_symmetry_apply (raising, cube);
      const CubePieces image = cube_symmetry_apply (&upright, &raised);

      for (int move = 0; move < CUBE_N_FACE_MOVES; move++)
        if (upright.move[raising->move[move]] < move && cube_pieces_equal (&image, cube))
          turns &= ~(1U << move);
    }
  }
  return turns;
}

CubeResult
cube_sieve_search (const CubeSieve *sieve, const CubePieces *cube, int length, guint8 *moves,
                   guint64 *positions)
{
  g_autoptr (GArray) openings = g_array_new (FALSE, FALSE, sizeof (Opening));
  Round round = {
    .sieve = sieve,
    .views = cube_view_tables (),
    .root = { .views = cube_views_of (cube),
              .turns = { first_turns (cube), CUBE_TURNS_ALL },
              .fillings = cube_fillings_of (cube) },
    .length = length,
    .opening_length = CLAMP (length - SHORTEST_TASK, 0, LONGEST_OPENING),
    .openings = openings,
    .solved_by = G_MAXINT,
  };
  gboolean completed;

  g_assert (length <= CUBE_GODS_NUMBER);
  list_openings (&round, (Opening){ { 0 } }, 0, round.root.turns[NEAR_END]);
  g_mutex_init (&round.lock);
  completed =
    cube_crew_run ((int) openings->len, sieve->n_threads, search_opening, &round, sieve->watch);
  g_mutex_clear (&round.lock);

  *positions += round.positions;
  if (round.solved_by == G_MAXINT)
    return completed ? CUBE_RESULT_TOO_FAR : CUBE_RESULT_CANCELLED;
  memcpy (moves, round.moves, length);
  return CUBE_RESULT_SOLVED;
}
