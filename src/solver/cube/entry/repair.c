#include "solver/cube/entry/repair.h"

#include <math.h>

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

typedef struct {
  const CubeStickers *entered;
  CubeRepairs found;
} Search;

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
consider (Search *search, CubeRepair *repair)
{
  CubeRepairs *found = &search->found;
  int at = found->n;

  if (!cube_is_solvable (&repair->result))
    return;
  if (!cube_has_usual_scheme (&repair->result))
    repair->weight *= UNUSUAL_SCHEME;
  repair->changed = 0;
  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    if (repair->result.colour[sticker] != search->entered->colour[sticker])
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
    consider (search, &turned);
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
try_turned_faces (Search *search)
{
  const CubeRepair repair = { .kind = CUBE_REPAIR_TURN_FACES,
                              .result = *search->entered,
                              .weight = FIRST_TURNED_FACE / FURTHER_TURNED_FACE };

  consider_turns (search, &repair, (1U << CUBE_N_FACES) - 1);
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
      consider (search, &repair);
    }
}

/* The centres were either exchanged along with the faces, or had been painted beforehand. */
static void
try_exchanged_faces (Search *search, int a, int b)
{
  CubeRepair repair = { .kind = CUBE_REPAIR_EXCHANGE_FACES,
                        .result = *search->entered,
                        .pair = { a, b },
                        .weight = EXCHANGED_FACES };

  for (int i = 0; i < CUBE_FACE_STICKERS; i++)
    exchange (&repair.result, a * CUBE_FACE_STICKERS + i, b * CUBE_FACE_STICKERS + i);
  consider_turns (search, &repair, 1U << a | 1U << b);
  exchange (&repair.result, cube_face_centre (a), cube_face_centre (b));
  consider_turns (search, &repair, 1U << a | 1U << b);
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
  consider (search, &repair);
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
  consider (search, &repair);
}

static void
try_wrong_stickers (Search *search)
{
  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    for (int colour = 0; colour < CUBE_N_COLOURS; colour++) {
      CubeRepair repair = { .kind = CUBE_REPAIR_REPAINT,
                            .result = *search->entered,
                            .weight = WRONG_STICKER };

      repair.result.colour[sticker] = colour;
      consider (search, &repair);
    }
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
  consider (search, &repair);
}

static void
try_by_hand (Search *search)
{
  CubeRepair repair = { .kind = CUBE_REPAIR_BY_HAND, .weight = BY_HAND };

  cube_hand_fix (search->entered, &repair.by_hand);
  repair.result = repair.by_hand.result;
  consider (search, &repair);
}

CubeRepairs
cube_repairs (const CubeStickers *stickers)
{
  const CubeCheck check = cube_check (stickers);
  Search search = { .entered = stickers };

  if (check.fault == CUBE_FAULT_NONE || check.count[CUBE_COLOUR_UNPAINTED] > 0)
    return search.found;

  try_turned_faces (&search);
  try_mirrored_faces (&search);
  for (int a = 0; a < CUBE_N_FACES; a++)
    for (int b = a + 1; b < CUBE_N_FACES; b++) {
      try_exchanged_faces (&search, a, b);
      try_exchanged_colours (&search, a, b);
    }

  /* Dozens of single exchanges would undo a flip or a swap, and none is likelier than the rest. */
  if (cube_fault_is_assembly (check.fault)) {
    try_by_hand (&search);
    return search.found;
  }

  try_wrong_stickers (&search);
  for (int a = 0; a < CUBE_N_STICKERS; a++)
    for (int b = a + 1; b < CUBE_N_STICKERS; b++)
      try_exchanged_stickers (&search, a, b);
  if (search.found.n == 0 && check.fault != CUBE_FAULT_CENTRES)
    try_several_stickers (&search);
  return search.found;
}
