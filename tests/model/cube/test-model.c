#include <string.h>

#include "model/cube/dealing.h"
#include "model/cube/following.h"
#include "model/cube/narration.h"
#include "model/cube/tri-cube-model.h"
#include "solver/cube/entry/place.h"
#include "solver/cube/human/formula.h"
#include "solver/cube/human/recognition.h"

typedef struct {
  TriCubeModel *cube;
  TriPuzzleModel *model;
  TriPlayback *playback;
  TriWorker *worker;
  const CubeStatus *status;
  char *notice;
} Fixture;

static void
on_notice (Fixture *f, const char *sentence)
{
  g_free (f->notice);
  f->notice = g_strdup (sentence);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->cube = g_object_new (TRI_TYPE_CUBE_MODEL, NULL);
  f->model = TRI_PUZZLE_MODEL (f->cube);
  f->playback = tri_puzzle_model_get_playback (f->model);
  f->worker = tri_puzzle_model_get_worker (f->model);
  f->status = tri_cube_model_get_status (f->cube);
  f->notice = NULL;
  g_signal_connect_swapped (f->model, "notice", G_CALLBACK (on_notice), f);
}

static void
drain (void)
{
  tri_worker_wait_for_all ();
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_assert_finalize_object (f->cube);
  drain ();
  g_free (f->notice);
}

static gboolean
paste (Fixture *f, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return tri_puzzle_model_read_text (f->model, bytes, NULL);
}

static void
finish_work (Fixture *f)
{
  while (tri_worker_get_running (f->worker))
    g_main_context_iteration (NULL, TRUE);
}

static void
solve_to_first_answer (Fixture *f)
{
  tri_puzzle_model_solve (f->model);
  while (f->status->state.solution == NULL && tri_worker_get_running (f->worker))
    g_main_context_iteration (NULL, TRUE);
  g_assert_nonnull (f->status->state.solution);
}

