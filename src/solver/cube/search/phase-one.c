/* A depth-first search that keeps only the moves after which the goal is still in reach.
 *
 * The table is far larger than the processor's cache, and one path at a time would mostly wait for
 * memory. So paths go down in batches: first ask for every entry that the batch needs, then read
 * them. */
#include "solver/cube/search/phase-one.h"

enum {
  BATCH = 32,
  ORDER_REACH = 6, /* with this many moves to go, the order of the pieces rules out little */
  POSITIONS_BETWEEN_CHECKS = 10000,
};

typedef struct {
  const CubePhaseOneTable *table;
  const CubePhaseTwoTable *orders;
  const CubePhaseOneVisitor *visitor;
  int length;
  guint64 next_check;
} Search;

typedef struct {
  CubeTurns turns;
  guint32 entries[CUBE_N_FACE_MOVES];
} Choices;

/* Near the goal, each coordinate alone rules out most moves, and spares their look-ups. */
static CubeTurns
hopeful_turns (const CubePhaseOneTable *table, const CubePhaseOnePath *path, int remaining)
{
  CubeTurns turns = cube_turns_after (path->move);

  if (remaining == 1)
    turns &= ~(CubeTurns) CUBE_TURNS_KEEPING_TWIST;
  if (remaining <= CUBE_APPROACH_DEPTHS)
    turns &= table->twist_approaches[path->twist][remaining - 1] &
             table->flip_approaches[path->flip][remaining - 1] &
             table->slice_approaches[path->slice][remaining - 1];
  return turns;
}

static void
ask_for_entries (const Search *search, const CubePhaseOnePath *path, int remaining,
                 Choices *choices)
{
  const CubePhaseOneTable *table = search->table;
  const guint16 *twists = table->twist[path->twist];
  const guint16 *flips = table->flip[path->flip];
  const guint16 *slices = table->slice[path->slice];
  int n = 0;

  choices->turns = hopeful_turns (table, path, remaining);
  for (CubeTurns left = choices->turns; left != 0; n++) {
    int move = cube_turns_take (&left);

    choices->entries[move] = cube_phase_one_entry (table, twists[move], flips[move], slices[move]);
    __builtin_prefetch (&table->codes[choices->entries[move] / CUBE_CODES_PER_WORD]);
  }
  __builtin_prefetch (search->orders->corners[path->order.corners]);
  *search->visitor->positions += n;
}

static CubeTurns
turns_in_reach (const CubePhaseOneTable *table, const CubePhaseOnePath *path, int remaining,
                const Choices *choices)
{
  CubeTurns turns = 0;
  guint good_codes = 0;

  for (guint code = 0; code < 4; code++)
    good_codes |= (guint) (cube_phase_one_neighbour_distance (path->distance, code) < remaining)
                  << code;
  for (CubeTurns left = choices->turns; left != 0;) {
    int move = cube_turns_take (&left);

    turns |= (good_codes >> cube_phase_one_code (table, choices->entries[move]) & 1) << move;
  }
  return turns;
}

static CubePhaseOnePath
extend (const Search *search, const CubePhaseOnePath *path, int move, guint32 entry)
{
  const CubePhaseOneTable *table = search->table;

  return (CubePhaseOnePath){
    .before = path,
    .order = cube_order_turn (search->orders, path->order, move),
    .twist = table->twist[path->twist][move],
    .flip = table->flip[path->flip][move],
    .slice = table->slice[path->slice][move],
    .distance =
      cube_phase_one_neighbour_distance (path->distance, cube_phase_one_code (table, entry)),
    .move = move,
  };
}

static gboolean
visit_all (const Search *search, const CubePhaseOnePath *paths, int n_paths)
{
  for (int i = 0; i < n_paths; i++)
    cube_phase_two_prefetch (search->orders, paths[i].order);
  for (int i = 0; i < n_paths; i++)
    if (!search->visitor->visit (&paths[i], search->visitor->data))
      return FALSE;
  return TRUE;
}

/* Every path given is within `remaining` moves of the goal, as far as the table knows. */
static gboolean
descend (Search *search, const CubePhaseOnePath *paths, int n_paths, int remaining)
{
  const CubePhaseOneVisitor *visitor = search->visitor;
  CubePhaseOnePath longer[BATCH];
  Choices choices[BATCH];
  int to_go = *visitor->limit - search->length + remaining - 1; /* in all, after the next move */
  int n_longer = 0;

  if (*visitor->positions >= search->next_check) {
    search->next_check = *visitor->positions + POSITIONS_BETWEEN_CHECKS;
    if (!visitor->may_go_on (visitor->data))
      return FALSE;
  }
  if (remaining == 0)
    return visit_all (search, paths, n_paths);

  for (int i = 0; i < n_paths; i++)
    ask_for_entries (search, &paths[i], remaining, &choices[i]);
  for (int i = 0; i < n_paths; i++)
    for (CubeTurns left = turns_in_reach (search->table, &paths[i], remaining, &choices[i]);
         left != 0;) {
      int move = cube_turns_take (&left);

      longer[n_longer] = extend (search, &paths[i], move, choices[i].entries[move]);
      n_longer += to_go >= ORDER_REACH ||
                  cube_order_lower_bound (search->orders, longer[n_longer].order) <= to_go;
      if (n_longer == BATCH) {
        if (!descend (search, longer, n_longer, remaining - 1))
          return FALSE;
        n_longer = 0;
      }
    }
  return n_longer == 0 || descend (search, longer, n_longer, remaining - 1);
}

void
cube_phase_one_search (const CubePhaseOneTable *table, const CubePhaseTwoTable *orders,
                       const CubePieces *cube, int length, const CubePhaseOneVisitor *visitor)
{
  Search search = { table, orders, visitor, length, 0 };
  CubePhaseOnePath start = {
    .twist = cube_coordinate_twist (cube),
    .flip = cube_coordinate_flip (cube),
    .slice = cube_coordinate_slice (cube),
    .move = CUBE_NO_TURN,
  };

  start.distance = cube_phase_one_distance (table, start.twist, start.flip, start.slice);
  if (start.distance <= length) {
    start.order = cube_order_of (cube);
    descend (&search, &start, 1, length);
  }
}

void
cube_phase_one_path_get_moves (const CubePhaseOnePath *path, int length, guint8 *moves)
{
  for (int i = length - 1; i >= 0; i--, path = path->before)
    moves[i] = path->move;
}
