#include "model/tromino/narration.h"

#include <glib/gi18n-lib.h>

#include "words/list.h"
#include "words/tromino/attempt.h"
#include "words/tromino/step.h"

#define MOST_STEPS_TO_WATCH 100 /* past it, the page offers to hurry */

static TriOffer
offer_holes (const TrominoStatus *status)
{
  if (status->state.shows_holes || !tromino_rectangle_depends_on_hole (status->trace->board))
    return (TriOffer){ 0 };
  return (TriOffer){ _ ("Show Which Holes Work"), "tromino.possible-holes" };
}

static TriNarration
narrate_no_steps (const TrominoStatus *status)
{
  const TrominoTrace *trace = status->trace;
  TriNarration told = tri_narration_make (
    trace->obstacle != TROMINO_OBSTACLE_NONE ? _ ("No tiling exists") : _ ("Nothing to cover"),
    tromino_words_step (trace, 0));

  if (tromino_rectangle_depends_on_hole (trace->board))
    told.aside = g_strdup (status->state.shows_holes ? _ ("Move the hole to a ticked cell.")
                                                     : _ ("Try the hole somewhere else."));
  told.links[0] = offer_holes (status);
  told.next = (TriOffer){ _ ("Choose Another Size…"), "tromino.size" };
  return told;
}

static char *
say_score (const TrominoStatus *status)
{
  g_autofree char *right = words_number (status->state.score.right);
  g_autofree char *asked = words_number (status->state.score.asked);

  return words_then (status->reply == TROMINO_REPLY_NONE    ? NULL
                     : status->reply == TROMINO_REPLY_RIGHT ? g_strdup (_ ("Right!"))
                                                            : g_strdup (_ ("Not there.")),
                     /* Translators: two numbers of answers. */
                     g_strdup_printf (_ ("Your score is %1$s of %2$s."), right, asked));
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
    .is_board_alone = status->state.started && status->state.figure == TROMINO_FIGURE_NONE &&
                      status->trace->grain != TROMINO_GRAIN_QUESTION,
  };

  if (status->state.score.asked > 0)
    told.aside = say_score (status);
  else if (tromino_status_is_at_rest (status))
    told.aside = g_strdup (_ ("Click a cell to move the hole there."));
  if (moment.finished) {
    told.next = (TriOffer){ _ ("Watch Again"), "tromino.play" };
  } else if (moment.question != TROMINO_ASK_NOTHING) {
    told.next = (TriOffer){ _ ("Show the Answer"), "page.next-step" };
    told.links[0] = (TriOffer){ _ ("Stop Asking"), "tromino.grain::tile" };
  } else if (status->state.started) {
    told.next = (TriOffer){ _ ("Next Step"), "page.next-step" };
    if (moment.turn > 1) {
      told.links[0] = (TriOffer){ _ ("Step Over"), "tromino.step-over" };
      told.links[1] = (TriOffer){ _ ("Step Out"), "tromino.step-out" };
    } else if (status->trace->length > MOST_STEPS_TO_WATCH) {
      told.links[0] = (TriOffer){ _ ("Finish in 20 Seconds"), "tromino.hurry" };
    } else if (status->trace->order > 1 && status->trace->grain != TROMINO_GRAIN_QUESTION) {
      told.links[0] = (TriOffer){ _ ("Ask Me Questions"), "tromino.grain::question" };
    }
  }
  if (status->state.position == 0 && told.links[0].label == NULL)
    told.links[0] = offer_holes (status);
  return told;
}

static TriNarration
narrate_help (const TrominoStatus *status)
{
  gboolean shows_hint = tromino_status_shows_hint (status);
  TriNarration told = tri_narration_make (
    C_ ("tromino", "Hint"), shows_hint ? tromino_words_hint (&status->review)
                                       : tromino_words_nudge (&status->state.attempt));

  told.next = (TriOffer){ shows_hint ? _ ("Follow Hint") : _ ("Show Me a Tile"), "tromino.hint" };
  return told;
}

static TriNarration
narrate_win (const TrominoStatus *status)
{
  const TrominoState *state = &status->state;
  g_autofree char *heading = g_strdup_printf (_ ("Challenge %d is solved!"), state->challenge);
  TriNarration told = tri_narration_make (
    heading,
    status->reply != TROMINO_REPLY_RIGHT
      ? g_strdup (_ ("Every cell but the hole is covered. Well done!"))
    : status->trace->obstacle != TROMINO_OBSTACLE_NONE
      ? tromino_words_obstacle (status->trace->board)
      : g_strdup (_ ("With the grey tiles where they are, every way of going on leaves a gap.")));

  if (tromino_state_next_challenge (state) > 0)
    told.next = (TriOffer){ _ ("Next Challenge"), "tromino.challenge(0)" };
  else
    told.aside = g_strdup (_ ("You have solved every challenge."));
  return told;
}

