#include "solver/cube/optimal/views.h"

#include "solver/cube/search/symmetry.h"

#include <string.h>

/* What each cubie of each place adds to the views. */
typedef struct {
  CubeViews corner[CUBE_N_CORNERS][CUBE_N_CUBIE_STATES];
  CubeViews edge[CUBE_N_EDGES][CUBE_N_CUBIE_STATES];
} Terms;

static Terms terms;

static int
power (int base, int exponent)
{
  return exponent == 0 ? 1 : base * power (base, exponent - 1);
}

/* The last place has no digit, as in cube_coordinate_twist() and cube_coordinate_flip(). */
static int
digit (int value, int base, int place, int n_places)
{
  return place < n_places - 1 ? value % base * power (base, n_places - 2 - place) : 0;
}

/* In the inverse, place and piece change roles, and a twist runs the other way. */
static void
find_terms (int view)
{
  const CubeSymmetry *raising = cube_symmetry_raising (cube_view_axis (view));
  const gboolean inverts = view >= CUBE_N_AXES;

  for (int cubie = 0; cubie < CUBE_N_CUBIE_STATES; cubie++) {
    for (int at = 0; at < CUBE_N_CORNERS; at++) {
      int place = inverts ? cubie / 3 : at, piece = inverts ? at : cubie / 3;
      int twist = (inverts ? 3 - cubie % 3 : cubie % 3) + raising->corner_shift[place] + 3 -
                  raising->corner_shift[piece];

      terms.corner[at][cubie].twist[view] =
        digit (twist, 3, raising->corner[place], CUBE_N_CORNERS);
    }
    for (int at = 0; at < CUBE_N_EDGES; at++) {
      int place = inverts ? cubie / 2 : at, piece = inverts ? at : cubie / 2;
      int flip = cubie + raising->edge_shift[place] + raising->edge_shift[piece];
      int middle = raising->edge[piece] - CUBE_EDGE_FR;

      terms.edge[at][cubie].flip[view] = digit (flip, 2, raising->edge[place], CUBE_N_EDGES);
      if (middle >= 0)
        terms.edge[at][cubie].slice[view] = raising->edge[place] * power (CUBE_N_EDGES, middle);
    }
  }
}

static CubeCubieMove
cubie_move_of (int from, int to, int turn, int ways)
{
  CubeCubieMove move = { from, to };

  for (int cubie = 0; cubie < CUBE_N_CUBIE_STATES; cubie++)
    move.becomes[cubie] = cubie - cubie % ways + (cubie + turn) % ways;
  return move;
}

static void
tabulate_turn (CubeViewTurn *turn, const CubePieces *move)
{
  for (int to = 0, n = 0; to < CUBE_N_CORNERS; to++)
    if (move->corner[to] != to)
      turn->corner[n++] = cubie_move_of (move->corner[to], to, move->twist[to], 3);
  for (int to = 0, n = 0; to < CUBE_N_EDGES; to++)
    if (move->edge[to] != to)
      turn->edge[n++] = cubie_move_of (move->edge[to], to, move->flip[to], 2);

  for (int i = 0; i < CUBE_FACE_PIECES; i++)
    for (int cubie = 0; cubie < CUBE_N_CUBIE_STATES; cubie++) {
      const CubeCubieMove *corner = &turn->corner[i], *edge = &turn->edge[i];
      const CubeViews *before = &terms.edge[edge->from][cubie];
      const CubeViews *after = &terms.edge[edge->to][edge->becomes[cubie]];

      turn->twist[i][cubie] = terms.corner[corner->to][corner->becomes[cubie]].twist -
                              terms.corner[corner->from][cubie].twist;
      turn->flip_and_slice[i][cubie][0] = after->flip - before->flip;
      turn->flip_and_slice[i][cubie][1] = after->slice - before->slice;
    }
}

const CubeViewTables *
cube_view_tables (void)
{
  static CubeViewTables tables;
  static gsize ready;

  if (g_once_init_enter (&ready)) {
    CubePieces pieces;

    for (int view = 0; view < CUBE_N_VIEWS; view++)
      find_terms (view);
    for (int move = 0; move < CUBE_N_FACE_MOVES; move++)
      tabulate_turn (&tables.turn[move], cube_pieces_of_move (move));
    for (int slice = 0; slice < CUBE_N_VIEW_SLICES; slice++)
      if (cube_pieces_of_view_slice (slice, &pieces))
        tables.places[slice] = cube_coordinate_slice (&pieces);
    g_once_init_leave (&ready, 1);
  }
  return &tables;
}

CubeAxis
cube_view_axis (int view)
{
  return cube_face_axis (view % CUBE_N_AXES);
}

CubeViews
cube_views_of (const CubePieces *pieces)
{
  const CubeCubies cubies = cube_cubies_of (pieces);
  CubeViews views = { { 0 } };

  cube_view_tables ();
  for (int place = 0; place < CUBE_N_CORNERS; place++)
    views.twist += terms.corner[place][cubies.corner[place]].twist;
  for (int place = 0; place < CUBE_N_EDGES; place++) {
    views.flip += terms.edge[place][cubies.edge[place]].flip;
    views.slice += terms.edge[place][cubies.edge[place]].slice;
  }
  return views;
}

gboolean
cube_pieces_of_view_slice (int slice, CubePieces *pieces)
{
  int n_others = 0;

  *pieces = cube_pieces_solved ();
  memset (pieces->edge, 0, sizeof pieces->edge);
  for (int piece = CUBE_EDGE_FR; piece < CUBE_N_EDGES; piece++, slice /= CUBE_N_EDGES)
    pieces->edge[slice % CUBE_N_EDGES] = piece;
  for (int place = 0; place < CUBE_N_EDGES; place++)
    if (pieces->edge[place] == 0)
      pieces->edge[place] = n_others++;
  return n_others == CUBE_EDGE_FR;
}

CubeCubies
cube_cubies_of (const CubePieces *pieces)
{
  CubeCubies cubies;

  for (int place = 0; place < CUBE_N_CORNERS; place++)
    cubies.corner[place] = 3 * pieces->corner[place] + pieces->twist[place];
  for (int place = 0; place < CUBE_N_EDGES; place++)
    cubies.edge[place] = 2 * pieces->edge[place] + pieces->flip[place];
  return cubies;
}

CubePieces
cube_cubies_to_pieces (const CubeCubies *cubies)
{
  CubePieces pieces;

  for (int place = 0; place < CUBE_N_CORNERS; place++) {
    pieces.corner[place] = cubies->corner[place] / 3;
    pieces.twist[place] = cubies->corner[place] % 3;
  }
  for (int place = 0; place < CUBE_N_EDGES; place++) {
    pieces.edge[place] = cubies->edge[place] / 2;
    pieces.flip[place] = cubies->edge[place] % 2;
  }
  return pieces;
}

CubeCubies
cube_cubies_invert (const CubeCubies *cubies)
{
  static const guint8 untwist[] = { 0, 2, 1 };
  CubeCubies inverse = { { 0 } };

  for (int place = 0; place < CUBE_N_CORNERS; place++)
    inverse.corner[cubies->corner[place] / 3] = 3 * place + untwist[cubies->corner[place] % 3];
  for (int place = 0; place < CUBE_N_EDGES; place++)
    inverse.edge[cubies->edge[place] / 2] = 2 * place + cubies->edge[place] % 2;
  return inverse;
}
