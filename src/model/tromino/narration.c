#include "model/tromino/narration.h"

#include <glib/gi18n-lib.h>

#include "words/tromino/attempt.h"
#include "words/tromino/step.h"

static TriNarration
narrate_no_steps (const TrominoStatus *status)
{
  const TrominoTrace *trace = status->trace;
  TriNarration told = tri_narration_make (
    trace->obstacle != TROMINO_OBSTACLE_NONE ? _ ("No tiling exists") : _ ("Nothing to cover"),
    tromino_words_step (trace, 0));

  if (tromino_rectangle_depends_on_hole (trace->board))
    told.aside = g_strdup (_ ("Move the hole to a ticked cell."));
  told.next = (TriOffer){ _ ("Choose Another Size…"), "tromino.size" };
  return told;
}

static TriNarration
narrate_watching (const TrominoStatus *status)
{
  TrominoMoment moment = tromino_status_moment (status);
  TriNarration told = {
    .heading = tromino_words_step_title (status->trace, &moment),
    .sentence = tromino_words_step (status->trace, status->state.position),
    .is_empty = !status->state.started,
    .shows_steps = status->state.started,
  };

  if (tromino_status_is_at_rest (status))
    told.aside = g_strdup (_ ("Click a cell to move the hole there."));
  if (moment.finished) {
    told.next = (TriOffer){ _ ("Watch Again"), "tromino.play" };
  } else if (status->state.started) {
    told.next = (TriOffer){ _ ("Next Step"), "page.next-step" };
    if (moment.turn > 0) {
      told.links[0] = (TriOffer){ _ ("Step Over"), "tromino.step-over" };
      told.links[1] = (TriOffer){ _ ("Step Out"), "tromino.step-out" };
    }
  }
  return told;
}

static TriNarration
narrate_trying (const TrominoStatus *status)
{
  TrominoVerdict verdict = status->review.verdict;
  gboolean is_open = verdict == TROMINO_VERDICT_UNKNOWN || verdict == TROMINO_VERDICT_OPEN;
  TriNarration told;

  if (tromino_status_shows_hint (status)) {
    told = tri_narration_make (C_ ("tromino", "Hint"), tromino_words_hint (&status->review));
    told.next = (TriOffer){ _ ("Follow Hint"), "tromino.hint" };
    return told;
  }
  told = tri_narration_make (verdict == TROMINO_VERDICT_COMPLETE ? _ ("The board is covered")
                             : is_open                           ? _ ("Your turn")
                                                                 : _ ("A dead end"),
                             tromino_words_verdict (&status->state.attempt, &status->review));
  if (verdict == TROMINO_VERDICT_COMPLETE) {
    told.next = (TriOffer){ _ ("Watch It Solved"), "tromino.mode::watch" };
  } else {
    told.aside =
      g_strdup (_ ("Click to place a tile or take it away. Right-click or press R to turn it."));
    told.next = (TriOffer){ C_ ("tromino", "Hint"), "tromino.hint" };
  }
  return told;
}

static TriNarration
narrate_check (const TrominoStatus *status)
{
  TrominoFinding finding = status->check.finding;
  TriNarration told =
    tri_narration_make (finding == TROMINO_FINDING_BAD_TILE     ? _ ("Not a right tiling")
                        : finding == TROMINO_FINDING_UNFINISHED ? _ ("An unfinished tiling")
                                                                : _ ("A right tiling"),
                        tromino_words_finding (&status->check));

  if (finding == TROMINO_FINDING_DIVIDE_AND_CONQUER) {
    told.shows_steps = TRUE;
    told.next = (TriOffer){ _ ("Watch It Solved"), "tromino.play" };
  } else if (status->state.mode == TROMINO_MODE_WATCH) {
    told.aside = g_strdup (_ ("Its tiles are not drawn, since the board is larger than 32×32."));
    if (status->trace->length > 0)
      told.next = (TriOffer){ _ ("Watch It Solved"), "tromino.play" };
  } else if (finding == TROMINO_FINDING_OTHER_TILING) {
    told.next = (TriOffer){ _ ("Watch It Solved"), "tromino.mode::watch" };
  } else {
    if (finding == TROMINO_FINDING_UNFINISHED)
      told.aside = tromino_words_verdict (&status->state.attempt, &status->review);
    told.next = (TriOffer){ C_ ("tromino", "Hint"), "tromino.hint" };
  }
  return told;
}

TriNarration
tromino_narrate (const TrominoStatus *status)
{
  if (status->check.finding != TROMINO_FINDING_NONE && !tromino_status_shows_hint (status))
    return narrate_check (status);
  if (status->trace->length == 0)
    return narrate_no_steps (status);
  return status->state.mode == TROMINO_MODE_TRY ? narrate_trying (status)
                                                : narrate_watching (status);
}

char *
tromino_narrate_cell (const TrominoStatus *status, TrominoCell cell)
{
  if (status->state.mode == TROMINO_MODE_TRY)
    return tromino_words_attempt_cell (&status->state.attempt, cell);
  return tromino_words_cell (status->trace, status->state.position, cell);
}
