#include "solver/cube/entry/check.h"
#include "solver/cube/entry/repair.h"
#include "support/cube/scrambled.h"

typedef struct {
  const char *path;
  void (*make) (GRand *random, CubeStickers *stickers);
} Mistake;

static int
below (GRand *random, int n)
{
  return g_rand_int_range (random, 0, n);
}

static int
other_than (GRand *random, int first, int n)
{
  return (first + 1 + below (random, n - 1)) % n;
}

static void
turn_face (CubeStickers *stickers, int face, int quarters)
{
  static const int ring[] = { 0, 1, 2, 5, 8, 7, 6, 3 };
  const CubeStickers before = *stickers;

  for (int i = 0; i < 8; i++)
    stickers->colour[9 * face + ring[(i + 2 * quarters) % 8]] = before.colour[9 * face + ring[i]];
}

static void
one_face_turned (GRand *random, CubeStickers *stickers)
{
  const int face = below (random, 6);

  turn_face (stickers, face, 1 + below (random, 3));
}

static void
all_faces_at_random (GRand *random, CubeStickers *stickers)
{
  for (int face = 0; face < CUBE_N_FACES; face++)
    turn_face (stickers, face, below (random, 4));
}

static void
face_mirrored (GRand *random, CubeStickers *stickers)
{
  const int face = below (random, 6);

  for (int row = 0; row < 3; row++)
    test_exchange_stickers (stickers, 9 * face + 3 * row, 9 * face + 3 * row + 2);
}

static void
faces_exchanged (GRand *random, CubeStickers *stickers)
{
  const int a = below (random, 6), b = other_than (random, a, 6);
  const gboolean with_centres = g_rand_boolean (random);

  for (int cell = 0; cell < 9; cell++)
    if (with_centres || cell != 4)
      test_exchange_stickers (stickers, 9 * a + cell, 9 * b + cell);
}

static void
colours_exchanged (GRand *random, CubeStickers *stickers)
{
  const int a = below (random, 6), b = other_than (random, a, 6);

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    if (sticker % 9 != 4 && (stickers->colour[sticker] == a || stickers->colour[sticker] == b))
      stickers->colour[sticker] = a + b - stickers->colour[sticker];
}

static void
sticker_wrong (GRand *random, CubeStickers *stickers)
{
  CubeColour *colour = &stickers->colour[below (random, CUBE_N_STICKERS)];

  *colour = other_than (random, *colour, 6);
}

static void
stickers_exchanged (GRand *random, CubeStickers *stickers)
{
  const int a = below (random, CUBE_N_STICKERS);

  test_exchange_stickers (stickers, a, other_than (random, a, CUBE_N_STICKERS));
}

static int
rank_of (const CubeRepairs *repairs, const CubeStickers *truth)
{
  int rank = CUBE_MAX_REPAIRS;

  for (int i = repairs->n - 1; i >= 0; i--) {
    g_assert_cmpint (cube_check (&repairs->repair[i].result).fault, ==, CUBE_FAULT_NONE);
    g_assert_true (i == 0 || repairs->repair[i - 1].weight >= repairs->repair[i].weight);
    if (cube_stickers_equal (&repairs->repair[i].result, truth))
      rank = i;
  }
  return rank;
}

static void
measure (const Mistake *mistake, gboolean disguised)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (mistake->path));
  const int n_cubes = g_test_slow () ? 1000 : 40;
  int first = 0, in_three = 0;

  for (int done = 0; done < n_cubes;) {
    const CubeStickers usual = test_scrambled (random);
    const CubeStickers truth = disguised ? test_disguised (random, usual) : usual;
    CubeStickers entered = truth;

    mistake->make (random, &entered);
    const CubeFault fault = cube_check (&entered).fault;
    if (fault == CUBE_FAULT_NONE || cube_fault_is_assembly (fault))
      continue;

    const CubeRepairs repairs = cube_repairs (&entered);
    const int rank = rank_of (&repairs, &truth);
    first += rank == 0;
    in_three += rank < 3;
    done++;
  }
  g_test_message ("%s: of %d, first %d, among three %d", disguised ? "any scheme" : "usual scheme",
                  n_cubes, first, in_three);
  g_assert_cmpint (100 * in_three, >=, 95 * n_cubes);
}

