#include "solver/cube/entry/nearest.h"

#include <math.h>

#include "solver/cube/entry/place.h"

enum {
  MOST_SIDES = 3,
};

typedef struct {
  float cost;
  guint8 piece, turn; /* what was seated last */
} Way;

typedef struct {
  Way way[MOST_SIDES][2]; /* by sum of turns and parity */
} Ways;

typedef struct {
  int n, sides;
  Ways *by_set;
} Seating;

float
cube_costs_of_seat (const CubeCosts *costs, int place, int piece, int turn)
{
  float cost = 0;

  for (int side = 0; side < cube_place_sides (place); side++)
    cost += costs->of[cube_place_sticker (place, side + turn)][cube_place_face (piece, side)];
  return cost;
}

/* Seating a piece after the set adds one inversion for each greater piece in the set. */
static int
added_parity (guint set, int piece)
{
  return __builtin_parity (set >> piece);
}

static void
extend (const Seating *seating, guint set, int piece, int turn, float cost)
{
  const Ways *from = &seating->by_set[set];
  Ways *to = &seating->by_set[set | 1U << piece];
  const int flip = added_parity (set, piece);

  for (int sum = 0, next = turn; sum < seating->sides; sum++, next++)
    for (int parity = 0; parity < 2; parity++) {
      const float total = from->way[sum][parity].cost + cost;
      Way *way = &to->way[next < seating->sides ? next : next - seating->sides][parity ^ flip];

      if (total < way->cost)
        *way = (Way){ total, piece, turn };
    }
}

static Seating
seat_all (const CubeCosts *costs, int first, int n)
{
  const Seating seating = { n, cube_place_sides (first), g_new (Ways, 1U << n) };
  float seat[CUBE_N_EDGES][CUBE_N_EDGES][MOST_SIDES];

  for (int place = 0; place < n; place++)
    for (int piece = 0; piece < n; piece++)
      for (int turn = 0; turn < seating.sides; turn++)
        seat[place][piece][turn] = cube_costs_of_seat (costs, first + place, first + piece, turn);
  for (guint set = 0; set < 1U << n; set++)
    for (int sum = 0; sum < MOST_SIDES; sum++)
      seating.by_set[set].way[sum][0] = seating.by_set[set].way[sum][1] = (Way){ INFINITY, 0, 0 };
  seating.by_set[0].way[0][0].cost = 0;

  for (guint set = 0; set < (1U << n) - 1; set++) {
    const int place = __builtin_popcount (set);

    for (guint left = ~set & ((1U << n) - 1); left != 0; left &= left - 1) {
      const int piece = __builtin_ctz (left);

      for (int turn = 0; turn < seating.sides; turn++)
        if (seat[place][piece][turn] < INFINITY)
          extend (&seating, set, piece, turn, seat[place][piece][turn]);
    }
  }
  return seating;
}

static float
full_cost (const Seating *seating, int sum, int parity)
{
  return seating->by_set[(1U << seating->n) - 1].way[sum][parity].cost;
}

static void
read_back (const Seating *seating, int sum, int parity, guint8 *pieces, guint8 *turns)
{
  guint set = (1U << seating->n) - 1;

  for (int place = seating->n - 1; place >= 0; place--) {
    const Way way = seating->by_set[set].way[sum][parity];

    pieces[place] = way.piece;
    turns[place] = way.turn;
    set &= ~(1U << way.piece);
    sum = (sum + seating->sides - way.turn) % seating->sides;
    parity ^= added_parity (set, way.piece);
  }
}

float
cube_nearest (const CubeCosts *costs, float misassembly, CubePieces *pieces)
{
  const Seating corners = seat_all (costs, 0, CUBE_N_CORNERS);
  const Seating edges = seat_all (costs, CUBE_FIRST_EDGE_PLACE, CUBE_N_EDGES);
  float least = INFINITY;

  for (int twist = 0; twist < 3; twist++)
    for (int flip = 0; flip < 2; flip++)
      for (int corner_parity = 0; corner_parity < 2; corner_parity++)
        for (int edge_parity = 0; edge_parity < 2; edge_parity++) {
          const gboolean solvable = twist == 0 && flip == 0 && corner_parity == edge_parity;
          const float cost = full_cost (&corners, twist, corner_parity) +
                             full_cost (&edges, flip, edge_parity) + (solvable ? 0 : misassembly);

          if (cost < least) {
            least = cost;
            read_back (&corners, twist, corner_parity, pieces->corner, pieces->twist);
            read_back (&edges, flip, edge_parity, pieces->edge, pieces->flip);
          }
        }
  g_free (corners.by_set);
  g_free (edges.by_set);
  return least;
}
