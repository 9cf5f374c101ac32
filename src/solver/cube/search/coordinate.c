#include "solver/cube/search/coordinate.h"

#include <string.h>

static int
choose (int n, int k)
{
  int result = 1;

  for (int i = 1; i <= k; i++)
    result = result * (n - i + 1) / i;
  return result;
}

int
cube_rank_order (const guint8 *items, int n)
{
  int rank = 0;

  for (int i = 0; i < n; i++) {
    rank *= n - i;
    for (int j = i + 1; j < n; j++)
      rank += items[j] < items[i];
  }
  return rank;
}

/* The last corner's twist follows from the others, and so does the last edge's flip. */
int
cube_coordinate_twist (const CubePieces *pieces)
{
  int twist = 0;

  for (int place = 0; place < CUBE_N_CORNERS - 1; place++)
    twist = 3 * twist + pieces->twist[place];
  return twist;
}

int
cube_coordinate_flip (const CubePieces *pieces)
{
  int flip = 0;

  for (int place = 0; place < CUBE_N_EDGES - 1; place++)
    flip = 2 * flip + pieces->flip[place];
  return flip;
}

int
cube_coordinate_corners (const CubePieces *pieces)
{
  return cube_rank_order (pieces->corner, CUBE_N_CORNERS);
}

int
cube_coordinate_slice (const CubePieces *pieces)
{
  return cube_coordinate_quartet (pieces, CUBE_EDGE_FR) / CUBE_N_ORDERS;
}

int
cube_coordinate_quartet (const CubePieces *pieces, CubeEdge first)
{
  guint8 order[4] = { 0 };
  int found = 0;
  int places = 0;

  for (int place = 0; place < CUBE_N_EDGES && found < 4; place++)
    if (pieces->edge[place] / 4 == first / 4) {
      order[found++] = pieces->edge[place];
      places += choose (place, found);
    }
  return places * CUBE_N_ORDERS + cube_rank_order (order, 4);
}

/* Breadth first from solved, keeping the first cube found with each value, so that no coordinate
 * needs a way back from numbers to pieces. */
CubePieces *
cube_coordinate_tabulate (CubeCoordinate *coordinate, int n, CubeTurns turns, CubeNext *next)
{
  CubePieces solved = cube_pieces_solved ();
  CubePieces *cubes = g_new0 (CubePieces, n);
  g_autofree gboolean *seen = g_new0 (gboolean, n);
  g_autofree int *queue = g_new (int, n);
  int length = 1;

  queue[0] = coordinate (&solved);
  cubes[queue[0]] = solved;
  seen[queue[0]] = TRUE;
  for (int head = 0; head < length; head++)
    for (CubeTurns left = turns; left != 0;) {
      int move = cube_turns_take (&left);
      CubePieces turned = cube_pieces_multiply (&cubes[queue[head]], cube_pieces_of_move (move));
      int value = coordinate (&turned);

      next[queue[head]][move] = value;
      if (!seen[value]) {
        seen[value] = TRUE;
        cubes[value] = turned;
        queue[length++] = value;
      }
    }
  return cubes;
}

/* Gives depth + 1 to whatever is new and one turn from an entry of row x at that depth. */
static gboolean
extend_row (guint8 *distance, CubeFactor a, CubeFactor b, int x, CubeTurns turns, int depth)
{
  const guint8 *row = distance + (gsize) x * b.n;
  gboolean grew = FALSE;

  for (const guint8 *at = memchr (row, depth, b.n); at != NULL;
       at = memchr (at + 1, depth, row + b.n - at - 1))
    for (CubeTurns left = turns; left != 0;) {
      int move = cube_turns_take (&left);
      guint8 *neighbour = &distance[a.next[x][move] * b.n + b.next[at - row][move]];

      grew |= *neighbour == CUBE_UNREACHED;
      *neighbour = MIN (*neighbour, depth + 1);
    }
  return grew;
}

gboolean
cube_distances_fill (guint8 *distance, CubeFactor a, CubeFactor b, CubeTurns turns,
                     const SolverWatch *watch)
{
  gboolean grew = TRUE;

  memset (distance, CUBE_UNREACHED, (gsize) a.n * b.n);
  distance[a.goal * b.n + b.goal] = 0;
  for (int depth = 0; grew; depth++) {
    if (solver_watch_is_cancelled (watch))
      return FALSE;
    grew = FALSE;
    for (int x = 0; x < a.n; x++)
      grew |= extend_row (distance, a, b, x, turns, depth);
  }
  return TRUE;
}

void
cube_distances_fill_alone (guint8 *distance, CubeFactor factor)
{
  static const CubeNext stay;

  cube_distances_fill (distance, (CubeFactor){ &stay, 1, 0 }, factor, CUBE_TURNS_ALL, NULL);
}
