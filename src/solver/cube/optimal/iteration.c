/* A depth-first search that may take its next move from either end of the solution: the last move
 * of a cube's solution undoes the first of its inverse's. With r moves to go, two rules prune it.
 *
 * - By distance. All six views must be within r moves of their goals.
 * - By axis. Turns on a view's own axis leave its goal as it is. So if a view is not within r - 1
 *   moves, the solution cannot end on that axis; nor with any half turn, unless the table minds the
 *   order of the middle edges. The search goes on from the end that has fewer moves left to try,
 *   which may be none.
 *
 * The tables are far larger than the processor's cache, so positions go down in batches: first
 * prefetch every bit that the batch needs, then read them. */
#include "solver/cube/optimal/iteration.h"

#include "solver/cube/optimal/last-moves.h"
#include "solver/cube/optimal/task-pool.h"

#include <stdbool.h>
#include <string.h>

enum {
  BATCH = 256,
  LONGEST_PREFIX = 4,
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
  CubeCubies cubies;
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
  guint8 moves[LONGEST_PREFIX];
} Prefix;

typedef struct {
  const CubeIterationSetup *setup;
  const CubeViewTables *views;
  Node root;
  int length;
  int prefix_length;
  GArray *prefixes;

  GMutex lock;
  int solved_by; /* the first prefix that is known to lead to a solution */
  guint8 moves[CUBE_GODS_NUMBER];
  guint64 positions;
} Iteration;

typedef struct {
  Iteration *iteration;
  CubeTaskPool *pool;
  int number;
  guint64 positions;
} Task;

/* With NULL, the two-phase table serves as one of depth CUBE_LAST_MOVES. */
static void
look_up (const Iteration *iteration, const CubePruningTable *table, const Batch *batch, int view,
         bool *inside)
{
  const CubePhaseOneTable *phase_one = &iteration->setup->tables->one;
  const int n = batch->n_alive;
  guint32 entries[BATCH];

  if (table != NULL) {
    for (int i = 0; i < n; i++) {
      entries[i] = cube_pruning_table_bit (table, &batch->alive[i]->views, view);
      __builtin_prefetch (&table->words[entries[i] / 64], 0, 1);
    }
    for (int i = 0; i < n; i++)
      inside[i] = table->words[entries[i] / 64] >> entries[i] % 64 & 1;
    return;
  }
  for (int i = 0; i < n; i++) {
    const CubeViews *views = &batch->alive[i]->views;

    entries[i] = cube_phase_one_entry (phase_one, views->twist[view], views->flip[view],
                                       iteration->views->places[views->slice[view]]);
    __builtin_prefetch (&phase_one->codes[entries[i] / CUBE_CODES_PER_WORD], 0, 1);
  }
  for (int i = 0; i < n; i++)
    inside[i] = cube_phase_one_code (phase_one, entries[i]) != 0;
}

static void
prune (const Iteration *iteration, const CubePruningTable *table, Batch *batch, int to_go)
{
  const int depth = table != NULL ? table->depth : CUBE_LAST_MOVES;
  const CubeTurns idle = table != NULL && table == iteration->setup->large ? 0 : CUBE_TURNS_HALF;
  bool inside[BATCH];

  if (to_go != depth && to_go != depth + 1)
    return;
  for (int view = 0; view < CUBE_N_VIEWS; view++) {
    const CubeTurns ruled_out = to_go == depth ? CUBE_TURNS_ALL : cube_view_turns (view) | idle;
    const End end = view < CUBE_N_AXES ? FAR_END : NEAR_END;
    const int n = batch->n_alive;
    int n_kept = 0;

    look_up (iteration, table, batch, view, inside);
    for (int i = 0; i < n; i++) {
      Node *node = batch->alive[n_kept] = batch->alive[i];

      node->turns[end] &= ~(ruled_out * !inside[i]);
      n_kept += node->turns[end] != 0;
    }
    batch->n_alive = n_kept;
  }
}

/* All but the cubies, which most nodes do not live to need. */
static inline void
begin_child (const Iteration *iteration, const Node *parent, int move, Node *child)
{
  child->views = cube_views_turn (parent->views, &parent->cubies, &iteration->views->turn[move]);
  child->parent = parent;
  child->turns[NEAR_END] = cube_turns_after (move);
  child->turns[FAR_END] = parent->turns[FAR_END];
  child->move = move;
}

static void
complete_child (const Iteration *iteration, Node *node)
{
  node->cubies = cube_cubies_turn (&node->parent->cubies, &iteration->views->turn[node->move]);
  node->inverted = node->parent->inverted;
}

static void
choose_end (Node *node)
{
  const CubeTurns near = node->turns[NEAR_END], far = node->turns[FAR_END];

  if (__builtin_popcount (far) >= __builtin_popcount (near))
    return;
  node->views = cube_views_invert (node->views);
  node->cubies = cube_cubies_invert (&node->cubies);
  node->turns[NEAR_END] = far;
  node->turns[FAR_END] = near;
  node->inverted = !node->inverted;
}

