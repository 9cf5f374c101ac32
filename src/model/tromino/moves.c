#include "model/tromino/moves.h"

static TriPlayback *
playback_of (TriTrominoModel *model)
{
  return tri_puzzle_model_get_playback (TRI_PUZZLE_MODEL (model));
}

void
tromino_set_size (TriTrominoModel *model, int rows, int columns)
{
  g_return_if_fail (tromino_board_has_valid_size ((TrominoBoard){ rows, columns }));

  TrominoLesson lesson = *tri_tromino_model_get_lesson (model);

  if (lesson.attempt.board.rows == rows && lesson.attempt.board.columns == columns)
    return;
  tromino_lesson_resize (&lesson, rows, columns);
  tri_tromino_model_set_lesson (model, &lesson);
}

void
tromino_move_hole (TriTrominoModel *model, TrominoCell hole)
{
  TrominoLesson lesson = *tri_tromino_model_get_lesson (model);
  TrominoCell old = lesson.attempt.board.hole;

  tromino_lesson_move_hole (&lesson, hole);
  if (!tromino_cell_equal (lesson.attempt.board.hole, old))
    tri_tromino_model_set_lesson (model, &lesson);
}

void
tromino_go_to_turn (TriTrominoModel *model, guint64 turn)
{
  tri_playback_seek (playback_of (model),
                     tromino_trace_position_of_turn (tri_tromino_model_get_trace (model), turn));
}

void
tromino_step_over (TriTrominoModel *model)
{
  tri_playback_seek (playback_of (model),
                     tromino_trace_step_over (tri_tromino_model_get_trace (model),
                                              tri_tromino_model_get_lesson (model)->position));
}

void
tromino_step_out (TriTrominoModel *model)
{
  tri_playback_seek (playback_of (model),
                     tromino_trace_step_out (tri_tromino_model_get_trace (model),
                                             tri_tromino_model_get_lesson (model)->position));
}

gboolean
tromino_toggle_tile (TriTrominoModel *model, TrominoCell cell)
{
  if (tromino_remove_tile (model, cell))
    return TRUE;

  TrominoLesson lesson = *tri_tromino_model_get_lesson (model);
  TrominoTile tile;

  if (lesson.mode != TROMINO_MODE_TRY || !tromino_next_tile (model, cell, &tile))
    return FALSE;
  tromino_attempt_place (&lesson.attempt, tile);
  tri_tromino_model_set_lesson (model, &lesson);
  return TRUE;
}

gboolean
tromino_next_tile (TriTrominoModel *model, TrominoCell cell, TrominoTile *tile)
{
  const TrominoAttempt *attempt = &tri_tromino_model_get_lesson (model)->attempt;
  const TrominoReview *review = tri_tromino_model_get_review (model);

  if (tri_tromino_model_get_shows_hint (model) && review->verdict == TROMINO_VERDICT_OPEN &&
      tromino_tile_covers (review->hint_tile, cell)) {
    *tile = review->hint_tile;
    return TRUE;
  }
  return tromino_area_fits (attempt->board) &&
         tromino_attempt_fit (attempt, cell, tri_tromino_model_get_shape (model), tile);
}

gboolean
tromino_remove_tile (TriTrominoModel *model, TrominoCell cell)
{
  TrominoLesson lesson = *tri_tromino_model_get_lesson (model);
  int index = tromino_attempt_find (&lesson.attempt, cell);

  if (lesson.mode != TROMINO_MODE_TRY || index < 0)
    return FALSE;
  tromino_attempt_remove (&lesson.attempt, index);
  tri_tromino_model_set_lesson (model, &lesson);
  return TRUE;
}

gboolean
tromino_turn_tile (TriTrominoModel *model, TrominoCell cell)
{
  TrominoLesson lesson = *tri_tromino_model_get_lesson (model);

  if (lesson.mode != TROMINO_MODE_TRY)
    return FALSE;
  if (tromino_attempt_find (&lesson.attempt, cell) < 0) {
    g_object_set (model, "shape", tromino_corner_clockwise (tri_tromino_model_get_shape (model)),
                  NULL);
    return FALSE;
  }
  if (!tromino_attempt_turn (&lesson.attempt, cell))
    return FALSE;
  tri_tromino_model_set_lesson (model, &lesson);
  return TRUE;
}
