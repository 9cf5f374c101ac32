#include <string.h>

#include "model/cube/dealing.h"
#include "model/cube/tri-cube-model.h"
#include "present/cube/picture.h"

static const CubeStatus *
settle (TriCubeModel *cube)
{
  const CubeStatus *status = tri_cube_model_get_status (cube);

  while (tri_worker_get_running (tri_puzzle_model_get_worker (TRI_PUZZLE_MODEL (cube))) ||
         (cube_status_situation (status) == CUBE_SITUATION_PRACTISING &&
          status->practice.verdict == CUBE_PRACTICE_PLANNING))
    g_main_context_iteration (NULL, TRUE);
  return status;
}

static const TriNarration *
told (TriCubeModel *cube)
{
  settle (cube);
  return tri_puzzle_model_get_narration (TRI_PUZZLE_MODEL (cube));
}

static void
turn (TriCubeModel *cube, const char *name)
{
  CubeMove move;

  g_assert_true (cube_move_from_name (name, &move));
  settle (cube);
  tri_cube_model_turn (cube, move);
}

static void
test_hints_lead_through_every_lesson (void)
{
  g_autoptr (TriCubeModel) cube = g_object_new (TRI_TYPE_CUBE_MODEL, NULL);

  for (guint lesson = 1; lesson <= CUBE_N_LESSONS; lesson++) {
    cube_deal_lesson (cube, lesson, lesson, FALSE);
    turn (cube, "D");
    g_assert_cmpint (settle (cube)->practice.verdict == CUBE_PRACTICE_ASTRAY, ==,
                     cube_lesson_get (lesson)->stage != CUBE_STAGE_CROSS);
    for (int i = 0; i < 200 && settle (cube)->practice.verdict != CUBE_PRACTICE_DONE; i++)
      tri_cube_model_hint (cube);
    g_assert_cmpint (settle (cube)->practice.verdict, ==, CUBE_PRACTICE_DONE);
  }
}

static void
test_way_back_outlives_a_restart (void)
{
  g_autoptr (TriCubeModel) cube = g_object_new (TRI_TYPE_CUBE_MODEL, NULL);
  g_autoptr (TriCubeModel) reopened = g_object_new (TRI_TYPE_CUBE_MODEL, NULL);
  g_autoptr (GKeyFile) document = g_key_file_new ();

  cube_deal_lesson (cube, 3, 1, FALSE);
  const CubeStickers dealt = settle (cube)->cube;
  turn (cube, "D");
  turn (cube, "B");
  tri_puzzle_model_save (TRI_PUZZLE_MODEL (cube), document);

  g_assert_true (tri_puzzle_model_load (TRI_PUZZLE_MODEL (reopened), document, NULL));
  g_assert_cmpstr (told (reopened)->next.label, ==, "Go Back");
  tri_cube_model_hint (reopened);
  g_assert_cmpstr (told (reopened)->next.label, ==, "Hint");
  g_assert_true (cube_stickers_equal (&settle (reopened)->cube, &dealt));
}

static void
test_cross_reports_each_edge (void)
{
  g_autoptr (TriCubeModel) cube = g_object_new (TRI_TYPE_CUBE_MODEL, NULL);
  const CubeStickers start = cube_solved_by ("F2 R2");

  tri_cube_model_edit (cube, cube_edit_practise (tri_cube_model_get_state (cube), 1, &start));
  g_assert_true (g_str_has_prefix (told (cube)->aside, "2 of 4"));
  turn (cube, "F2");
  g_assert_cmpstr (told (cube)->sentence, ==, "Good: the white and green edge is in its place.");
  turn (cube, "F");
  g_assert_nonnull (strstr (told (cube)->sentence, "took the white and green edge out"));
}