static void
test_mistake (gconstpointer mistake)
{
  measure (mistake, FALSE);
  measure (mistake, TRUE);
}

/* Prints the share of each pair of kinds among the first three. */
static void
test_two_mistakes (void)
{
  static const Mistake kinds[] = {
    { "face turned", one_face_turned },     { "face mirrored", face_mirrored },
    { "faces exchanged", faces_exchanged }, { "colours exchanged", colours_exchanged },
    { "sticker wrong", sticker_wrong },     { "stickers exchanged", stickers_exchanged },
  };
  const int n_cubes = g_test_slow () ? 1000 : 10;

  for (gsize a = 0; a < G_N_ELEMENTS (kinds); a++)
    for (gsize b = a; b < G_N_ELEMENTS (kinds); b++) {
      g_autoptr (GRand) random = g_rand_new_with_seed (a * 10 + b);
      const gboolean is_common = kinds[a].make == one_face_turned && kinds[b].make == sticker_wrong;
      int in_three = 0;

      for (int done = 0; done < n_cubes;) {
        const CubeStickers truth = test_scrambled (random);
        CubeStickers entered = truth;

        kinds[a].make (random, &entered);
        kinds[b].make (random, &entered);
        if (cube_is_solvable (&entered))
          continue;

        const CubeRepairs repairs = cube_repairs (&entered);
        in_three += rank_of (&repairs, &truth) < 3;
        done++;
      }
      g_test_message ("%s, %s: %d of %d", kinds[a].path, kinds[b].path, in_three, n_cubes);
      g_assert_cmpint (100 * in_three, >=, (is_common ? 90 : 40) * n_cubes);
    }
}

static void
test_a_twist_is_mended_by_hand (void)
{
  const CubeStickers twisted =
    test_stickers ("UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB");
  const CubeRepairs repairs = cube_repairs (&twisted);

  g_assert_cmpint (repairs.n, ==, 1);
  g_assert_cmpint (repairs.repair[0].kind, ==, CUBE_REPAIR_BY_HAND);
  g_assert_true (cube_stickers_are_solved (&repairs.repair[0].result));
}

static void
test_two_unrelated_stickers (void)
{
  const CubeStickers entered =
    test_stickers ("UUUUUUUUDRRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLRLLBBBBBBBBB");
  const CubeRepairs repairs = cube_repairs (&entered);

  g_assert_cmpint (repairs.n, >=, 1);
  g_assert_cmpuint (repairs.repair[0].changed, ==, CUBE_STICKER_BIT (8) | CUBE_STICKER_BIT (42));
}

static void
test_nothing_to_offer (void)
{
  const char *const cubes[] = {
    TEST_CUBE_SOLVED,
    "UUUUUUUUDRRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBB.",
    "UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU",
    "URUDULRDRFUDURUFUDLFLFFFRBLDRULDBBRBBBBRLLDBFFFLDBLRDU",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cubes); i++) {
    const CubeStickers stickers = test_stickers (cubes[i]);

    g_assert_cmpint (cube_repairs (&stickers).n, ==, 0);
  }
}

int
main (int argc, char **argv)
{
  static const Mistake mistakes[] = {
    { "/repair/one-face-turned", one_face_turned },
    { "/repair/several-faces-turned", all_faces_at_random },
    { "/repair/face-mirrored", face_mirrored },
    { "/repair/faces-exchanged", faces_exchanged },
    { "/repair/colours-exchanged", colours_exchanged },
    { "/repair/sticker-wrong", sticker_wrong },
    { "/repair/stickers-exchanged", stickers_exchanged },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++)
    g_test_add_data_func (mistakes[i].path, &mistakes[i], test_mistake);
  g_test_add_func ("/repair/two-mistakes", test_two_mistakes);
  g_test_add_func ("/repair/by-hand", test_a_twist_is_mended_by_hand);
  g_test_add_func ("/repair/two-unrelated-stickers", test_two_unrelated_stickers);
  g_test_add_func ("/repair/nothing-to-offer", test_nothing_to_offer);
  return g_test_run ();
}
