#include "solver/cube/entry/repair.h"

#include <math.h>
#include <string.h>

#include "solver/cube/entry/check.h"
#include "solver/cube/entry/nearest.h"
#include "solver/cube/entry/place.h"

/* The weight of one particular mistake: that of its kind, shared among the ways to make it. They
 * are judgements, not measurements, and only their order matters. */
static const double FIRST_TURNED_FACE = 10;
static const double FURTHER_TURNED_FACE = 0.2; /* a factor */
static const double EXCHANGED_COLOURS = 3;
static const double EXCHANGED_FACES = 2;
static const double MIRRORED_FACE = 0.5;
static const double WRONG_STICKER = 0.4;
static const double BY_HAND = 0.3;
static const double EXCHANGED_STICKERS = 0.02;
static const double SEVERAL_STICKERS = 0.001;
static const double UNUSUAL_SCHEME = 0.1; /* a factor */

enum {
  MOST_REPAINTED = 4,
};

typedef struct Search Search;

struct Search {
  const CubeStickers *entered; /* what mistakes are undone on */
  void (*consider) (Search *search, CubeRepair *repair);
  const CubeStickers *original;
  const CubeRepair *earlier; /* what led from the original to `entered`, or NULL */
  CubeRepairs *found;
};

/* A factor for colours that are easily taken for each other. */
static double
likeness (CubeColour a, CubeColour b)
{
  const guint pair = 1U << a | 1U << b;

  if (pair == (1U << CUBE_COLOUR_RED | 1U << CUBE_COLOUR_ORANGE))
    return 4;
  if (pair == (1U << CUBE_COLOUR_WHITE | 1U << CUBE_COLOUR_YELLOW))
    return 2;
  if (pair == (1U << CUBE_COLOUR_GREEN | 1U << CUBE_COLOUR_BLUE))
    return 1.5;
  return 1;
}

/* Keeps the repair if it works and is among the likeliest. */
static void
keep (Search *search, CubeRepair *repair)
{
  CubeRepairs *found = search->found;
  int at = found->n;

  if (!cube_is_solvable (&repair->result))
    return;
  if (search->earlier != NULL) {
    const CubeRepair *earlier = search->earlier;

    repair->has_earlier = TRUE;
    repair->earlier = (CubeEarlierMistake){ earlier->kind, earlier->result };
    memcpy (repair->earlier.turns, earlier->turns, sizeof earlier->turns);
    memcpy (repair->earlier.pair, earlier->pair, sizeof earlier->pair);
    repair->weight *= earlier->weight;
  }
  if (!cube_has_usual_scheme (&repair->result))
    repair->weight *= UNUSUAL_SCHEME;
  repair->changed = 0;
  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    if (repair->result.colour[sticker] != search->original->colour[sticker])
      repair->changed |= CUBE_STICKER_BIT (sticker);

  /* It takes the seat of one with the same result, else a free one, else the last. Mending the
   * cube and mending the entry are different advice even when they come to the same stickers. */
  for (int i = 0; i < found->n; i++)
    if (cube_stickers_equal (&found->repair[i].result, &repair->result) &&
        repair->kind != CUBE_REPAIR_BY_HAND)
      at = i;
  at = MIN (at, CUBE_MAX_REPAIRS - 1);
  if (at == found->n)
    found->n++;
  else if (found->repair[at].weight >= repair->weight && repair->kind != CUBE_REPAIR_BY_HAND)
    return;
  for (; at > 0 && found->repair[at - 1].weight < repair->weight; at--)
    found->repair[at] = found->repair[at - 1];
  found->repair[at] = *repair;
}

static void
exchange (CubeStickers *stickers, int a, int b)
{
  const CubeColour colour = stickers->colour[a];

  stickers->colour[a] = stickers->colour[b];
  stickers->colour[b] = colour;
}

/* Considers the repair with each face of the set, one bit a face, turned in every way. */
static void
consider_turns (Search *search, const CubeRepair *repair, guint faces)
{
  CubeRepair turned = *repair;

  if (faces == 0) {
    search->consider (search, &turned);
    return;
  }

  const int face = __builtin_ctz (faces);
  for (int quarters = 0; quarters < 4; quarters++) {
    for (int i = face * CUBE_FACE_STICKERS; i < (face + 1) * CUBE_FACE_STICKERS; i++)
      turned.result.colour[cube_sticker_turned (i, quarters)] = repair->result.colour[i];
    turned.turns[face] = quarters;
    turned.weight = repair->weight * (quarters == 0 ? 1 : FURTHER_TURNED_FACE);
    consider_turns (search, &turned, faces & (faces - 1));
  }
}

