#include "support/cube/scrambled.h"

static CubeStickers
after_random_moves (GRand *random, CubeStickers stickers, const char *letters, int n_moves)
{
  g_autoptr (GString) moves = g_string_new (NULL);

  for (int i = 0; i < n_moves; i++)
    g_string_append_printf (moves, "%s%c", i > 0 ? " " : "",
                            letters[g_rand_int_range (random, 0, (int) strlen (letters))]);
  return test_cube_to_stickers (test_cube_after (test_cube_from_stickers (&stickers), moves->str));
}

CubeStickers
test_scrambled (GRand *random)
{
  return after_random_moves (random, test_stickers (TEST_CUBE_SOLVED), "URFDLB",
                             g_rand_int_range (random, 80, 100));
}

CubeStickers
test_disguised (GRand *random, CubeStickers stickers)
{
  CubeColour scheme[CUBE_N_COLOURS] = { 0 };

  for (int colour = 0; colour < CUBE_N_COLOURS; colour++) {
    const int other = g_rand_int_range (random, 0, colour + 1);

    scheme[colour] = scheme[other];
    scheme[other] = colour;
  }
  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    stickers.colour[sticker] = scheme[stickers.colour[sticker]];
  return after_random_moves (random, stickers, "xyz", g_rand_int_range (random, 6, 8));
}

CubeStickers
test_stickers (const char *letters)
{
  CubeStickers stickers;

  g_assert_cmpuint (strlen (letters), ==, CUBE_N_STICKERS);
  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    stickers.colour[sticker] = strcspn ("URFDLB", (char[]){ letters[sticker], '\0' });
  return stickers;
}

TestCube
test_cube_by_centres (const CubeStickers *stickers)
{
  TestCube cube = { { 0 } };

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    for (int face = 0; face < CUBE_N_FACES; face++)
      if (stickers->colour[sticker] == stickers->colour[9 * face + 4])
        cube.letters[sticker] = "URFDLB"[face];
  return cube;
}

void
test_exchange_stickers (CubeStickers *stickers, int a, int b)
{
  const CubeColour colour = stickers->colour[a];

  stickers->colour[a] = stickers->colour[b];
  stickers->colour[b] = colour;
}
