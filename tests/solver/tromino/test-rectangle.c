#include "solver/tromino/trace.h"
#include "support/tromino/check.h"

static void
check_refusal (TrominoBoard board)
{
  /* The search is quick along the longer side. */
  gboolean flip = board.columns > board.rows;
  int rows = MAX (board.rows, board.columns), columns = MIN (board.rows, board.columns);
  int hole = flip ? board.hole.column * columns + board.hole.row
                  : board.hole.row * columns + board.hole.column;
  g_autofree gboolean *open = g_new (gboolean, (gsize) rows * columns);

  for (int i = 0; i < rows * columns; i++)
    open[i] = i != hole;
  g_assert_false (check_can_be_covered (open, rows, columns));
}

/* A tiling proves itself, and a refusal is proved by exhaustive search. Returns which it was. */
static gboolean
check_board (TrominoBoard board)
{
  g_autoptr (TrominoPlan) plan = tromino_plan_new (board);

  if (plan == NULL) {
    check_refusal (board);
    return FALSE;
  }

  const guint32 *numbers = plan->numbers;
  g_assert_true (check_tiling (numbers, board.rows, board.columns,
                               board.hole.row * board.columns + board.hole.column));
  for (int at = 0; at < board.rows * board.columns; at++) {
    int neighbours[] = { at % board.columns > 0 ? at - 1 : at,
                         at >= board.columns ? at - board.columns : at };

    for (int i = 0; i < 2; i++)
      if (numbers[at] != 0 && numbers[neighbours[i]] != 0 && numbers[at] != numbers[neighbours[i]])
        g_assert_cmpint (tromino_plan_tile (plan, numbers[at] - 1)->colour, !=,
                         tromino_plan_tile (plan, numbers[neighbours[i]] - 1)->colour);
  }

  TrominoRegion core = tromino_plan_piece (plan, plan->pieces->len - 1)->region;
  g_assert_cmpint (MAX (core.rows, core.columns), <=, 11);
  return TRUE;
}

static void
test_every_small_board (void)
{
  int longest = g_test_slow () ? 32 : 14;

  for (int rows = 1; rows <= longest; rows++) {
    for (int columns = 1; columns <= longest; columns++) {
      int tiled = 0;

      for (int hole = 0; hole < rows * columns; hole++)
        tiled += check_board ((TrominoBoard){ rows, columns, { hole / columns, hole % columns } });
      g_assert_cmpint (tromino_rectangle_depends_on_hole ((TrominoBoard){ rows, columns }), ==,
                       tiled > 0 && tiled < rows * columns);
    }
  }
}

static void
test_large_boards (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  g_assert_true (check_board ((TrominoBoard){ 200, 200, { 100, 99 } }));
  g_assert_true (check_board ((TrominoBoard){ 2, 200, { 1, 199 } }));
  g_assert_false (check_board ((TrominoBoard){ 200, 5, { 198, 2 } }));
  for (int i = 0; i < (g_test_slow () ? 3000 : 40); i++) {
    TrominoBoard board = { g_rand_int_range (random, 1, 201), g_rand_int_range (random, 1, 201) };

    board.hole.row = g_rand_int_range (random, 0, board.rows);
    board.hole.column = g_rand_int_range (random, 0, board.columns);
    check_board (board);
  }
}

static void
test_steps_follow_the_pieces (void)
{
  g_autoptr (TrominoTrace) trace =
    tromino_trace_new ((TrominoBoard){ 10, 13, { 4, 6 } }, TROMINO_BY_LEVEL, TROMINO_GRAIN_LINE);
  guint pieces = 0;

  g_assert_cmpuint (trace->length, ==, 43);
  for (guint64 position = 1; position <= trace->length; position++) {
    TrominoMoment moment = tromino_trace_moment (trace, position);

    for (int i = 0; i < 3; i++) {
      g_assert_true (
        tromino_region_contains (moment.piece->region, tromino_tile_cell (moment.tile, i)));
      g_assert_cmpuint (tromino_trace_turn_at (trace, tromino_tile_cell (moment.tile, i)), ==,
                        position);
    }
  }
  for (guint64 position = 0; position < trace->length; pieces++)
    position = tromino_trace_step_over (trace, position);
  g_assert_cmpuint (pieces, ==, trace->plan->pieces->len);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tromino/rectangle/every-small-board", test_every_small_board);
  g_test_add_func ("/tromino/rectangle/large-boards", test_large_boards);
  g_test_add_func ("/tromino/rectangle/steps-follow-the-pieces", test_steps_follow_the_pieces);
  return g_test_run ();
}