/* It says nothing of dead ends until a hint is asked for, since finding them is the game. */
static TriNarration
narrate_challenge (const TrominoStatus *status)
{
  const TrominoState *state = &status->state;
  gboolean asks = tromino_challenge_kind (state->challenge) != TROMINO_CHALLENGE_COVER;
  g_autofree char *heading = g_strdup_printf (_ ("Challenge %d"), state->challenge);
  TriNarration told = tri_narration_make (
    heading,
    words_then (
      g_strdup (asks ? _ ("Can it be done? Cover every cell but the hole, or say that nobody can.")
                     : _ ("Cover every cell but the hole.")),
      g_strdup (state->attempt.n_fixed > 0 ? _ ("The grey tiles stay.") : NULL)));

  told.aside = g_strdup (
    status->reply == TROMINO_REPLY_WRONG ? _ ("It can be done. Keep trying!")
    : status->help == TROMINO_HELP_HINT && status->review.verdict != TROMINO_VERDICT_UNKNOWN
      ? _ ("No tile would help. What does that tell you?")
      : _ ("Click to place a tile or take it away. Right-click or press R to turn it."));
  /* The next thing to do is on the board, so no button is blue. */
  told.links[0] = (TriOffer){ C_ ("tromino", "Hint"), "tromino.hint" };
  if (asks)
    told.links[1] = (TriOffer){ _ ("It Cannot Be Done"), "tromino.impossible" };
  return told;
}

static TriNarration
narrate_trying (const TrominoStatus *status)
{
  TrominoVerdict verdict = status->review.verdict;
  gboolean is_open = verdict == TROMINO_VERDICT_UNKNOWN || verdict == TROMINO_VERDICT_OPEN;
  TriNarration told =
    tri_narration_make (verdict == TROMINO_VERDICT_COMPLETE ? _ ("The board is covered")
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

static char *
name_homework (const TrominoStatus *status)
{
  const TrominoHomework *homework = status->homework;
  guint number = status->homework_index + 1, count = homework->readings->len;

  return words_then (homework->source != NULL ? g_strdup_printf (_ ("From “%s”."), homework->source)
                                              : g_strdup (_ ("From pasted text.")),
                     /* Translators: which of several boards this is, and how many there are. */
                     count > 1 ? g_strdup_printf (_ ("Board %1$u of %2$u."), number, count) : NULL);
}

static TriNarration
narrate_finding (const TrominoStatus *status, const TrominoReading *reading)
{
  TrominoFinding finding = reading->check.finding;
  gboolean is_right = finding != TROMINO_FINDING_BAD_TILE && finding != TROMINO_FINDING_UNFINISHED;
  TriNarration told = tri_narration_make (
    is_right                              ? _ ("A right tiling")
    : finding == TROMINO_FINDING_BAD_TILE ? _ ("Not a right tiling")
                                          : _ ("An unfinished tiling"),
    tromino_words_finding (&reading->check, tromino_reading_get_fault_label (reading)));

  told.aside = g_strdup (tromino_words_zeros (&reading->check));
  if (status->state.mode == TROMINO_MODE_WATCH) {
    if (status->trace->length > 0)
      told.next = (TriOffer){ _ ("Watch It Solved"), "tromino.play" };
  } else if (is_right) {
    told.next = (TriOffer){ _ ("Watch It Solved"), "tromino.mode::watch" };
  } else {
    if (finding == TROMINO_FINDING_UNFINISHED && told.aside == NULL)
      told.aside = tromino_words_verdict (&status->state.attempt, &status->review);
    told.next = (TriOffer){ C_ ("tromino", "Hint"), "tromino.hint" };
  }
  return told;
}

static TriNarration
narrate_homework (const TrominoStatus *status, const TrominoReading *reading)
{
  TriNarration told = reading->refusal != NULL
                        ? tri_narration_make (_ ("Not checked"), g_strdup (reading->refusal))
                        : narrate_finding (status, reading);

  told.aside = words_then (name_homework (status), told.aside);
  if (status->homework_index + 1 < status->homework->readings->len)
    told.next = (TriOffer){ _ ("Next Board"), "tromino.step-board(1)" };
  if (status->homework_index > 0)
    told.links[0] = (TriOffer){ _ ("Previous Board"), "tromino.step-board(-1)" };
  return told;
}

TriNarration
tromino_narrate (const TrominoStatus *status)
{
  if (tromino_status_reading (status) != NULL)
    return narrate_homework (status, tromino_status_reading (status));
  if (tromino_status_is_won (status))
    return narrate_win (status);
  if (status->help == TROMINO_HELP_NUDGE || tromino_status_shows_hint (status))
    return narrate_help (status);
  if (tromino_state_is_trying_challenge (&status->state))
    return narrate_challenge (status);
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
