#include "model/tromino/status.h"

const TrominoReading *
tromino_status_reading (const TrominoStatus *status)
{
  if (status->homework == NULL || status->help != TROMINO_HELP_NONE)
    return NULL;
  return status->homework->readings->pdata[status->homework_index];
}

TrominoMoment
tromino_status_moment (const TrominoStatus *status)
{
  return tromino_trace_moment (status->trace, status->state.position);
}

gboolean
tromino_status_shows_hint (const TrominoStatus *status)
{
  return status->help == TROMINO_HELP_HINT && status->review.hint != TROMINO_HINT_NONE;
}

gboolean
tromino_status_is_asking (const TrominoStatus *status)
{
  return status->state.mode == TROMINO_MODE_WATCH &&
         tromino_status_moment (status).question != TROMINO_ASK_NOTHING;
}

gboolean
tromino_status_is_won (const TrominoStatus *status)
{
  const TrominoAttempt *attempt = &status->state.attempt;

  return tromino_state_is_trying_challenge (&status->state) &&
         (status->reply == TROMINO_REPLY_RIGHT || attempt->tiles.count * TROMINO_TILE_CELLS + 1 ==
                                                    attempt->board.rows * attempt->board.columns);
}

gboolean
tromino_status_shows_array (const TrominoStatus *status)
{
  const TrominoState *state = &status->state;

  return state->mode == TROMINO_MODE_WATCH && state->started && status->homework == NULL &&
         state->figure == TROMINO_FIGURE_CODE && state->language != TROMINO_LANGUAGE_PSEUDO &&
         tromino_listing_applies (status->trace);
}

gboolean
tromino_status_is_at_rest (const TrominoStatus *status)
{
  return status->state.mode == TROMINO_MODE_WATCH &&
         (status->state.position == 0 || status->state.position == status->trace->length);
}

gboolean
tromino_status_tile_at (const TrominoStatus *status, TrominoCell cell, TrominoTile *tile)
{
  if (status->state.mode != TROMINO_MODE_TRY)
    return FALSE;
  if (tromino_status_shows_hint (status) && status->review.verdict == TROMINO_VERDICT_OPEN &&
      tromino_tile_covers (status->review.hint_tile, cell)) {
    *tile = status->review.hint_tile;
    return TRUE;
  }
  return tromino_attempt_fit (&status->state.attempt, cell, status->state.shape, tile);
}
