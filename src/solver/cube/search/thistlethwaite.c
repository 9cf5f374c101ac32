/* Thistlethwaite's algorithm: four phases, each ending when fewer kinds of move can finish.
 *
 *   phase  moves                  goal
 *   1      all                    no edge is flipped
 *   2      U D R L F2 B2          no corner is twisted, and the middle layer has its own edges
 *   3      U D R2 L2 F2 B2        half turns can solve the cube
 *   4      U2 D2 R2 L2 F2 B2      solved
 *
 * Invariant: the moves of a phase cannot undo the goal of an earlier one. Each phase has so few
 * states that a table holds the distance of all of them, and solving is walking downhill. */
#include "solver/cube/search/thistlethwaite.h"

#include "solver/cube/search/coordinate.h"
#include "solver/cube/search/stages.h"
#include "solver/cube/search/table.h"

#include <string.h>

enum {
  N_PHASES = CUBE_THISTLETHWAITE_PHASES,
  MOST_MOVES = 15,
  HALF_TURN_CORNERS = 96,
  HALF_TURN_EDGES = CUBE_N_ORDERS * CUBE_N_ORDERS * CUBE_N_ORDERS / 2,
  CORNER_COSETS = CUBE_N_CORNER_ORDERS / HALF_TURN_CORNERS,
  MOST_KEYS = CUBE_N_CORNER_ORDERS,
};

const guint cube_thistlethwaite_cases[] = { 2048, 1082565, 29400, 663552 };

/* The values of a coordinate that occur in a phase, numbered without gaps. */
typedef struct {
  guint16 number[MOST_KEYS];
  CubeNext next[HALF_TURN_EDGES];
} Numbering;

typedef struct {
  Numbering parts[2];
  guint8 distance[CUBE_N_TWISTS * CUBE_N_SLICES];
} PhaseTable;

typedef struct {
  guint8 moves[MOST_MOVES];
  int n_moves;
} Path;

static int
nothing (const CubePieces *pieces)
{
  return 0;
}

/* The orders that half turns can give the corners. */
static const CubePieces *
half_turn_corners (void)
{
  static CubePieces found[HALF_TURN_CORNERS];
  static gsize ready;
  int n = 1;

  if (!g_once_init_enter (&ready))
    return found;
  found[0] = cube_pieces_solved ();
  for (int head = 0; head < n; head++)
    for (CubeTurns left = CUBE_TURNS_HALF; left != 0;) {
      CubePieces next = found[head];
      int i = 0;

      cube_pieces_turn (&next, cube_turns_take (&left));
      while (i < n && memcmp (found[i].corner, next.corner, sizeof next.corner) != 0)
        i++;
      if (i == n)
        found[n++] = next;
    }
  g_once_init_leave (&ready, 1);
  return found;
}

/* Two orders of the corners are alike in phase 3 if they differ only by renaming the pieces as
 * half turns would. The least of all that are alike stands for them. */
static int
corner_coset (const CubePieces *pieces)
{
  const CubePieces *renamings = half_turn_corners ();
  guint8 least[CUBE_N_CORNERS];

  memcpy (least, pieces->corner, sizeof least);
  for (int i = 0; i < HALF_TURN_CORNERS; i++) {
    guint8 renamed[CUBE_N_CORNERS];

    for (int place = 0; place < CUBE_N_CORNERS; place++)
      renamed[place] = renamings[i].corner[pieces->corner[place]];
    if (memcmp (renamed, least, sizeof least) < 0)
      memcpy (least, renamed, sizeof least);
  }
  return cube_rank_order (least, CUBE_N_CORNERS);
}

/* Which top and bottom places hold UF, UB, DF and DB, the edges with odd numbers. */
static int
upright_slices (const CubePieces *pieces)
{
  int places = 0;

  for (int place = 0; place < CUBE_EDGE_FR; place++)
    places = 2 * places + pieces->edge[place] % 2;
  return places;
}

/* The order of the edges within each of the three slices. */
static int
slice_orders (const CubePieces *pieces)
{
  const guint8 *edge = pieces->edge;
  const guint8 slices[3][4] = {
    { edge[CUBE_EDGE_UR], edge[CUBE_EDGE_UL], edge[CUBE_EDGE_DR], edge[CUBE_EDGE_DL] },
    { edge[CUBE_EDGE_UF], edge[CUBE_EDGE_UB], edge[CUBE_EDGE_DF], edge[CUBE_EDGE_DB] },
    { edge[CUBE_EDGE_FR], edge[CUBE_EDGE_FL], edge[CUBE_EDGE_BL], edge[CUBE_EDGE_BR] },
  };
  int orders = 0;

  for (int i = 0; i < 3; i++)
    orders = orders * CUBE_N_ORDERS + cube_rank_order (slices[i], 4);
  return orders;
}

static const struct {
  CubeTurns turns;
  CubeFocus focus;
  CubeCoordinate *parts[2];
  int sizes[2];
} phases[N_PHASES] = {
  { CUBE_TURNS_ALL, CUBE_FOCUS_EDGES, { nothing, cube_coordinate_flip }, { 1, CUBE_N_FLIPS } },
  { CUBE_TURNS_KEEPING_FLIP,
    CUBE_FOCUS_AXIS,
    { cube_coordinate_twist, cube_coordinate_slice },
    { CUBE_N_TWISTS, CUBE_N_SLICES } },
  { CUBE_TURNS_KEEPING_TWIST,
    CUBE_FOCUS_EVERYTHING,
    { corner_coset, upright_slices },
    { CORNER_COSETS, CUBE_N_HALVES } },
  { CUBE_TURNS_HALF,
    CUBE_FOCUS_EVERYTHING,
    { cube_coordinate_corners, slice_orders },
    { HALF_TURN_CORNERS, HALF_TURN_EDGES } },
};

