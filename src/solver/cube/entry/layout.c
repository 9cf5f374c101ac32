#include "solver/cube/entry/layout.h"

#include <math.h>
#include <string.h>

#include "solver/cube/entry/place.h"

enum {
  N_ARRANGEMENTS = 30,
  N_TURNINGS = 1 << 2 * CUBE_N_FACES, /* two bits a face */
};

static const float TURNED_SURPRISE = 2, REORDERED_SURPRISE = 7;

int
cube_layout_sample (const CubeLayout *layout, int sticker)
{
  const int face = sticker / CUBE_FACE_STICKERS;

  return cube_sticker_turned (layout->photo[face] * CUBE_FACE_STICKERS +
                                sticker % CUBE_FACE_STICKERS,
                              4 - layout->quarters[face]);
}

static void
copy_costs (const CubeLayout *layout, const CubeCosts *by_sample, int sticker, CubeCosts *costs)
{
  const int sample = cube_layout_sample (layout, sticker);

  for (int face = 0; face < CUBE_N_FACES; face++)
    costs->of[sticker][face] = by_sample->of[sample][layout->photo[face]];
}

CubeCosts
cube_layout_costs (const CubeLayout *layout, const CubeCosts *by_sample)
{
  CubeCosts costs;

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    copy_costs (layout, by_sample, sticker, &costs);
  return costs;
}

static void
swap (guint8 *a, guint8 *b)
{
  const guint8 first = *a;

  *a = *b;
  *b = first;
}

gboolean
cube_next_order (guint8 order[CUBE_N_FACES])
{
  int rise = CUBE_N_FACES - 2, next = CUBE_N_FACES - 1;

  while (rise >= 0 && order[rise] > order[rise + 1])
    rise--;
  if (rise < 0)
    return FALSE;
  while (order[next] < order[rise])
    next--;
  swap (&order[rise], &order[next]);
  for (int low = rise + 1, high = CUBE_N_FACES - 1; low < high; low++, high--)
    swap (&order[low], &order[high]);
  return TRUE;
}

/* The same for all 24 ways of holding one cube: which photo follows which round photo 0. */
static guint64
arrangement_of (const guint8 photo[CUBE_N_FACES])
{
  guint64 pairs = 0;

  for (int corner = 0; corner < CUBE_N_CORNERS; corner++)
    for (int side = 0; side < 3; side++)
      if (photo[cube_place_face (corner, side)] == 0)
        pairs |= (guint64) 1 << (CUBE_N_FACES * photo[cube_place_face (corner, side + 1)] +
                                 photo[cube_place_face (corner, side + 2)]);
  return pairs;
}

static int
photos_in_place (const guint8 photo[CUBE_N_FACES])
{
  int count = 0;

  for (int face = 0; face < CUBE_N_FACES; face++)
    count += photo[face] == face;
  return count;
}

/* Each arrangement, held so as to leave the most photos where they were. */
static void
list_arrangements (CubeLayout layouts[N_ARRANGEMENTS])
{
  guint8 photo[CUBE_N_FACES] = { 0, 1, 2, 3, 4, 5 };
  guint64 known[N_ARRANGEMENTS] = { 0 };

  do {
    const guint64 arrangement = arrangement_of (photo);
    int i = 0;

    while (known[i] != 0 && known[i] != arrangement)
      i++;
    if (known[i] == 0 || photos_in_place (photo) > photos_in_place (layouts[i].photo)) {
      known[i] = arrangement;
      layouts[i] = (CubeLayout){ .surprise = i == 0 ? 0 : REORDERED_SURPRISE };
      memcpy (layouts[i].photo, photo, sizeof photo);
    }
  } while (cube_next_order (photo));
}

/* The cost of a place's best piece for each way of turning its faces, two bits a side. */
static void
tabulate (CubeLayout layout, const CubeCosts *by_sample, int place, float least[64])
{
  const int sides = cube_place_sides (place);
  const int first = sides == 3 ? 0 : CUBE_FIRST_EDGE_PLACE;
  const int end = sides == 3 ? CUBE_FIRST_EDGE_PLACE : CUBE_N_PLACES;
  CubeCosts costs;

  for (int turning = 0; turning < 1 << 2 * sides; turning++) {
    for (int side = 0; side < sides; side++) {
      layout.quarters[cube_place_face (place, side)] = turning >> 2 * side & 3;
      copy_costs (&layout, by_sample, cube_place_sticker (place, side), &costs);
    }
    least[turning] = INFINITY;
    for (int piece = first; piece < end; piece++)
      for (int turn = 0; turn < sides; turn++) {
        const float cost = cube_costs_of_seat (&costs, place, piece, turn);

        least[turning] = MIN (least[turning], cost);
      }
  }
}

static void
try_turnings (const CubeLayout *arranged, const CubeCosts *by_sample, CubeLayout *best)
{
  float least[CUBE_N_PLACES][64];

  for (int place = 0; place < CUBE_N_PLACES; place++)
    tabulate (*arranged, by_sample, place, least[place]);

  for (int turning = 0; turning < N_TURNINGS; turning++) {
    CubeLayout layout = *arranged;
    int at = CUBE_N_LAYOUTS_KEPT - 1;

    /* Photos in another order are unlikely to be upright, so their turns surprise less. */
    for (int face = 0; face < CUBE_N_FACES; face++) {
      layout.quarters[face] = turning >> 2 * face & 3;
      if (layout.quarters[face] != 0)
        layout.surprise += arranged->surprise == 0 ? TURNED_SURPRISE : TURNED_SURPRISE / 2;
    }
    layout.bound = layout.surprise;
    for (int place = 0; place < CUBE_N_PLACES && layout.bound < best[at].bound; place++) {
      int index = 0;

      for (int side = 0; side < cube_place_sides (place); side++)
        index |= layout.quarters[cube_place_face (place, side)] << 2 * side;
      layout.bound += least[place][index];
    }
    if (layout.bound >= best[at].bound)
      continue;
    for (; at > 0 && best[at - 1].bound > layout.bound; at--)
      best[at] = best[at - 1];
    best[at] = layout;
  }
}

void
cube_layouts_find (const CubeCosts *by_sample, CubeLayout best[CUBE_N_LAYOUTS_KEPT])
{
  CubeLayout arrangements[N_ARRANGEMENTS];

  list_arrangements (arrangements);
  for (int i = 0; i < CUBE_N_LAYOUTS_KEPT; i++)
    best[i] = (CubeLayout){ .bound = INFINITY };
  for (int i = 0; i < N_ARRANGEMENTS; i++)
    try_turnings (&arrangements[i], by_sample, best);
}