static void
assert_copies (Fixture *f, const char *expected)
{
  g_autofree char *text = tri_puzzle_model_write_text (f->model, NULL);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_says (Fixture *f, const char *part)
{
  const char *sentence = tri_puzzle_model_get_narration (f->model)->sentence;

  if (strstr (sentence, part) == NULL)
    g_error ("“%s” is not in “%s”", part, sentence);
}

static CubeMove
move_named (const char *name)
{
  CubeMove move;

  g_assert_true (cube_move_from_name (name, &move));
  return move;
}

static CubeStickers
scrambled (Fixture *f, guint32 seed)
{
  cube_deal_scramble (f->cube, seed);
  tri_worker_cancel (f->worker);
  return f->status->cube;
}

static void
test_typing_a_cube (Fixture *f, gconstpointer data)
{
  CubeStickers cube = scrambled (f, 1);
  gboolean was_forced = FALSE;

  cube_move_apply (move_named ("z"), &cube);
  tri_puzzle_model_clear (f->model);
  for (int place = 0; place < CUBE_N_STICKERS; place++) {
    int sticker = f->status->state.cursor;

    tri_cube_model_edit (f->cube, cube_edit_paint (tri_cube_model_get_state (f->cube), sticker,
                                                   cube.colour[sticker], TRUE));
    if (cube_status_situation (f->status) == CUBE_SITUATION_FORCED) {
      was_forced = TRUE;
      g_assert_true (cube_stickers_equal (&f->status->with_suggestions, &cube));
    }
  }
  g_assert_true (was_forced);
  g_assert_true (cube_stickers_equal (&f->status->cube, &cube));
  g_assert_cmpint (cube_status_situation (f->status), ==, CUBE_SITUATION_READY);
  tri_puzzle_model_undo (f->model);
  g_assert_cmpint (f->status->check.count[CUBE_COLOUR_UNPAINTED], ==, 1);
}

static void
test_guide_says_how_to_hold (Fixture *f, gconstpointer data)
{
  tri_cube_model_set_preferences (f->cube, &f->status->names, TRUE);
  tri_cube_model_set_cursor (f->cube, cube_face_centre (CUBE_FACE_U));
  assert_says (f, "white centre towards you, with blue on top");
}

static void
test_impossible_piece_is_marked_at_once (Fixture *f, gconstpointer data)
{
  const guint8 *edge = cube_edge_stickers[CUBE_EDGE_UF];

  tri_cube_model_edit (f->cube, cube_edit_paint (tri_cube_model_get_state (f->cube), edge[0],
                                                 CUBE_COLOUR_WHITE, FALSE));
  g_assert_cmphex (cube_status_wrong (f->status), ==, 0);
  tri_cube_model_edit (f->cube, cube_edit_paint (tri_cube_model_get_state (f->cube), edge[1],
                                                 CUBE_COLOUR_YELLOW, FALSE));
  g_assert_cmphex (cube_status_wrong (f->status), ==, cube_sticker_piece (edge[0]));
  g_autofree char *name = cube_narrate_sticker (f->status, edge[1]);
  g_assert_cmpstr (name, ==, "front face, row 1, column 2, yellow, marked as wrong");
}

static void
test_repair_is_only_offered (Fixture *f, gconstpointer data)
{
  const CubeStickers real = scrambled (f, 2);
  CubeStickers entered = real;

  for (int sticker = 0; sticker < CUBE_FACE_STICKERS; sticker++)
    entered.colour[cube_sticker_turned (sticker, 1)] = real.colour[sticker];
  tri_cube_model_edit (f->cube,
                       cube_edit_set_cube (tri_cube_model_get_state (f->cube), &entered, 0));
  tri_puzzle_model_solve (f->model);
  g_assert_nonnull (f->notice);
  g_assert_false (tri_worker_get_running (f->worker));
  g_assert_cmpint (cube_status_situation (f->status), ==, CUBE_SITUATION_IMPOSSIBLE);
  g_assert_cmphex (cube_status_wrong (f->status), !=, 0);
  g_assert_cmphex (cube_status_wrong (f->status) & ~cube_all_on_face (CUBE_FACE_U), ==, 0);

  g_assert_cmpint (f->status->repairs.n, ==, 0);
  drain ();
  tri_cube_model_preview (f->cube, 0);
  assert_says (f, "white face");
  g_assert_true (cube_stickers_equal (&f->status->cube, &entered));
  tri_cube_model_edit (f->cube, cube_edit_set_cube (tri_cube_model_get_state (f->cube),
                                                    &f->status->repairs.repair[0].result, 0));
  g_assert_true (cube_stickers_equal (&f->status->cube, &real));
}

static void
test_another_order_is_suspected (Fixture *f, gconstpointer data)
{
  g_assert_true (paste (f, "004505205524312533214120151112434110044544200533252333"));
  finish_work (f);
  g_assert_nonnull (strstr (tri_puzzle_model_get_narration (f->model)->aside, "another order"));
  tri_puzzle_model_undo (f->model);
  g_assert_null (f->status->remark);
}

static void
test_bad_text_changes_nothing (Fixture *f, gconstpointer data)
{
  CubeStickers cube = scrambled (f, 3);

  g_assert_false (paste (f, "R U Q"));
  g_assert_true (cube_stickers_equal (&f->status->cube, &cube));
}

static void
test_following (Fixture *f, gconstpointer data)
{
  g_assert_true (paste (f, "R U F'"));
  tri_puzzle_model_solve (f->model);
  finish_work (f);
  assert_copies (f, "F U' R'");
  assert_says (f, "green centre towards you");
  tri_playback_forward (f->playback);
  assert_says (f, "Front layer: push its top to the right.");
  g_assert_cmpuint (tri_playback_get_position (f->playback), ==, 0);
  tri_playback_forward (f->playback);
  assert_says (f, "Top layer");
  tri_cube_model_turn (f->cube, move_named ("U'"));
  g_assert_cmpuint (tri_playback_get_position (f->playback), ==, 2);

  tri_cube_model_turn (f->cube, move_named ("R"));
  g_assert_null (f->status->state.solution);
  tri_puzzle_model_solve (f->model);
  finish_work (f);
  assert_copies (f, "R2");
  tri_puzzle_model_undo (f->model);
  assert_copies (f, "F U' R'");
  g_assert_cmpuint (tri_playback_get_position (f->playback), ==, 2);
  tri_playback_forward (f->playback);
  g_assert_true (cube_stickers_are_solved (&f->status->cube));
}

static void
test_solved_cube_needs_no_moves (Fixture *f, gconstpointer data)
{
  tri_cube_model_set_mode (f->cube, CUBE_MODE_TURN);
  tri_puzzle_model_solve (f->model);
  finish_work (f);
  g_assert_null (f->status->state.solution);
  g_assert_nonnull (strstr (f->notice, "no moves"));
}

static void
test_goal_survives_undo (Fixture *f, gconstpointer data)
{
  const CubeStickers goal = scrambled (f, 10);

  scrambled (f, 11);
  tri_cube_model_go_to_goal (f->cube, &goal);
  while (f->status->state.solution == NULL)
    g_main_context_iteration (NULL, TRUE);
  tri_playback_seek (f->playback, G_MAXUINT64);
  tri_cube_model_turn (f->cube, move_named ("R"));
  tri_puzzle_model_undo (f->model);
  g_assert_true (cube_stickers_equal (&f->status->cube, &goal));
  assert_says (f, "now looks like this");
}

static void
test_scramble_with_its_solution (Fixture *f, gconstpointer data)
{
  static const char *const texts[] = {
    "R U F\nF' U' R'", "\xef\xbb\xbfScramble: R U F\r\n\r\nSolution: F' // one\r\nU' R'\r\n"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    tri_puzzle_model_clear (f->model);
    g_assert_true (paste (f, texts[i]));
    assert_copies (f, "F' U' R'");
  }
  g_assert_true (paste (f, "R U F\nF' U'"));
  g_assert_null (f->status->state.solution);
}

static void
test_entering_again_keeps_the_goal (Fixture *f, gconstpointer data)
{
  g_autoptr (GKeyFile) document = g_key_file_new ();
  CubeStickers goal = cube_stickers_solved ();
  const CubeStickers lost = scrambled (f, 12);

  cube_pattern_apply (CUBE_PATTERN_SUPERFLIP, &goal);
  cube_deal_way_to_pattern (f->cube, CUBE_PATTERN_SUPERFLIP, TRUE);
  assert_says (f, "Begin with a solved cube");
  tri_cube_model_edit (f->cube, cube_edit_enter_again (&f->status->state, &lost));
  tri_puzzle_model_save (f->model, document);
  tri_puzzle_model_clear (f->model);
  g_assert_true (tri_puzzle_model_load (f->model, document, NULL));
  g_assert_cmpstr (tri_puzzle_model_get_narration (f->model)->heading, ==, "Superflip");
  g_assert_true (cube_stickers_equal (&f->status->state.goal, &goal));
}

static void
test_carrying_on_after_a_slip (Fixture *f, gconstpointer data)
{
  g_assert_true (paste (f, "R U F\nF' U' R'"));
  tri_cube_model_go_to (f->cube, 2);

  CubeGuess guess = {
    2, TRUE, 0, { CUBE_SLIP_BACKWARDS, move_named ("F") }, f->status->state.solution->start
  };
  cube_move_apply (move_named ("F"), &guess.cube);
  cube_move_apply (move_named ("U'"), &guess.cube);
  tri_cube_model_carry_on (f->cube, &guess);
  assert_copies (f, "U F2 U' R'");
  g_assert_cmpstr (tri_puzzle_model_get_narration (f->model)->heading, ==, "Carry on from here");
  g_assert_cmpstr (
    tri_puzzle_model_get_narration (f->model)->aside, ==,
    "The first moves take the slip back, and then you go on as before: 4 moves in all.");
}

static void
test_last_face_has_no_next (Fixture *f, gconstpointer data)
{
  tri_cube_model_set_preferences (f->cube, &tri_cube_model_get_status (f->cube)->names, TRUE);
  for (int face = 0; face < CUBE_N_FACES; face++) {
    tri_cube_model_set_cursor (f->cube, cube_entry_sticker (face * CUBE_FACE_STICKERS));
    g_assert_cmpstr (tri_puzzle_model_get_narration (f->model)->next.label, ==,
                     face < 5 ? "Next Face" : NULL);
  }
}

static void
note_length (TriCubeModel *cube, GArray *lengths)
{
  const CubeSolution *solution = tri_cube_model_get_status (cube)->state.solution;

  if (solution != NULL)
    g_array_append_val (lengths, solution->moves->len);
}

static void
test_answer_shortens (Fixture *f, gconstpointer data)
{
  g_autoptr (GArray) lengths = g_array_new (FALSE, FALSE, sizeof (guint));

  g_assert_true (paste (f, "R U F' L2 D B' R2 U' F D2 L B"));
  g_signal_connect (f->cube, "changed", G_CALLBACK (note_length), lengths);
  solve_to_first_answer (f);
  while (tri_playback_get_length (f->playback) >= g_array_index (lengths, guint, 0)) {
    g_assert_true (tri_worker_get_running (f->worker));
    g_main_context_iteration (NULL, TRUE);
  }
  g_signal_handlers_disconnect_by_data (f->cube, lengths);
}

static void
test_followed_answer_stays (Fixture *f, gconstpointer data)
{
  scrambled (f, 4);
  solve_to_first_answer (f);
  tri_playback_forward (f->playback);
  g_autofree char *followed = tri_puzzle_model_write_text (f->model, NULL);
  g_assert_false (tri_worker_get_running (f->worker));
  tri_playback_back (f->playback);
  tri_puzzle_model_solve (f->model);
  drain ();
  assert_copies (f, followed);
}

static void
test_edit_drops_a_running_search (Fixture *f, gconstpointer data)
{
  scrambled (f, 5);
  tri_puzzle_model_solve (f->model);
  tri_cube_model_turn (f->cube, move_named ("M"));
  drain ();
  g_assert_null (f->status->state.solution);
}

static void
test_next_step_solves_on_demand (Fixture *f, gconstpointer data)
{
  scrambled (f, 6);
  tri_playback_forward (f->playback);
  finish_work (f);
  assert_says (f, "layer: ");
  g_assert_cmpint (cube_status_situation (f->status), ==, CUBE_SITUATION_FOLLOWING);
}

static void
test_scramble_gives_its_moves (Fixture *f, gconstpointer data)
{
  cube_deal_scramble (f->cube, 7);
  finish_work (f);
  CubeStickers cube = f->status->cube;
  g_autofree char *moves =
    g_strdup (strchr (tri_puzzle_model_get_narration (f->model)->aside, ':') + 1);
  tri_puzzle_model_clear (f->model);
  g_assert_true (paste (f, moves));
  g_assert_true (cube_stickers_equal (&f->status->cube, &cube));
}

static void
test_other_method_solves_again (Fixture *f, gconstpointer data)
{
  g_assert_true (paste (f, "R U F' L2 D"));
  CubeStickers cube = f->status->cube;
  tri_cube_model_set_method (f->cube, CUBE_METHOD_LAYERS);
  g_assert_false (tri_worker_get_running (f->worker));
  solve_to_first_answer (f);
  tri_playback_seek (f->playback, G_MAXUINT64);

  tri_cube_model_set_method (f->cube, CUBE_METHOD_BIDIRECTIONAL);
  finish_work (f);
  g_assert_true (cube_stickers_equal (&f->status->cube, &cube));
  g_assert_cmpuint (tri_playback_get_length (f->playback), ==, 5);
  g_assert_true (f->status->has_frontiers);
  g_assert_cmpuint (f->status->frontiers.forward.states[1], ==, 18);
}

static void
test_document_keeps_moves_and_place (Fixture *f, gconstpointer data)
{
  for (int method = 0; method < CUBE_METHOD_BIDIRECTIONAL; method++) {
    g_autoptr (GKeyFile) document = g_key_file_new ();
    g_autoptr (TriCubeModel) reopened = g_object_new (TRI_TYPE_CUBE_MODEL, NULL);
    const CubeStatus *status = tri_cube_model_get_status (reopened);

    scrambled (f, 8);
    tri_cube_model_turn (f->cube, move_named ("x"));
    tri_cube_model_set_method (f->cube, method);
    solve_to_first_answer (f);
    tri_playback_seek (f->playback, 11);
    tri_puzzle_model_save (f->model, document);

    g_assert_true (tri_puzzle_model_load (TRI_PUZZLE_MODEL (reopened), document, NULL));
    g_assert_false (
      tri_worker_get_running (tri_puzzle_model_get_worker (TRI_PUZZLE_MODEL (reopened))));
    g_assert_true (cube_stickers_equal (&status->cube, &f->status->cube));
    g_assert_cmpstr (tri_puzzle_model_get_narration (TRI_PUZZLE_MODEL (reopened))->sentence, ==,
                     tri_puzzle_model_get_narration (f->model)->sentence);
    g_autofree char *moves = cube_solution_to_string (status->state.solution);
    assert_copies (f, moves);
    for (guint i = 0; i < f->status->state.solution->steps->len; i++) {
      const CubeStep *kept = cube_solution_step (status->state.solution, i);
      const CubeStep *step = cube_solution_step (f->status->state.solution, i);

      g_assert_true (kept->stage == step->stage && kept->n_moves == step->n_moves &&
                     kept->reason.kind == step->reason.kind &&
                     kept->reason.formula == step->reason.formula && kept->piece == step->piece &&
                     kept->destination == step->destination && kept->matters == step->matters);
    }
  }
}

static void
test_damaged_document_names_its_key (Fixture *f, gconstpointer data)
{
  static const char *const damages[][2] = {
    { "stickers", "WRG" },  { "mode", "fly" },     { "method", "magic" },
    { "cursor", "55" },     { "doubtful", "xyz" }, { "moves", "U' R" },
    { "moves", "" },        { "position", "3" },   { "steps", "" },
    { "steps", "phase-1" }, { "axis", "w" },       { "doubtful", "ffffffffffffffff" },
  };

  g_assert_true (paste (f, "R U"));
  tri_puzzle_model_solve (f->model);
  finish_work (f);
  for (gsize i = 0; i < G_N_ELEMENTS (damages); i++) {
    g_autoptr (GKeyFile) document = g_key_file_new ();
    g_autoptr (GError) error = NULL;

    tri_puzzle_model_save (f->model, document);
    g_key_file_set_string (document, "cube", damages[i][0], damages[i][1]);
    g_assert_false (tri_puzzle_model_load (f->model, document, &error));
    g_assert_nonnull (strstr (error->message, damages[i][0]));
    assert_copies (f, "U' R'");
  }
}

/* A document edited by hand may give a step any reason, and any stickers as its piece. */
static void
test_any_step_that_loads_can_be_said (Fixture *f, gconstpointer data)
{
  g_autoptr (GKeyFile) document = g_key_file_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (9);
  int n_loaded = 0;

  g_assert_true (paste (f, "R U"));
  tri_cube_model_set_method (f->cube, CUBE_METHOD_LAYERS);
  tri_puzzle_model_save (f->model, document);
  g_key_file_set_string (document, "cube", "moves", "U' R'");
  for (int i = 0; i < CUBE_N_REASONS * 24; i++) {
    CubeReason reason = { .kind = i % CUBE_N_REASONS };
    CubeStickerSet sets[] = { 0, CUBE_ALL_STICKERS, g_rand_int (random),
                              cube_sticker_piece (g_rand_int_range (random, 0, CUBE_N_STICKERS)) };

    if (g_rand_boolean (random))
      reason.formula = cube_formula_get (g_rand_int_range (random, 0, CUBE_FORMULAS_PLL + 1), 2);
    g_autofree char *word = cube_reason_to_text (&reason);
    g_autofree char *step = g_strdup_printf (
      "cross 2 %s %" G_GINT64_MODIFIER "x %" G_GINT64_MODIFIER "x 0", word,
      sets[g_rand_int_range (random, 0, 4)], sets[g_rand_int_range (random, 0, 4)]);
    g_key_file_set_string (document, "cube", "steps", step);
    if (tri_puzzle_model_load (f->model, document, NULL)) {
      g_autofree char *words = cube_narrate_position (NULL, f->status->state.solution, 0);

      g_assert_null (strstr (words, "(null)"));
      n_loaded++;
    }
  }
  g_assert_cmpint (n_loaded, >, CUBE_N_REASONS);
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*run) (Fixture *f, gconstpointer data);
  } tests[] = {
    { "/cube/model/typing", test_typing_a_cube },
    { "/cube/model/guide", test_guide_says_how_to_hold },
    { "/cube/model/live-marks", test_impossible_piece_is_marked_at_once },
    { "/cube/model/repair", test_repair_is_only_offered },
    { "/cube/model/another-order", test_another_order_is_suspected },
    { "/cube/model/bad-text", test_bad_text_changes_nothing },
    { "/cube/model/following", test_following },
    { "/cube/model/goal", test_goal_survives_undo },
    { "/cube/model/reconstruction", test_scramble_with_its_solution },
    { "/cube/model/goal-kept", test_entering_again_keeps_the_goal },
    { "/cube/model/carrying-on", test_carrying_on_after_a_slip },
    { "/cube/model/solved", test_solved_cube_needs_no_moves },
    { "/cube/model/last-face", test_last_face_has_no_next },
    { "/cube/model/shortening", test_answer_shortens },
    { "/cube/model/staying", test_followed_answer_stays },
    { "/cube/model/late-result", test_edit_drops_a_running_search },
    { "/cube/model/on-demand", test_next_step_solves_on_demand },
    { "/cube/model/scramble", test_scramble_gives_its_moves },
    { "/cube/model/method", test_other_method_solves_again },
    { "/cube/model/document", test_document_keeps_moves_and_place },
    { "/cube/model/odd-steps", test_any_step_that_loads_can_be_said },
    { "/cube/model/damaged", test_damaged_document_names_its_key },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].run, tear_down);
  return g_test_run ();
}
