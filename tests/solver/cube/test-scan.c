#include <math.h>

#include "solver/cube/entry/check.h"
#include "solver/cube/entry/holding.h"
#include "solver/cube/entry/scan.h"
#include "support/cube/scrambled.h"
#include "support/data.h"

static const float plastic[CUBE_N_COLOURS][3] = {
  { 225, 228, 230 }, { 190, 30, 40 },  { 30, 160, 80 },
  { 225, 215, 50 },  { 235, 105, 30 }, { 25, 80, 190 },
};

/* Each photo has its own exposure and cast. */
static CubeScanInput
measured (GRand *random, const CubeStickers *stickers)
{
  CubeScanInput input = { .corrected = 0 };

  for (int face = 0; face < CUBE_N_FACES; face++) {
    const double exposure = g_rand_double_range (random, 0.6, 1);

    for (int c = 0; c < 3; c++) {
      const double gain = exposure * g_rand_double_range (random, 0.92, 1.08);

      for (int i = 9 * face; i < 9 * face + 9; i++)
        input.sample[i].channel[c] =
          (float) (gain * plastic[stickers->colour[i]][c] + g_rand_double_range (random, -4, 4));
    }
  }
  return input;
}

static void
assert_reads (const CubeScan *scan, const CubeStickers *truth)
{
  g_assert_cmpint (scan->verdict, ==, CUBE_SCAN_READ);
  g_assert_cmpmem (&scan->stickers, sizeof *truth, truth, sizeof *truth);
}

static void
test_any_scheme (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 4; i++) {
    const CubeStickers truth =
      test_disguised (random, i == 0 ? test_stickers (TEST_CUBE_SOLVED) : test_scrambled (random));
    const CubeScanInput input = measured (random, &truth);
    const CubeScan scan = cube_scan (&input);

    assert_reads (&scan, &truth);
    g_assert_cmpuint (scan.doubtful | scan.turned | scan.reordered, ==, 0);
  }
}

static void
test_any_order_and_turn (void)
{
  static const int clockwise[] = { 2, 5, 8, 1, 4, 7, 0, 3, 6 };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int i = 0; i < 4; i++) {
    const CubeStickers truth = test_scrambled (random);
    CubeStickers shot = truth;

    for (int face = 0; face < CUBE_N_FACES; face++) {
      const int other = g_rand_int_range (random, 0, face + 1);

      for (int quarters = g_rand_int_range (random, 0, 4); quarters > 0; quarters--) {
        const CubeStickers before = shot;

        for (int cell = 0; cell < 9; cell++)
          shot.colour[9 * face + clockwise[cell]] = before.colour[9 * face + cell];
      }
      for (int cell = 0; cell < 9; cell++)
        test_exchange_stickers (&shot, 9 * face + cell, 9 * other + cell);
    }

    const CubeScanInput input = measured (random, &shot);
    CubeScan scan = cube_scan (&input);
    for (int sample = 0; sample < CUBE_N_STICKERS; sample++)
      g_assert_cmpint (scan.stickers.colour[scan.sticker_of[sample]], ==, shot.colour[sample]);
    cube_hold_white_up (&scan.stickers, &scan.doubtful);
    assert_reads (&scan, &truth);
  }
}

static void
test_mirrored_photos_are_noticed (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  CubeStickers shot = test_scrambled (random);
  CubeScanInput input = measured (random, &shot);

  g_assert_false (cube_scan (&input).mirrored);
  for (int left = 0; left < CUBE_N_STICKERS; left += 3)
    test_exchange_stickers (&shot, left, left + 2);
  input = measured (random, &shot);
  g_assert_true (cube_scan (&input).mirrored);
}

static void
test_forced_is_doubtful_until_corrected (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  const CubeStickers truth = test_scrambled (random);
  CubeStickers shot = truth;

  shot.colour[0] = (truth.colour[0] + 1) % CUBE_N_COLOURS;
  CubeScanInput input = measured (random, &shot);
  CubeScan scan = cube_scan (&input);
  assert_reads (&scan, &truth);
  g_assert_true (scan.doubtful & CUBE_STICKER_BIT (0));

  input.corrected = CUBE_STICKER_BIT (0);
  input.correction[0] = truth.colour[0];
  scan = cube_scan (&input);
  assert_reads (&scan, &truth);
  g_assert_cmpuint (scan.doubtful, ==, 0);

  /* The person's word holds even when it is wrong, and the doubt moves to what had to give way. */
  input.correction[0] = shot.colour[0];
  scan = cube_scan (&input);
  g_assert_cmpint (scan.stickers.colour[scan.sticker_of[0]], ==, shot.colour[0]);
  g_assert_cmpuint (scan.doubtful, !=, 0);
}

