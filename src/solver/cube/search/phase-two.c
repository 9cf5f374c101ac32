/* Iterative deepening (IDA*): try every sequence of one length, and leave a branch as soon as a
 * table says that some part of the cube needs more moves than remain. */
#include "solver/cube/search/phase-two.h"

typedef struct {
  const CubePhaseTwoTable *table;
  guint64 positions;
} Search;

/* The top edges' places fix the bottom edges' places, so of those only the order is needed. */
static int
edges_of (CubeOrder order)
{
  return order.top_edges * CUBE_N_ORDERS + order.bottom_edges % CUBE_N_ORDERS;
}

static int
top_places_of (guint edges)
{
  return (int) (edges / (CUBE_N_ORDERS * CUBE_N_ORDERS));
}

static int
top_quartet (const CubePieces *pieces)
{
  return cube_coordinate_quartet (pieces, CUBE_EDGE_UR);
}

static void
tabulate_edges (CubePhaseTwoTable *table)
{
  for (CubeTurns left = CUBE_TURNS_KEEPING_TWIST; left != 0;) {
    int move = cube_turns_take (&left);

    for (int edges = 0; edges < CUBE_N_EDGE_ORDERS; edges++) {
      int bottom_places = CUBE_N_HALVES - 1 - top_places_of (edges);
      CubeOrder order = {
        .top_edges = edges / CUBE_N_ORDERS,
        .bottom_edges = bottom_places * CUBE_N_ORDERS + edges % CUBE_N_ORDERS,
      };

      table->edges[edges][move] = edges_of (cube_order_turn (table, order, move));
    }
    for (int middle = 0; middle < CUBE_N_ORDERS; middle++)
      table->middle[middle][move] =
        table->quartet[CUBE_N_QUARTETS - CUBE_N_ORDERS + middle][move] % CUBE_N_ORDERS;
    for (int places = 0; places < CUBE_N_HALVES; places++)
      table->top_places[places][move] =
        table->quartet[places * CUBE_N_ORDERS][move] / CUBE_N_ORDERS;
  }
}

gboolean
cube_phase_two_build (CubePhaseTwoTable *table, const SolverWatch *watch)
{
  const CubePhaseTwoTable *filled = table;
  CubeFactor corners = { filled->corners, CUBE_N_CORNER_ORDERS, 0 };
  CubeFactor edges = { filled->edges, CUBE_N_EDGE_ORDERS, 0 };
  CubeFactor middle = { filled->middle, CUBE_N_ORDERS, 0 };
  CubeFactor top_places = { filled->top_places, CUBE_N_HALVES, 0 };
  CubeTurns turns = CUBE_TURNS_KEEPING_TWIST;
  CubePieces solved = cube_pieces_solved ();

  g_free (cube_coordinate_tabulate (cube_coordinate_corners, CUBE_N_CORNER_ORDERS, CUBE_TURNS_ALL,
                                    table->corners));
  g_free (cube_coordinate_tabulate (top_quartet, CUBE_N_QUARTETS, CUBE_TURNS_ALL, table->quartet));
  tabulate_edges (table);

  cube_distances_fill_alone (table->corners_alone, corners);
  for (int i = 0; i < 3; i++) {
    int goal = cube_coordinate_quartet (&solved, 4 * i);

    cube_distances_fill_alone (table->quartet_alone[i],
                               (CubeFactor){ filled->quartet, CUBE_N_QUARTETS, goal });
  }

  return cube_distances_fill ((guint8 *) table->corners_and_middle, corners, middle, turns,
                              watch) &&
         cube_distances_fill ((guint8 *) table->edges_and_middle, edges, middle, turns, watch) &&
         cube_distances_fill ((guint8 *) table->corners_and_top_places, corners, top_places, turns,
                              watch);
}

CubeOrder
cube_order_of (const CubePieces *pieces)
{
  return (CubeOrder){
    cube_coordinate_corners (pieces),
    cube_coordinate_quartet (pieces, CUBE_EDGE_UR),
    cube_coordinate_quartet (pieces, CUBE_EDGE_DR),
    cube_coordinate_quartet (pieces, CUBE_EDGE_FR),
  };
}

static int
lower_bound (const CubePhaseTwoTable *table, int corners, int edges, int middle)
{
  int bound =
    MAX (table->corners_and_middle[corners][middle], table->edges_and_middle[edges][middle]);

  return MAX (bound, table->corners_and_top_places[corners][top_places_of (edges)]);
}

/* The lower bound is at most `remaining`. All the next positions are judged before any is
 * entered, so that their reads from memory overlap. */
static gboolean
descend (Search *search, int corners, int edges, int middle, int previous, int remaining,
         guint8 *moves)
{
  const CubePhaseTwoTable *table = search->table;
  CubeTurns hopeful = 0;

  if (remaining == 0)
    return TRUE;
  for (CubeTurns left = cube_turns_after (previous) & CUBE_TURNS_KEEPING_TWIST; left != 0;) {
    int move = cube_turns_take (&left);
    int bound = lower_bound (table, table->corners[corners][move], table->edges[edges][move],
                             table->middle[middle][move]);

    hopeful |= (CubeTurns) (bound < remaining) << move;
    search->positions++;
  }
  while (hopeful != 0) {
    int move = cube_turns_take (&hopeful);

    *moves = move;
    if (descend (search, table->corners[corners][move], table->edges[edges][move],
                 table->middle[middle][move], move, remaining - 1, moves + 1))
      return TRUE;
  }
  return FALSE;
}

int
cube_phase_two_solve (const CubePhaseTwoTable *table, CubeOrder order, int previous, int limit,
                      guint8 *moves, guint64 *positions)
{
  Search search = { table, 0 };
  int middle = order.middle_edges % CUBE_N_ORDERS;
  int edges = edges_of (order);
  int length;

  if (table->corners_and_middle[order.corners][middle] > limit)
    return -1;
  for (length = lower_bound (table, order.corners, edges, middle); length <= limit; length++)
    if (descend (&search, order.corners, edges, middle, previous, length, moves))
      break;
  *positions += search.positions;
  return length <= limit ? length : -1;
}