/* `moves` solve the node. Each step up to the root puts one more in front of them. */
static void
keep_solution (const Task *task, const Node *node, guint8 *moves, int length)
{
  Iteration *iteration = task->iteration;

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
  g_mutex_lock (&iteration->lock);
  if (task->number < iteration->solved_by) {
    iteration->solved_by = task->number;
    memcpy (iteration->moves, moves, length);
  }
  g_mutex_unlock (&iteration->lock);
  cube_task_pool_drop_from (task->pool, task->number);
}

static void
search_last_moves (Task *task, const Node *node, int to_go)
{
  const CubePieces cube = cube_cubies_to_pieces (&node->cubies);
  guint8 moves[CUBE_GODS_NUMBER];

  if (cube_last_moves_search (task->iteration->setup->tables, &cube, node->turns[NEAR_END], to_go,
                              moves, &task->positions))
    keep_solution (task, node, moves, to_go);
}

static void descend (Task *task, Node *const *nodes, int n_nodes, int to_go);

static void
search_batch (Task *task, Batch *batch, int to_go)
{
  const Iteration *iteration = task->iteration;

  task->positions += batch->n_alive;
  if (iteration->setup->large != NULL)
    prune (iteration, iteration->setup->large, batch, to_go);
  if (iteration->setup->small != NULL)
    prune (iteration, iteration->setup->small, batch, to_go);
  prune (iteration, NULL, batch, to_go);
  for (int i = 0; i < batch->n_alive; i++) {
    complete_child (iteration, batch->alive[i]);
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
  for (int i = 0; i < n_nodes && cube_task_pool_wants (task->pool, task->number); i++) {
    if (to_go <= CUBE_LAST_MOVES) {
      search_last_moves (task, nodes[i], to_go);
      continue;
    }
    for (CubeTurns left = nodes[i]->turns[NEAR_END]; left != 0; batch.n_alive++) {
      batch.alive[batch.n_alive] = &batch.nodes[batch.n_alive];
      begin_child (task->iteration, nodes[i], cube_turns_take (&left), &batch.nodes[batch.n_alive]);
    }
    if (batch.n_alive > BATCH - CUBE_N_FACE_MOVES || i == n_nodes - 1)
      search_batch (task, &batch, to_go - 1);
  }
}

static void
search_prefix (CubeTaskPool *pool, int number, gpointer data)
{
  Iteration *iteration = data;
  const Prefix *prefix = &g_array_index (iteration->prefixes, Prefix, number);
  Task task = { iteration, pool, number };
  Node path[LONGEST_PREFIX + 1] = { iteration->root };
  Node *node = path;

  for (int i = 0; i < iteration->prefix_length; i++, node++) {
    begin_child (iteration, node, prefix->moves[i], node + 1);
    complete_child (iteration, node + 1);
  }
  descend (&task, &node, 1, iteration->length - iteration->prefix_length);

  g_mutex_lock (&iteration->lock);
  iteration->positions += task.positions;
  g_mutex_unlock (&iteration->lock);
}

static void
list_prefixes (Iteration *iteration, Prefix prefix, int length, CubeTurns turns)
{
  if (length == iteration->prefix_length) {
    g_array_append_val (iteration->prefixes, prefix);
    return;
  }
  while (turns != 0) {
    prefix.moves[length] = cube_turns_take (&turns);
    list_prefixes (iteration, prefix, length + 1, cube_turns_after (prefix.moves[length]));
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
cube_iteration_search (const CubeIterationSetup *setup, const CubePieces *cube, int length,
                       guint8 *moves, guint64 *positions)
{
  g_autoptr (GArray) prefixes = g_array_new (FALSE, FALSE, sizeof (Prefix));
  Iteration iteration = {
    .setup = setup,
    .views = cube_view_tables (),
    .root = { .views = cube_views_of (cube),
              .turns = { first_turns (cube), CUBE_TURNS_ALL },
              .cubies = cube_cubies_of (cube) },
    .length = length,
    .prefix_length = CLAMP (length - SHORTEST_TASK, 0, LONGEST_PREFIX),
    .prefixes = prefixes,
    .solved_by = G_MAXINT,
  };
  gboolean completed;

  g_assert (length <= CUBE_GODS_NUMBER);
  list_prefixes (&iteration, (Prefix){ { 0 } }, 0, iteration.root.turns[NEAR_END]);
  g_mutex_init (&iteration.lock);
  completed = cube_task_pool_run ((int) prefixes->len, setup->n_threads, search_prefix, &iteration,
                                  setup->watch);
  g_mutex_clear (&iteration.lock);

  *positions += iteration.positions;
  if (iteration.solved_by == G_MAXINT)
    return completed ? CUBE_RESULT_TOO_FAR : CUBE_RESULT_CANCELLED;
  memcpy (moves, iteration.moves, length);
  return CUBE_RESULT_SOLVED;
}
