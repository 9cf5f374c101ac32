#include "solver/cube/method.h"
#include "solver/cube/pieces.h"
#include "support/cube/model.h"
#include "support/data.h"

#define SCRAMBLE "R U2 F' L D B2 R' F U' L2 B D' R2 U F2 L'"

static void
assert_same (const CubeStickers *stickers, TestCube expected)
{
  TestCube actual = test_cube_from_stickers (stickers);

  g_assert_cmpstr (actual.letters, ==, expected.letters);
}

static void
test_every_move_matches_the_model (void)
{
  static const char *const bases[] = { "U",  "R",  "F",  "D", "L", "B", "Uw", "Rw", "Fw",
                                       "Dw", "Lw", "Bw", "M", "E", "S", "x",  "y",  "z" };
  static const char *const suffixes[] = { "", "2", "'" };
  TestCube numbered = { { 0 } };

  for (int i = 0; i < CUBE_N_STICKERS; i++)
    numbered.letters[i] = (char) ('0' + i);

  for (gsize n = 0; n < 3 * G_N_ELEMENTS (bases); n++) {
    g_autofree char *name = g_strconcat (bases[n / 3], suffixes[n % 3], NULL);
    TestCube after = test_cube_after (numbered, name);
    CubeMove move;

    g_assert_true (cube_move_from_name (name, &move));
    g_assert_cmpstr (cube_move_name (move), ==, name);
    g_assert_cmpint (cube_move_index (move), ==, n < CUBE_N_FACE_MOVES ? (int) n : -1);
    for (int i = 0; i < CUBE_N_STICKERS; i++) {
      int to = cube_move_destination (move, i);

      g_assert_cmpint (after.letters[to], ==, numbered.letters[i]);
      g_assert_cmpint (cube_move_destination (cube_move_inverse (move), to), ==, i);
      g_assert_true (cube_move_apply_to_set (move, CUBE_STICKER_BIT (i)) == CUBE_STICKER_BIT (to));
    }
  }
}

static void
assert_one_piece (const guint8 *stickers, int size)
{
  CubeStickerSet set = 0;

  for (int i = 0; i < size; i++)
    set |= CUBE_STICKER_BIT (stickers[i]);
  for (int i = 0; i < size; i++)
    g_assert_cmphex (cube_sticker_piece (stickers[i]), ==, set);
}

static void
test_pieces_agree_with_space (void)
{
  for (int i = 0; i < CUBE_N_STICKERS; i++)
    g_assert_cmpint (cube_sticker_at (cube_sticker_position (i), cube_sticker_normal (i)), ==, i);
  for (int i = 0; i < CUBE_N_CORNERS; i++)
    assert_one_piece (cube_corner_stickers[i], 3);
  for (int i = 0; i < CUBE_N_EDGES; i++)
    assert_one_piece (cube_edge_stickers[i], 2);
}

static void
test_pieces_follow_stickers_however_held (void)
{
  g_auto (GStrv) states = test_data_lines ("cube/random-states.txt");
  static const char *const holds[] = { "", "x", "y z2", "x' y'" };

  for (int i = 0; i < 200; i++) {
    TestCube cube = test_cube_after (test_cube_new (states[i]), holds[i % 4]);
    CubeStickers stickers = test_cube_to_stickers (cube);
    CubePieces solved = cube_pieces_solved ();
    CubePieces pieces;
    CubePieces inverse;
    int move = i % CUBE_N_FACE_MOVES;

    g_assert_true (cube_pieces_from_stickers (&stickers, &pieces));
    cube_pieces_turn (&pieces, move);
    stickers = cube_pieces_to_stickers (&pieces, &stickers);
    cube = test_cube_after (cube, cube_move_name (cube_move_from_index (move)));
    assert_same (&stickers, cube);

    inverse = cube_pieces_invert (&pieces);
    pieces = cube_pieces_multiply (&pieces, &inverse);
    g_assert_true (cube_pieces_equal (&pieces, &solved));
  }
}

