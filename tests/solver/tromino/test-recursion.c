#include "solver/tromino/cover.h"
#include "solver/tromino/trace.h"
#include "support/tromino/check.h"

static TrominoBoard
random_board (GRand *random, int order)
{
  return tromino_board_of_order (order, (TrominoCell){ g_rand_int_range (random, 0, 1 << order),
                                                       g_rand_int_range (random, 0, 1 << order) });
}

static void
test_known_board (void)
{
  static const guint32 expected[] = { 2, 2, 3, 3, 2, 1, 1, 3, 4, 1, 0, 5, 4, 4, 5, 5 };
  g_autofree guint32 *numbers = tromino_cover (2, (TrominoCell){ 2, 2 });

  g_assert_cmpmem (numbers, sizeof expected, expected, sizeof expected);
  g_assert_false (check_tiling (expected, 2, 8, 10));
}

static void
check_closed_form (TrominoBoard board)
{
  int side = board.rows;
  g_autofree guint32 *numbers = tromino_cover (tromino_board_order (board), board.hole);
  g_autofree guint64 *row_numbers = g_new (guint64, side);
  g_autofree int *colours = g_new (int, (gsize) side *side);

  g_assert_true (check_tiling (numbers, side, side, board.hole.row * side + board.hole.column));
  for (int row = 0; row < side; row++) {
    tromino_call_number_row (board, row, row_numbers);
    for (int column = 0, at = row * side; column < side; column++, at++) {
      TrominoCall call;
      gboolean covered = tromino_call_covering (board, (TrominoCell){ row, column }, &call);

      g_assert_cmpuint (covered ? call.number : 0, ==, numbers[at]);
      g_assert_cmpuint (row_numbers[column], ==, numbers[at]);
      colours[at] = covered ? tromino_call_colour (&call) : -1;
      g_assert_cmpint (colours[at], <, 3);
      if (column > 0 && numbers[at - 1] != numbers[at])
        g_assert_cmpint (colours[at - 1], !=, colours[at]);
      if (row > 0 && numbers[at - side] != numbers[at])
        g_assert_cmpint (colours[at - side], !=, colours[at]);
    }
  }
}

static void
test_closed_form (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int order = 0; order <= 4; order++)
    for (int hole = 0; hole < 1 << (2 * order); hole++)
      check_closed_form (
        tromino_board_of_order (order, (TrominoCell){ hole >> order, hole % (1 << order) }));
  for (int order = 5; order <= (g_test_slow () ? 11 : 8); order++)
    for (int i = 0; i < 3; i++)
      check_closed_form (random_board (random, order));
}

static void
test_order_30 (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  g_assert_cmpuint (tromino_tiles_of_order (30), ==, G_GUINT64_CONSTANT (384307168202282325));
  for (int i = 0; i < 2000; i++) {
    g_autoptr (TrominoTrace) trace =
      tromino_trace_new (random_board (random, 30), i % 2, TROMINO_GRAIN_LINE);
    guint64 turn = ((guint64) g_rand_int (random) << 32 | g_rand_int (random)) % trace->n_tiles + 1;
    TrominoMoment moment =
      tromino_trace_moment (trace, tromino_trace_position_of_turn (trace, turn));

    g_assert_cmpuint (moment.placed, ==, turn);
    g_assert_cmpint (moment.phase, ==, TROMINO_PHASE_PLACE);
    for (int cell = 0; cell < 3; cell++)
      g_assert_cmpuint (tromino_trace_turn_at (trace, tromino_tile_cell (moment.tile, cell)), ==,
                        turn);
  }
}

