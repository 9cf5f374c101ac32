#include "model/cube/draft.h"
#include "solver/cube/pieces.h"

static void
type_cube (CubeDraft *draft, const CubeStickers *cube)
{
  for (int place = 0; place < CUBE_N_STICKERS; place++)
    cube_draft_paint (draft, cube_entry_sticker (place), cube->colour[cube_entry_sticker (place)]);
}

static CubeColour
centre (const CubeDraft *draft, CubeFace face)
{
  return draft->stickers.colour[cube_face_centre (face)];
}

static void
test_what_is_typed_is_kept (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 200; i++) {
    CubeDraft draft = cube_draft_blank ();
    CubeStickers cube;

    for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
      cube.colour[sticker] = g_rand_int_range (random, 0, CUBE_N_COLOURS);
    type_cube (&draft, &cube);
    g_assert_true (cube_stickers_equal (&draft.stickers, &cube));
  }
}

static void
test_two_centres_settle_the_rest (void)
{
  CubeDraft draft = cube_draft_blank ();

  cube_draft_paint (&draft, cube_face_centre (CUBE_FACE_F), CUBE_COLOUR_RED);
  g_assert_cmpint (centre (&draft, CUBE_FACE_U), ==, CUBE_COLOUR_WHITE);
  g_assert_cmpint (centre (&draft, CUBE_FACE_R), ==, CUBE_COLOUR_BLUE);
  cube_draft_paint (&draft, cube_face_centre (CUBE_FACE_U), CUBE_COLOUR_YELLOW);
  g_assert_cmpint (centre (&draft, CUBE_FACE_F), ==, CUBE_COLOUR_RED);
  g_assert_cmpint (centre (&draft, CUBE_FACE_R), ==, CUBE_COLOUR_GREEN);
  g_assert_cmpint (centre (&draft, CUBE_FACE_D), ==, CUBE_COLOUR_WHITE);
}

static void
test_other_scheme_keeps_six_centres (void)
{
  CubeDraft draft = cube_draft_blank ();

  cube_draft_paint (&draft, cube_face_centre (CUBE_FACE_U), CUBE_COLOUR_WHITE);
  cube_draft_paint (&draft, cube_face_centre (CUBE_FACE_D), CUBE_COLOUR_BLUE);
  g_assert_cmpint (centre (&draft, CUBE_FACE_U), ==, CUBE_COLOUR_WHITE);
  g_assert_cmpint (centre (&draft, CUBE_FACE_B), ==, CUBE_COLOUR_YELLOW);
  g_assert_cmpint (cube_draft_solved (&draft).colour[CUBE_N_STICKERS - 1], ==, CUBE_COLOUR_YELLOW);
}

static void
test_centre_of_a_painted_face_stays (void)
{
  CubeDraft draft = cube_draft_blank ();

  cube_draft_paint (&draft, cube_entry_sticker (0), CUBE_COLOUR_RED);
  cube_draft_paint (&draft, cube_face_centre (CUBE_FACE_R), CUBE_COLOUR_GREEN);
  g_assert_cmpint (centre (&draft, CUBE_FACE_F), ==, CUBE_COLOUR_GREEN);
}

static void
test_entry_order (void)
{
  for (int place = 0; place < CUBE_N_STICKERS; place++) {
    int sticker = cube_entry_sticker (place);

    g_assert_cmpint (cube_face_letter (cube_sticker_face (sticker)), ==, "FRBLUD"[place / 9]);
    g_assert_cmpint (sticker % 9, ==, place % 9);
    g_assert_cmpint (cube_entry_place (sticker), ==, place);
  }
}

static void
test_held_face_reads_as_in_the_net (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  CubePieces pieces = cube_pieces_random (random);
  CubeStickers cube = cube_pieces_to_stickers (&pieces, NULL);

  for (int face = 0; face < CUBE_N_FACES; face++) {
    CubeStickers held = cube_entry_held (&cube, face);

    g_assert_cmpmem (&held.colour[CUBE_FACE_F * 9], 9, &cube.colour[face * 9], 9);
  }
}

static void
test_arrows_cross_faces_and_stop_at_the_edge (void)
{
  g_assert_cmpint (cube_entry_neighbour (18, 0, -1), ==, 6);
  g_assert_cmpint (cube_entry_neighbour (18, -1, 0), ==, 38);
  g_assert_cmpint (cube_entry_neighbour (11, 1, 0), ==, 45);
  g_assert_cmpint (cube_entry_neighbour (26, 0, 1), ==, 29);
  g_assert_cmpint (cube_entry_neighbour (9, 0, -1), ==, 9);
  g_assert_cmpint (cube_entry_neighbour (36, -1, 0), ==, 36);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/draft/typed", test_what_is_typed_is_kept);
  g_test_add_func ("/cube/draft/holding", test_two_centres_settle_the_rest);
  g_test_add_func ("/cube/draft/scheme", test_other_scheme_keeps_six_centres);
  g_test_add_func ("/cube/draft/painted-face", test_centre_of_a_painted_face_stays);
  g_test_add_func ("/cube/draft/order", test_entry_order);
  g_test_add_func ("/cube/draft/held", test_held_face_reads_as_in_the_net);
  g_test_add_func ("/cube/draft/arrows", test_arrows_cross_faces_and_stop_at_the_edge);
  return g_test_run ();
}