static void
test_unreal_pieces_are_refused (void)
{
  CubeStickers stickers = cube_stickers_solved ();
  CubePieces pieces;

  stickers.colour[0] = CUBE_COLOUR_ORANGE;
  g_assert_false (cube_pieces_from_stickers (&stickers, &pieces));
  stickers = cube_stickers_solved ();
  stickers.colour[4] = CUBE_COLOUR_UNPAINTED;
  g_assert_false (cube_pieces_from_stickers (&stickers, &pieces));
}

/* Each of the 24 ways for a piece to lie should come up alike; the bound is five deviations. */
static void
test_random_states_are_uniform (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int counts[CUBE_N_CORNERS + CUBE_N_EDGES][24] = { { 0 } };
  int odd = 0;

  for (int n = 0; n < 24000; n++) {
    CubePieces pieces = cube_pieces_random (random);

    for (int i = 0; i < CUBE_N_CORNERS; i++)
      counts[i][3 * pieces.corner[i] + pieces.twist[i]]++;
    for (int i = 0; i < CUBE_N_EDGES; i++)
      counts[CUBE_N_CORNERS + i][2 * pieces.edge[i] + pieces.flip[i]]++;
    odd += cube_permutation_parity (pieces.edge, CUBE_N_EDGES);
  }
  for (gsize place = 0; place < G_N_ELEMENTS (counts); place++)
    for (int way = 0; way < 24; way++)
      g_assert_cmpint (ABS (counts[place][way] - 1000), <, 155);
  g_assert_cmpint (ABS (odd - 12000), <, 390);
}

static void
test_solution_keeps_steps (void)
{
  CubeStickers start = test_cube_to_stickers (test_cube_from_moves (SCRAMBLE));
  g_autoptr (CubeSolution) solution = cube_solution_new (CUBE_METHOD_LAYERS, &start);
  g_autoptr (CubeSolution) copy = NULL;
  g_autofree char *text = NULL;
  const CubeMove moves[] = { cube_move_make (CUBE_MOVE_ROTATION, CUBE_FACE_D, 1),
                             cube_move_make (CUBE_MOVE_FACE, CUBE_FACE_R, 2),
                             cube_move_make (CUBE_MOVE_SLICE, CUBE_FACE_R, 1) };
  CubeStickers end;

  cube_solution_add_step (solution, (CubeStep){ .stage = CUBE_STAGE_CROSS }, moves, 2);
  cube_solution_add_step (solution, (CubeStep){ .stage = CUBE_STAGE_F2L }, moves, 0);
  cube_solution_add_step (solution, (CubeStep){ .stage = CUBE_STAGE_OLL }, moves + 2, 1);
  copy = cube_solution_copy (solution);
  text = cube_solution_to_string (copy);
  end = cube_solution_state (copy, 3);

  g_assert_cmpstr (text, ==, "y' R2 M'");
  g_assert_cmpuint (cube_solution_length (copy), ==, 2);
  g_assert_cmpuint (cube_solution_stage_length (copy, CUBE_STAGE_CROSS), ==, 1);
  g_assert_cmpuint (cube_solution_step_of_move (copy, 1), ==, 0);
  g_assert_cmpuint (cube_solution_step_of_move (copy, 2), ==, 1);
  assert_same (&end, test_cube_from_moves (SCRAMBLE " y' R2 M'"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/moves", test_every_move_matches_the_model);
  g_test_add_func ("/cube/geometry", test_pieces_agree_with_space);
  g_test_add_func ("/cube/pieces/held-any-way", test_pieces_follow_stickers_however_held);
  g_test_add_func ("/cube/pieces/unreal", test_unreal_pieces_are_refused);
  g_test_add_func ("/cube/pieces/uniform", test_random_states_are_uniform);
  g_test_add_func ("/cube/solution", test_solution_keeps_steps);
  return g_test_run ();
}