static void
practise_cross_with_hint (TriCubeModel *cube)
{
  const CubeStickers start = cube_solved_by ("F2");

  tri_cube_model_replace (cube, cube_edit_practise (tri_cube_model_get_state (cube), 1, &start));
  g_assert_true (g_str_has_prefix (told (cube)->sentence, "Your goal: a white cross"));
  tri_cube_model_hint (cube);
  tri_cube_model_hint (cube);
  g_assert_cmpstr (told (cube)->sentence, ==, "Front layer: a half turn, either way.");
  g_assert_cmpstr (told (cube)->links[1].label, ==, "Set Up My Cube");
}

static void
test_half_turn_in_two_quarters (void)
{
  g_autoptr (TriCubeModel) cube = g_object_new (TRI_TYPE_CUBE_MODEL, NULL);

  for (int back = 0; back < 2; back++) {
    practise_cross_with_hint (cube);
    turn (cube, back ? "F'" : "F");
    g_assert_true (g_str_has_suffix (told (cube)->sentence, back ? "left." : "right."));
    g_assert_true (g_str_has_suffix (told (cube)->aside, back ? ": F'" : ": F"));
    tri_cube_model_hint (cube);
    g_assert_cmpint (settle (cube)->practice.verdict, ==, CUBE_PRACTICE_DONE);
  }
}

static void
test_wrong_turn_is_named (void)
{
  g_autoptr (TriCubeModel) cube = g_object_new (TRI_TYPE_CUBE_MODEL, NULL);

  practise_cross_with_hint (cube);
  turn (cube, "U");
  g_assert_true (g_str_has_prefix (told (cube)->sentence, "That was not the hint’s move."));
  turn (cube, "U'");
  g_assert_cmpstr (told (cube)->sentence, ==, "Front layer: a half turn, either way.");
  turn (cube, "U");
  turn (cube, "U");
  g_assert_true (g_str_has_prefix (told (cube)->sentence, "Your goal"));
}

static void
test_first_hint_shows_its_piece (void)
{
  g_autoptr (TriCubeModel) cube = g_object_new (TRI_TYPE_CUBE_MODEL, NULL);
  const CubePreferences preferences = { .look = *cube_look_default () };

  for (guint32 seed = 0; seed < 120; seed++) {
    gboolean shows = FALSE;

    cube_deal_lesson (cube, 1 + seed % 3, seed, FALSE);
    settle (cube);
    tri_cube_model_hint (cube);

    const CubeScene scene = cube_picture_of_status (settle (cube), &preferences).scene;
    const CubeProjection projection = { .camera = scene.camera };
    for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
      shows |= (scene.marks.piece & CUBE_STICKER_BIT (sticker)) != 0 &&
               cube_projection_shows_face (&projection, cube_sticker_face (sticker));
    g_assert_true (shows);
  }
}

static void
test_setting_up_a_real_cube (void)
{
  g_autoptr (TriCubeModel) cube = g_object_new (TRI_TYPE_CUBE_MODEL, NULL);

  cube_deal_lesson (cube, 5, 2, FALSE);
  const CubeStickers dealt = settle (cube)->cube;
  cube_deal_set_up (cube);
  g_assert_true (cube_stickers_are_solved (&settle (cube)->cube));
  g_assert_nonnull (strstr (told (cube)->aside, "match the practice cube"));
  g_assert_cmpstr (told (cube)->links[0].label, ==, "Back to Practice");
  tri_cube_model_go_to (cube, settle (cube)->state.solution->moves->len);
  g_assert_true (cube_stickers_equal (&settle (cube)->cube, &dealt));
  g_assert_cmpstr (told (cube)->next.label, ==, "Practise");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/practice/hints", test_hints_lead_through_every_lesson);
  g_test_add_func ("/cube/practice/restart", test_way_back_outlives_a_restart);
  g_test_add_func ("/cube/practice/cross", test_cross_reports_each_edge);
  g_test_add_func ("/cube/practice/half-turn", test_half_turn_in_two_quarters);
  g_test_add_func ("/cube/practice/wrong-turn", test_wrong_turn_is_named);
  g_test_add_func ("/cube/practice/hidden-piece", test_first_hint_shows_its_piece);
  g_test_add_func ("/cube/practice/set-up", test_setting_up_a_real_cube);
  return g_test_run ();
}
