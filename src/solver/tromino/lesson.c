/* Changes that keep a lesson whole.
 *
 * Invariant: the hole and the tiles lie on the board, the position lies in its trace, and a tiling
 * that was finished stays finished, so that a class sees it follow the hole or the size. */
#include "solver/tromino/lesson.h"

#include "solver/tromino/trace.h"

static TrominoTrace *
trace_of (const TrominoLesson *lesson)
{
  return tromino_trace_new (lesson->attempt.board, lesson->schedule, lesson->detailed);
}

guint64
tromino_lesson_get_placed (const TrominoLesson *lesson)
{
  g_autoptr (TrominoTrace) trace = trace_of (lesson);

  return tromino_trace_moment (trace, lesson->position).placed;
}

void
tromino_lesson_set_placed (TrominoLesson *lesson, guint64 placed)
{
  g_autoptr (TrominoTrace) trace = trace_of (lesson);

  lesson->position =
    placed >= trace->n_tiles ? trace->length : tromino_trace_position_of_turn (trace, placed);
}

void
tromino_lesson_resize (TrominoLesson *lesson, int rows, int columns)
{
  TrominoBoard old = lesson->attempt.board, board = { rows, columns, old.hole };
  gboolean finished =
    lesson->position > 0 && tromino_lesson_get_placed (lesson) == tromino_board_tile_count (old);

  /* From order to order the hole keeps its place in the picture. */
  if (tromino_board_order (old) >= 0 && tromino_board_order (board) >= 0)
    board.hole = (TrominoCell){ (int) ((gint64) old.hole.row * rows / old.rows),
                                (int) ((gint64) old.hole.column * columns / old.columns) };
  board.hole = tromino_board_clamp (board, board.hole);
  lesson->attempt = (TrominoAttempt){ .board = board };
  lesson->viewport = (TrominoViewport){ 0 };
  if (!tromino_area_fits (board))
    lesson->mode = TROMINO_MODE_WATCH;
  tromino_lesson_set_placed (lesson, finished ? G_MAXUINT64 : 0);
}

void
tromino_lesson_move_hole (TrominoLesson *lesson, TrominoCell hole)
{
  TrominoBoard board = lesson->attempt.board;

  board.hole = tromino_board_clamp (board, hole);
  tromino_attempt_set_board (&lesson->attempt, board);
  if (tromino_rectangle_obstacle (board) != TROMINO_OBSTACLE_NONE)
    lesson->position = 0;
}
