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
  CubeTurns quarters = turns & CUBE_TURNS_CLOCKWISE;
  CubeTurns repeats = quarters << 1 | quarters << 2;
  int length = 1;

  queue[0] = coordinate (&solved);
  cubes[queue[0]] = solved;
  seen[queue[0]] = TRUE;
  for (int head = 0; head < length; head++)
    for (CubeTurns left = turns & ~repeats; left != 0;) {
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

  /* R2 is R and R again, and R' is R2 and R. */
  for (CubeTurns left = repeats; left != 0;) {
    int move = cube_turns_take (&left);

    for (int i = 0; i < length; i++)
      next[queue[i]][move] = next[next[queue[i]][move - 1]][move - move % 3];
  }
  return cubes;
}

typedef struct {
  guint8 *distance;
  CubeFactor a;
  CubeFactor b;
  CubeTurns turns;
} Product;

static guint8 *
neighbour (const Product *product, int x, int y, int move)
{
  return &product->distance[product->a.next[x][move] * product->b.n + product->b.next[y][move]];
}

/* Gives depth + 1 to the new neighbours of an entry, and counts them. */
static int
push (const Product *product, int x, int y, int depth)
{
  int n_new = 0;

  for (CubeTurns left = product->turns; left != 0;) {
    guint8 *entry = neighbour (product, x, y, cube_turns_take (&left));

    n_new += *entry == CUBE_UNREACHED;
    *entry = MIN (*entry, depth + 1);
  }
  return n_new;
}

/* Gives depth + 1 to a new entry if it has a neighbour at that depth. */
static int
pull (const Product *product, int x, int y, int depth)
{
  for (CubeTurns left = product->turns; left != 0;)
    if (*neighbour (product, x, y, cube_turns_take (&left)) == depth) {
      product->distance[x * product->b.n + y] = depth + 1;
      return 1;
    }
  return 0;
}

/* Breadth first. Towards the end it is quicker to start from the few entries that are left. */
gboolean
cube_distances_fill (guint8 *distance, CubeFactor a, CubeFactor b, CubeTurns turns,
                     const SolverWatch *watch)
{
  const Product product = { distance, a, b, turns };
  int size = a.n * b.n;
  int n_left = size - 1;
  int n_new = 1;

  memset (distance, CUBE_UNREACHED, size);
  distance[a.goal * b.n + b.goal] = 0;
  for (int depth = 0; n_new > 0 && n_left > 0; depth++) {
    gboolean pulls = n_left < 2 * n_new;
    int wanted = pulls ? CUBE_UNREACHED : depth;

    if (solver_watch_is_cancelled (watch))
      return FALSE;
    n_new = 0;
    for (const guint8 *at = memchr (distance, wanted, size); at != NULL;
         at = memchr (at + 1, wanted, distance + size - at - 1)) {
      int x = (int) (at - distance) / b.n;
      int y = (int) (at - distance) % b.n;

      n_new += pulls ? pull (&product, x, y, depth) : push (&product, x, y, depth);
    }
    n_left -= n_new;
  }
  return TRUE;
}

void
cube_distances_fill_alone (guint8 *distance, CubeFactor factor)
{
  static const CubeNext stay;

  cube_distances_fill (distance, (CubeFactor){ &stay, 1, 0 }, factor, CUBE_TURNS_ALL, NULL);
}