static void
try_turned_faces (Search *search, guint faces)
{
  const CubeRepair repair = { .kind = CUBE_REPAIR_TURN_FACES,
                              .result = *search->entered,
                              .weight = FIRST_TURNED_FACE / FURTHER_TURNED_FACE };

  consider_turns (search, &repair, faces);
}

static void
try_mirrored_faces (Search *search)
{
  for (int face = 0; face < CUBE_N_FACES; face++)
    for (int upright = 0; upright < 2; upright++) {
      const int first = face * CUBE_FACE_STICKERS;
      CubeRepair repair = { .kind = CUBE_REPAIR_MIRROR_FACE,
                            .result = *search->entered,
                            .pair = { face },
                            .weight = MIRRORED_FACE };

      for (int i = 0; i < 3; i++)
        if (upright)
          exchange (&repair.result, first + 3 * i, first + 3 * i + 2);
        else
          exchange (&repair.result, first + i, first + i + 6);
      search->consider (search, &repair);
    }
}

/* The centres were either exchanged along with the faces, or had been painted beforehand. */
static void
try_exchanged_faces (Search *search, int a, int b, gboolean and_turned)
{
  const guint turned = and_turned ? 1U << a | 1U << b : 0;
  CubeRepair repair = { .kind = CUBE_REPAIR_EXCHANGE_FACES,
                        .result = *search->entered,
                        .pair = { a, b },
                        .weight = EXCHANGED_FACES };

  for (int i = 0; i < CUBE_FACE_STICKERS; i++)
    exchange (&repair.result, a * CUBE_FACE_STICKERS + i, b * CUBE_FACE_STICKERS + i);
  consider_turns (search, &repair, turned);
  exchange (&repair.result, cube_face_centre (a), cube_face_centre (b));
  consider_turns (search, &repair, turned);
}

/* Exchanged on the centres too, two colours would merely be another scheme. */
static void
try_exchanged_colours (Search *search, CubeColour a, CubeColour b)
{
  CubeRepair repair = { .kind = CUBE_REPAIR_EXCHANGE_COLOURS,
                        .result = *search->entered,
                        .pair = { a, b },
                        .weight = EXCHANGED_COLOURS * likeness (a, b) };

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++) {
    const CubeColour colour = search->entered->colour[sticker];

    if (!cube_sticker_is_centre (sticker) && (colour == a || colour == b))
      repair.result.colour[sticker] = colour == a ? b : a;
  }
  search->consider (search, &repair);
}

static void
try_exchanged_stickers (Search *search, int a, int b)
{
  const CubeColour *colour = search->entered->colour;
  CubeRepair repair = { .kind = CUBE_REPAIR_EXCHANGE_STICKERS,
                        .result = *search->entered,
                        .pair = { a, b },
                        .weight = EXCHANGED_STICKERS * likeness (colour[a], colour[b]) };

  if (colour[a] == colour[b])
    return;
  if (cube_sticker_face (a) == cube_sticker_face (b))
    repair.weight *= 2;
  /* Centres left in the usual places, on a cube that has another scheme. */
  if (cube_sticker_is_centre (a) && cube_sticker_is_centre (b))
    repair.weight = EXCHANGED_FACES;
  exchange (&repair.result, a, b);
  search->consider (search, &repair);
}

static void
try_wrong_sticker (Search *search, int sticker, CubeColour colour)
{
  CubeRepair repair = { .kind = CUBE_REPAIR_REPAINT,
                        .result = *search->entered,
                        .weight =
                          WRONG_STICKER * likeness (search->entered->colour[sticker], colour) };

  repair.result.colour[sticker] = colour;
  search->consider (search, &repair);
}

/* Several faces turned at once count as one mistake only where there is no other. */
static void
try_whole_faces (Search *search, gboolean is_alone)
{
  if (is_alone)
    try_turned_faces (search, (1U << CUBE_N_FACES) - 1);
  for (int face = 0; face < CUBE_N_FACES && !is_alone; face++)
    try_turned_faces (search, 1U << face);
  try_mirrored_faces (search);
  for (int a = 0; a < CUBE_N_FACES; a++)
    for (int b = a + 1; b < CUBE_N_FACES; b++) {
      try_exchanged_faces (search, a, b, is_alone);
      try_exchanged_colours (search, a, b);
    }
}

static void
try_all_stickers (Search *search)
{
  for (int a = 0; a < CUBE_N_STICKERS; a++) {
    for (int colour = 0; colour < CUBE_N_COLOURS; colour++)
      if (colour != search->entered->colour[a])
        try_wrong_sticker (search, a, colour);
    for (int b = a + 1; b < CUBE_N_STICKERS; b++)
      try_exchanged_stickers (search, a, b);
  }
}

/* Only those that could leave a solvable cube. A wrong sticker shows in the counts of the colours.
 * An exchange does not; it spoils two pieces at most, or moves a centre. */