static CubeFactor
number_part (Numbering *numbering, int phase, int part)
{
  CubeCoordinate *coordinate = phases[phase].parts[part];
  CubePieces solved = cube_pieces_solved ();
  g_autofree CubeNext *next = g_new0 (CubeNext, MOST_KEYS);
  g_autofree int *keys = g_new (int, MOST_KEYS);
  const Numbering *filled = numbering;
  int n = 1;

  g_free (cube_coordinate_tabulate (coordinate, MOST_KEYS, phases[phase].turns, next));
  keys[0] = coordinate (&solved);
  for (int i = 0; i < n; i++)
    for (CubeTurns left = phases[phase].turns; left != 0;) {
      int move = cube_turns_take (&left);
      int key = next[keys[i]][move];

      if (numbering->number[key] == 0 && key != keys[0]) {
        numbering->number[key] = n;
        keys[n++] = key;
      }
      numbering->next[i][move] = numbering->number[key];
    }
  g_assert (n == phases[phase].sizes[part]);
  return (CubeFactor){ filled->next, n, 0 };
}

static gboolean
build_tables (gpointer data, const SolverWatch *watch)
{
  PhaseTable *tables = data;

  for (int phase = 0; phase < N_PHASES; phase++)
    if (!cube_distances_fill (
          tables[phase].distance, number_part (&tables[phase].parts[0], phase, 0),
          number_part (&tables[phase].parts[1], phase, 1), phases[phase].turns, watch))
      return FALSE;
  return TRUE;
}

static const PhaseTable *
get_tables (const SolverWatch *watch)
{
  static CubeTable table = { "thistlethwaite", 1, N_PHASES * sizeof (PhaseTable), build_tables };

  return cube_table_get (&table, watch);
}

static Path
walk_downhill (const PhaseTable *table, int phase, CubePieces *pieces, guint64 *positions)
{
  const Numbering *parts = table->parts;
  int width = phases[phase].sizes[1];
  int x = parts[0].number[phases[phase].parts[0](pieces)];
  int y = parts[1].number[phases[phase].parts[1](pieces)];
  Path path = { { 0 }, table->distance[x * width + y] };

  for (int i = 0; i < path.n_moves; i++) {
    CubeTurns left = phases[phase].turns;
    int move;

    do {
      move = cube_turns_take (&left);
      ++*positions;
    } while (table->distance[parts[0].next[x][move] * width + parts[1].next[y][move]] >=
             path.n_moves - i);
    x = parts[0].next[x][move];
    y = parts[1].next[y][move];
    cube_pieces_turn (pieces, move);
    path.moves[i] = move;
  }
  return path;
}

/* Where a phase ends with F and the next begins with F2, one F' will do. The half turn is a move
 * of the later phase, so the earlier one still reaches its goal. Turns of the opposite face may
 * stand between the two. */
static void
join (Path *earlier, Path *later)
{
  for (int j = 0; j < later->n_moves;) {
    int face = later->moves[j] / 3;
    int i = earlier->n_moves - 1;
    int quarters;

    if (face % 3 != earlier->moves[i] / 3 % 3)
      return;
    if (earlier->moves[i] / 3 != face)
      i--;
    quarters = i < 0 ? 0 : (earlier->moves[i] % 3 + later->moves[j] % 3 + 2) % 4;
    if (quarters == 0 || earlier->moves[i] / 3 != face) {
      j++;
      continue;
    }
    earlier->moves[i] = 3 * face + quarters - 1;
    memmove (&later->moves[j], &later->moves[j + 1], --later->n_moves - j);
  }
}

CubeOutcome
cube_thistlethwaite_solve (const CubeStickers *cube, const CubeSolveOptions *options)
{
  const PhaseTable *tables = get_tables (options->watch);
  CubePieces pieces = cube_pieces_solved ();
  Path paths[N_PHASES];
  Path *last = NULL;
  CubeSolution *solution;

  if (tables == NULL)
    return (CubeOutcome){ .result = CUBE_RESULT_CANCELLED };

  solution = cube_solution_new (CUBE_METHOD_THISTLETHWAITE, cube);
  cube_pieces_from_stickers (cube, &pieces);
  for (int phase = 0; phase < N_PHASES; phase++) {
    paths[phase] = walk_downhill (&tables[phase], phase, &pieces, &solution->positions);
    if (last != NULL)
      join (last, &paths[phase]);
    if (paths[phase].n_moves > 0)
      last = &paths[phase];
  }
  for (int phase = 0; phase < N_PHASES; phase++)
    cube_solution_add_turns (solution, CUBE_STAGE_PHASE_1 + phase, phases[phase].focus,
                             paths[phase].moves, paths[phase].n_moves);
  return (CubeOutcome){ CUBE_RESULT_SOLVED, solution };
}

const guint8 *
cube_thistlethwaite_distances (int phase, gsize *n_entries)
{
  *n_entries = (gsize) phases[phase].sizes[0] * phases[phase].sizes[1];
  return get_tables (NULL)[phase].distance;
}