/* Counts step by step what the trace works out in closed form. */
static void
check_every_step (TrominoSchedule schedule, gboolean detailed)
{
  g_autoptr (TrominoTrace) trace =
    tromino_trace_new (tromino_board_of_order (4, (TrominoCell){ 9, 2 }), schedule,
                       detailed ? TROMINO_GRAIN_LINE : TROMINO_GRAIN_TILE);
  guint64 at_depth[4] = { 0 }, placed = 0, calls = 0;
  gboolean seen[86] = { FALSE };
  int last_depth = 0;

  g_assert_cmpuint (trace->length, ==, detailed ? 340 : 85);
  for (guint64 position = 1; position <= trace->length; position++) {
    TrominoMoment moment = tromino_trace_moment (trace, position);

    calls += !detailed || moment.phase == TROMINO_PHASE_DIVIDE;
    if (moment.call.order == 1 && (!detailed || moment.phase == TROMINO_PHASE_RECURSE))
      calls += 4;
    if (!detailed || moment.phase == TROMINO_PHASE_PLACE) {
      g_assert_false (seen[moment.call.number]);
      seen[moment.call.number] = TRUE;
      at_depth[moment.call.depth]++;
      placed++;
    }
    g_assert_cmpuint (moment.placed, ==, placed);
    g_assert_cmpuint (tromino_trace_calls_made (trace, &moment), ==, calls);
    for (int depth = 0; depth < 4; depth++)
      g_assert_cmpuint (tromino_trace_placed_at_depth (trace, &moment, depth), ==, at_depth[depth]);
    if (schedule == TROMINO_BY_LEVEL)
      g_assert_cmpint (moment.call.depth, >=, last_depth);
    else
      g_assert_cmpuint (moment.call.number, ==, moment.turn);
    last_depth = moment.call.depth;
    g_assert_cmpint (moment.finished, ==, position == trace->length);
  }
  g_assert_cmpuint (calls, ==, 341);
}

static void
test_steps (void)
{
  for (int i = 0; i < 4; i++)
    check_every_step (i % 2, i / 2);
}

static void
test_over_and_out (void)
{
  TrominoBoard board = tromino_board_of_order (3, (TrominoCell){ 5, 2 });
  g_autoptr (TrominoTrace) calls = tromino_trace_new (board, TROMINO_BY_CALL, TROMINO_GRAIN_TILE);
  g_autoptr (TrominoTrace) lines = tromino_trace_new (board, TROMINO_BY_CALL, TROMINO_GRAIN_LINE);
  g_autoptr (TrominoTrace) levels = tromino_trace_new (board, TROMINO_BY_LEVEL, TROMINO_GRAIN_TILE);

  g_assert_cmpuint (tromino_trace_step_over (calls, 2), ==, 6);
  g_assert_cmpuint (tromino_trace_step_over (calls, 3), ==, 4);
  g_assert_cmpuint (tromino_trace_step_over (calls, 6), ==, 11);
  g_assert_cmpuint (tromino_trace_step_over (calls, 21), ==, 21);
  g_assert_cmpuint (tromino_trace_step_out (calls, 3), ==, 6);
  g_assert_cmpuint (tromino_trace_step_out (calls, 6), ==, 21);
  g_assert_cmpuint (tromino_trace_step_over (lines, 9), ==, 12);
  g_assert_cmpuint (tromino_trace_step_out (lines, 9), ==, 24);
  g_assert_cmpuint (tromino_trace_step_over (levels, 1), ==, 5);
  g_assert_cmpuint (tromino_trace_step_over (levels, 5), ==, 21);

  g_assert_cmpuint (tromino_trace_relative (calls, 9, TROMINO_TO_CALLER), ==, 7);
  g_assert_cmpuint (tromino_trace_relative (calls, 7, TROMINO_TO_FIRST_CHILD), ==, 8);
  g_assert_cmpuint (tromino_trace_relative (calls, 7, TROMINO_TO_PREVIOUS), ==, 2);
  g_assert_cmpuint (tromino_trace_relative (calls, 6, TROMINO_TO_NEXT), ==, 8);
  g_assert_cmpuint (tromino_trace_relative (calls, 2, TROMINO_TO_PREVIOUS), ==, 0);
  g_assert_cmpuint (tromino_trace_relative (calls, 17, TROMINO_TO_NEXT), ==, 0);
  g_assert_cmpuint (tromino_trace_relative (calls, 1, TROMINO_TO_CALLER), ==, 0);
  g_assert_cmpuint (tromino_trace_relative (levels, 3, TROMINO_TO_FIRST_CHILD), ==, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tromino/recursion/known-board", test_known_board);
  g_test_add_func ("/tromino/recursion/closed-form", test_closed_form);
  g_test_add_func ("/tromino/recursion/order-30", test_order_30);
  g_test_add_func ("/tromino/recursion/steps", test_steps);
  g_test_add_func ("/tromino/recursion/over-and-out", test_over_and_out);
  return g_test_run ();
}