static void
try_last_stickers (Search *search)
{
  const CubeColour *colour = search->entered->colour;
  int count[CUBE_N_COLOURS] = { 0 }, n_missing = 0, lacking = 0;

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    count[colour[sticker]]++;
  for (int i = 0; i < CUBE_N_COLOURS; i++)
    if (count[i] < CUBE_FACE_STICKERS) {
      n_missing += CUBE_FACE_STICKERS - count[i];
      lacking = i;
    }
  for (int sticker = 0; sticker < CUBE_N_STICKERS && n_missing == 1; sticker++)
    if (count[colour[sticker]] > CUBE_FACE_STICKERS)
      try_wrong_sticker (search, sticker, lacking);
  if (n_missing > 0)
    return;

  const CubeCheck check = cube_check (search->entered);
  if (__builtin_popcountll (check.impossible) > 2 * 3)
    return;
  for (CubeStickerSet left = check.impossible != 0 ? check.impossible : check.marked; left != 0;
       left &= left - 1)
    for (int b = 0; b < CUBE_N_STICKERS; b++)
      try_exchanged_stickers (search, __builtin_ctzll (left), b);
}

/* Either order of two mistakes comes to the same, so whole faces are never left for last alone. */
static void
try_second_mistake (Search *search, CubeRepair *first)
{
  Search second = { &first->result, keep, search->original, first, search->found };

  if (cube_stickers_equal (&first->result, search->original))
    return;
  if (first->kind != CUBE_REPAIR_REPAINT && first->kind != CUBE_REPAIR_EXCHANGE_STICKERS)
    try_whole_faces (&second, FALSE);
  try_last_stickers (&second);
}

/* The solvable cube that keeps the most stickers, if it keeps nearly all. */
static void
try_several_stickers (Search *search)
{
  const CubeColour *colour = search->entered->colour;
  CubeRepair repair = { .kind = CUBE_REPAIR_REPAINT, .weight = SEVERAL_STICKERS };
  CubeCosts costs;
  CubePieces pieces;

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    for (int face = 0; face < CUBE_N_FACES; face++) {
      const CubeColour centre = colour[cube_face_centre (face)];

      costs.of[sticker][face] =
        colour[sticker] == centre ? 0 : 1 - 0.04 * likeness (colour[sticker], centre);
    }
  if (cube_nearest (&costs, INFINITY, &pieces) > MOST_REPAINTED)
    return;
  repair.result = cube_pieces_to_stickers (&pieces, search->entered);
  search->consider (search, &repair);
}

static void
try_by_hand (Search *search)
{
  CubeRepair repair = { .kind = CUBE_REPAIR_BY_HAND, .weight = BY_HAND };

  cube_hand_fix (search->entered, &repair.by_hand);
  repair.result = repair.by_hand.result;
  search->consider (search, &repair);
}

CubeRepairs
cube_repairs (const CubeStickers *stickers)
{
  const CubeCheck check = cube_check (stickers);
  CubeRepairs found = { 0 };
  Search single = { stickers, keep, stickers, NULL, &found };
  Search pairs = { stickers, try_second_mistake, stickers, NULL, &found };

  if (check.fault == CUBE_FAULT_NONE || check.count[CUBE_COLOUR_UNPAINTED] > 0)
    return found;

  try_whole_faces (&single, TRUE);
  /* Dozens of single exchanges would undo a flip or a swap, and none is likelier than the rest. */
  if (cube_fault_is_assembly (check.fault)) {
    try_by_hand (&single);
    return found;
  }
  try_all_stickers (&single);
  if (found.n == 0) {
    try_whole_faces (&pairs, FALSE);
    try_all_stickers (&pairs);
  }
  if (found.n == 0 && check.fault != CUBE_FAULT_CENTRES)
    try_several_stickers (&single);
  return found;
}

int
cube_likeliest_wrong_face (const CubeStickers *stickers, guint passed)
{
  const CubeStickerSet marked = cube_check (stickers).marked;
  int likeliest = -1, most = -1;

  for (int face = 0; face < CUBE_N_FACES; face++) {
    const int count = __builtin_popcountll (marked >> face * CUBE_FACE_STICKERS &
                                            (CUBE_STICKER_BIT (CUBE_FACE_STICKERS) - 1));

    if (!(passed & 1U << face) && count > most) {
      most = count;
      likeliest = face;
    }
  }
  return likeliest;
}

int
cube_misfit_face (const CubeStickers *stickers, const CubeCheck *check)
{
  const int most_worth_marking = 12;

  return __builtin_popcountll (check->impossible | check->duplicate) > most_worth_marking
           ? cube_likeliest_wrong_face (stickers, 0)
           : -1;
}