static void
test_a_real_fault_is_not_hidden (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int i = 0; i < (g_test_slow () ? 300 : 9); i++) {
    CubeStickers truth = test_scrambled (random);

    if (i % 3 == 0) {
      test_exchange_stickers (&truth, 7, 19);
    } else {
      test_exchange_stickers (&truth, i % 3 == 1 ? 8 : 7, i % 3 == 1 ? 9 : 5);
      test_exchange_stickers (&truth, i % 3 == 1 ? 8 : 19, i % 3 == 1 ? 20 : 10);
    }
    g_assert_true (cube_fault_is_assembly (cube_check (&truth).fault));

    const CubeScanInput input = measured (random, &truth);
    const CubeScan scan = cube_scan (&input);
    g_assert_cmpint (scan.verdict, ==, CUBE_SCAN_READ);
    g_assert_true (cube_stickers_equal (&scan.stickers, &truth) || scan.doubtful != 0);
  }
}

/* A window's reflection pales a whole sticker, which may be a centre. */
static void
test_glare_raises_no_doubt (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  for (int i = 0; i < 3; i++) {
    const CubeStickers truth = test_scrambled (random);
    CubeScanInput input = measured (random, &truth);

    for (int sample = 2 + i; sample < CUBE_N_STICKERS; sample += 2 * CUBE_FACE_STICKERS)
      for (int c = 0; c < 3; c++)
        input.sample[sample].channel[c] =
          fminf (hypotf (input.sample[sample].channel[c], 130), 255);

    const CubeScan scan = cube_scan (&input);
    assert_reads (&scan, &truth);
    g_assert_cmpuint (scan.doubtful, ==, 0);
  }
}

/* A row of one photo shows the table, so its other rows may have moved too. */
static void
test_what_is_no_sticker_is_doubted (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (9);

  for (int i = 0; i < (g_test_slow () ? 100 : 2); i++) {
    const CubeStickers truth = test_scrambled (random);
    const CubeSample table =
      i % 2 == 0 ? (CubeSample){ { 50, 50, 48 } } : (CubeSample){ { 75, 55, 30 } };
    const int first = CUBE_FACE_STICKERS * (i % CUBE_N_FACES);
    CubeScanInput input = measured (random, &truth);

    for (int cell = 0; cell < 3; cell++)
      input.sample[first + cell] = table;

    const CubeScan scan = cube_scan (&input);
    for (int sample = 0; sample < CUBE_N_STICKERS; sample++) {
      const int sticker = scan.sticker_of[sample];

      if (sample / CUBE_FACE_STICKERS == i % CUBE_N_FACES ||
          scan.stickers.colour[sticker] != truth.colour[sample])
        g_assert_true (scan.doubtful & CUBE_STICKER_BIT (sticker));
    }
  }
}

/* That solved cubes are common must not hide the last moves of one that is not. */
static void
test_nearly_solved (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (10);
  CubeStickers truth = cube_stickers_solved ();

  /* Red and orange change places on two pairs of edges. */
  test_exchange_stickers (&truth, 10, 37);
  test_exchange_stickers (&truth, 16, 43);

  const CubeScanInput input = measured (random, &truth);
  const CubeScan scan = cube_scan (&input);
  assert_reads (&scan, &truth);
}

static void
test_own_colours (void)
{
  static const guint32 look[] = { 0x101010, 0xff80c0, 0x20a050, 0xe0d830, 0x8030c0, 0x60c0f0 };
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  const CubeStickers truth = test_disguised (random, test_scrambled (random));
  CubeScanInput input = { .look = look };

  for (int i = 0; i < CUBE_N_STICKERS; i++)
    for (int c = 0; c < 3; c++)
      input.sample[i].channel[c] = (float) (0.7 * (look[truth.colour[i]] >> (16 - 8 * c) & 0xff) +
                                            g_rand_double_range (random, 5, 15));

  const CubeScan scan = cube_scan (&input);
  assert_reads (&scan, &truth);
}

