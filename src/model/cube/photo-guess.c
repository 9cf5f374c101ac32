#include "model/cube/photo-guess.h"

#include "solver/cube/entry/place.h"

enum {
  LEAST_FACES = 2,
  /* What it costs to have read one colour as another. */
  CLOSE_COLOUR = 1,
  OTHER_COLOUR = 3,
  MOST_COST_A_FACE = 2,
  LEAST_LEAD = 4,
};

/* Until there are six faces to compare, red and orange are told apart poorly. */
static int
colour_cost (CubeColour read, CubeColour real)
{
  const guint pair = 1U << read | 1U << real;

  if (read == real)
    return 0;
  return pair == (1U << CUBE_COLOUR_RED | 1U << CUBE_COLOUR_ORANGE) ? CLOSE_COLOUR : OTHER_COLOUR;
}

static int
face_cost (const CubeColour read[CUBE_FACE_STICKERS], const CubeStickers *cube)
{
  int least = G_MAXINT;

  for (int first = 0; first < CUBE_N_STICKERS; first += CUBE_FACE_STICKERS)
    for (int quarters = 0; quarters < 4; quarters++) {
      int cost = 0;

      for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++)
        cost +=
          colour_cost (read[cell], cube->colour[cube_sticker_turned (first + cell, quarters)]);
      least = MIN (least, cost);
    }
  return least;
}

const CubeGuess *
cube_guess_from_photos (const GArray *guesses, TriCubePhotos *photos)
{
  const CubeColour *faces[CUBE_N_FACES];
  const CubeGuess *best = NULL;
  int n_faces = 0, least = G_MAXINT, next_least = G_MAXINT;

  for (int slot = 0; slot < CUBE_N_FACES; slot++)
    if (tri_cube_photos_get_slot (photos, slot)->placed)
      faces[n_faces++] = tri_cube_photos_get_slot (photos, slot)->colour;
  if (n_faces < LEAST_FACES)
    return NULL;

  for (guint i = 0; i < guesses->len; i++) {
    const CubeGuess *guess = &g_array_index (guesses, CubeGuess, i);
    int cost = 0;

    for (int face = 0; face < n_faces; face++)
      cost += face_cost (faces[face], &guess->cube);
    next_least = MIN (next_least, MAX (cost, least));
    if (cost < least) {
      least = cost;
      best = guess;
    }
  }
  return least <= MOST_COST_A_FACE * n_faces && next_least - least >= LEAST_LEAD ? best : NULL;
}