static void
test_refusals (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  CubeStickers shot = test_scrambled (random);

  for (int cell = 0; cell < 9; cell++)
    shot.colour[36 + cell] = shot.colour[9 + 8 - cell];
  CubeScanInput input = measured (random, &shot);
  const CubeScan scan = cube_scan (&input);
  g_assert_cmpint (scan.verdict, ==, CUBE_SCAN_REPEATED_FACE);
  g_assert_cmpint (scan.repeated[0], ==, 1);
  g_assert_cmpint (scan.repeated[1], ==, 4);

  /* The faces of six different cubes. */
  for (int i = 0; i < (g_test_slow () ? 300 : 3); i++) {
    for (int face = 0; face < CUBE_N_FACES; face++) {
      const CubeStickers other = test_scrambled (random);

      memcpy (&shot.colour[9 * face], &other.colour[9 * face], 9 * sizeof (CubeColour));
    }
    input = measured (random, &shot);
    g_assert_cmpint (cube_scan (&input).verdict, !=, CUBE_SCAN_READ);
  }

  /* One photo is of grey tiles. */
  shot = test_scrambled (random);
  input = measured (random, &shot);
  for (int i = 0; i < 3 * 9; i++)
    input.sample[i / 3].channel[i % 3] = i / 3 % 2 == 0 ? 100 : 150;
  g_assert_cmpint (cube_scan (&input).verdict, !=, CUBE_SCAN_READ);

  for (int i = 0; i < 3 * CUBE_N_STICKERS; i++)
    input.sample[i / 3].channel[i % 3] = (float) g_rand_int_range (random, 0, 256);
  g_assert_cmpint (cube_scan (&input).verdict, !=, CUBE_SCAN_READ);

  input = (CubeScanInput){ .corrected = 0 };
  g_assert_cmpint (cube_scan (&input).verdict, !=, CUBE_SCAN_READ);
}

static void
test_measured_colours (void)
{
  g_auto (GStrv) lines = test_public_lines ("cube/sticker-rgb.tsv");
  int wholly_right = 0;

  if (lines == NULL)
    return;
  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) fields = g_strsplit (*line, "\t", 3);
    g_auto (GStrv) levels = g_strsplit_set (fields[1], " ,", -1);
    CubeScanInput input = { .corrected = 0 };

    for (int i = 0; i < 3 * CUBE_N_STICKERS; i++)
      input.sample[i / 3].channel[i % 3] = (float) g_ascii_strtod (levels[i], NULL);

    const CubeScan scan = cube_scan (&input);
    const TestCube read = test_cube_by_centres (&scan.stickers);
    g_assert_cmpint (scan.verdict, ==, CUBE_SCAN_READ);
    for (int i = 0; i < CUBE_N_STICKERS; i++)
      g_assert_true (read.letters[i] == fields[2][i] || (scan.doubtful & CUBE_STICKER_BIT (i)));
    wholly_right += g_str_equal (read.letters, fields[2]);
  }
  g_test_message ("%d of %u wholly right", wholly_right, g_strv_length (lines));
  g_assert_cmpint (wholly_right, >=, 17);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scan/any-scheme", test_any_scheme);
  g_test_add_func ("/scan/any-order-and-turn", test_any_order_and_turn);
  g_test_add_func ("/scan/mirrored", test_mirrored_photos_are_noticed);
  g_test_add_func ("/scan/forced-is-doubtful", test_forced_is_doubtful_until_corrected);
  g_test_add_func ("/scan/glare-raises-no-doubt", test_glare_raises_no_doubt);
  g_test_add_func ("/scan/no-sticker-is-doubted", test_what_is_no_sticker_is_doubted);
  g_test_add_func ("/scan/nearly-solved", test_nearly_solved);
  g_test_add_func ("/scan/own-colours", test_own_colours);
  g_test_add_func ("/scan/measured-colours", test_measured_colours);
  g_test_add_func ("/scan/real-fault-is-not-hidden", test_a_real_fault_is_not_hidden);
  g_test_add_func ("/scan/refusals", test_refusals);
  return g_test_run ();
}
