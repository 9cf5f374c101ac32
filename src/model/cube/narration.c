#include "model/cube/narration.h"

#include <glib/gi18n-lib.h>

#include "model/cube/following.h"
#include "words/cube/diagnosis.h"
#include "words/cube/methods.h"
#include "words/cube/moves.h"

static char *
entry_prompt (const CubeStatus *status)
{
  CubeStickers held = cube_entry_held (
    &status->cube, status->guided ? cube_sticker_face (status->state.cursor) : CUBE_FACE_F);
  CubeColour front = held.colour[cube_face_centre (CUBE_FACE_F)];
  CubeColour top = held.colour[cube_face_centre (CUBE_FACE_U)];

  if (status->state.mode != CUBE_MODE_PAINT || front == CUBE_COLOUR_UNPAINTED ||
      top == CUBE_COLOUR_UNPAINTED)
    return g_strdup (_ ("Paint the stickers that are still grey."));
  if (status->guided)
    return cube_face_hold_words (&status->names, &held);
  return g_strdup_printf (
    /* Translators: %1$s is the front colour; %2$s the top colour. */
    _ ("Hold the %1$s centre towards you, with %2$s on top, and paint the unfolded cube."),
    cube_colour_name (&status->names, front), cube_colour_name (&status->names, top));
}

static TriNarration
tell (const char *heading, const char *sentence)
{
  return tri_narration_make (heading, g_strdup (sentence));
}

static char *
fault_sentence (const CubeStatus *status)
{
  return cube_first_fault_words (&status->names, &status->cube, &status->check);
}

static TriNarration
narrate_unfinished (const CubeStatus *status)
{
  const CubeState *state = &status->state;
  guint n_missing = (guint) status->check.count[CUBE_COLOUR_UNPAINTED];
  int face = cube_entry_place (state->cursor) / CUBE_FACE_STICKERS;
  gboolean is_blank = cube_draft_is_blank (&state->draft);
  TriNarration told = { .sentence = entry_prompt (status) };

  told.heading = status->guided && state->mode == CUBE_MODE_PAINT
                   ? g_strdup_printf (_ ("Face %d of 6"), face + 1)
                   : g_strdup (_ ("Paint your cube"));
  if (status->check.fault != CUBE_FAULT_UNPAINTED)
    told.aside = fault_sentence (status);
  else if (status->suggested != 0)
    told.aside = g_strdup (_ ("A dot is a colour that follows from the others."));
  else if (is_blank)
    told.aside =
      g_strdup (_ ("Pick a colour and click the stickers, or type W, Y, G, B, R and O."));
  else
    told.aside =
      g_strdup_printf (ngettext ("%u sticker to go.", "%u stickers to go.", n_missing), n_missing);
  if (state->mode != CUBE_MODE_PAINT) {
    told.next = (TriOffer){ C_ ("cube mode", "Paint"), "cube.mode::paint" };
  } else if (status->guided) {
    if (face < CUBE_N_FACES - 1)
      told.next = (TriOffer){ _ ("Next Face"), "cube.next-face" };
    if (face > 0)
      told.links[0] = (TriOffer){ _ ("Previous Face"), "cube.previous-face" };
  }
  if (status->suggested != 0)
    told.links[1] = (TriOffer){ _ ("Accept the Dots"), "cube.accept-suggestions" };
  return told;
}

static TriNarration
narrate_preview (const CubeStatus *status)
{
  const CubeRepair *repair = &status->repairs.repair[status->state.previewed];
  gboolean by_hand = repair->kind == CUBE_REPAIR_BY_HAND;
  TriNarration told =
    tri_narration_make (by_hand ? _ ("Mend it by hand") : _ ("Is this your cube?"),
                        cube_repair_words (&status->names, &status->cube, repair));

  told.aside =
    g_strdup (by_hand ? _ ("This is how your cube will look once you have mended it by hand.")
                      : _ ("This is a preview. Compare the ringed stickers with your cube."));
  told.next =
    (TriOffer){ by_hand ? _ ("I Have Mended It") : _ ("This Is My Cube"), "cube.use-repair" };
  told.links[0] = (TriOffer){ _ ("Back to My Colours"), "cube.preview(-1)" };
  return told;
}

static TriNarration
narrate_ready (const CubeStatus *status)
{
  const char *tip = status->state.mode == CUBE_MODE_TURN
                      ? _ ("Drag a layer to turn it, or have the cube solved.")
                      : _ ("Every sticker is there, and the cube can be solved.");
  TriNarration told =
    tell (_ ("Ready to solve"),
          status->state.draft.doubtful != 0
            ? _ ("Check the stickers with a question mark against your cube, then solve it.")
            : tip);

  told.aside = g_strdup (status->remark);
  /* A method from the menu that is none of the three purposes keeps the button. */
  told.next = status->state.method == CUBE_METHOD_THISTLETHWAITE ||
                  status->state.method == CUBE_METHOD_BIDIRECTIONAL ||
                  status->state.method == CUBE_METHOD_OPTIMAL
                ? (TriOffer){ _ ("Solve"), "page.solve" }
                : (TriOffer){ _ ("Just Solve It"), "cube.solve-by::two-phase" };
  told.links[0] = (TriOffer){ _ ("Teach Me"), "cube.solve-by::layers" };
  told.links[1] = (TriOffer){ _ ("Speedcubing"), "cube.solve-by::cfop" };
  return told;
}

static TriNarration
narrate_impossible (const CubeStatus *status)
{
  const TriOffer check = { _ ("Check Face by Face"), "cube.check-face" };
  TriNarration told =
    tri_narration_make (_ ("No real cube looks like this"), fault_sentence (status));

  told.aside = g_strdup (status->remark);
  if (!status->wants_repairs)
    told.next = check;
  if (status->repairs.n > 0) {
    told.next = (TriOffer){ _ ("Preview a Repair"), "cube.preview-likeliest" };
    told.links[0] = check;
  }
  return told;
}

static TriNarration
narrate_checking (const CubeStatus *status)
{
  const CubeStickers held =
    cube_entry_held (&status->cube, cube_sticker_face (status->state.cursor));
  const int number = __builtin_popcount (status->state.checked_faces);
  TriNarration told = {
    .heading = g_strdup_printf (_ ("Check face %d of 6"), number),
    .sentence = cube_hold_words (&status->names, &held),
    .aside = g_strdup (_ ("Paint over whatever differs from the face you see.")),
    .next = { number < CUBE_N_FACES ? _ ("Next Face") : _ ("Finish Checking"), "cube.check-face" },
  };

  if (status->repairs.n > 0)
    told.links[0] = (TriOffer){ _ ("Preview a Repair"), "cube.preview-likeliest" };
  return told;
}

static TriNarration
narrate_goal (const CubeStatus *status)
{
  const char *name = cube_goal_name (&status->state.goal);
  TriNarration told = tell (name != NULL ? name : _ ("Carry on from here"),
                            _ ("Every sticker is there. Go on to the cube that you were making."));

  told.next = (TriOffer){ _ ("Carry On"), "cube.to-goal" };
  told.links[0] = (TriOffer){ _ ("Just Solve It"), "cube.solve-by::two-phase" };
  return told;
}

TriNarration
cube_narrate (const CubeStatus *status)
{
  const CubeSituation situation = cube_status_situation (status);
  TriNarration told;

  if (status->state.has_goal &&
      (situation == CUBE_SITUATION_READY || situation == CUBE_SITUATION_SOLVED))
    return narrate_goal (status);
  switch (situation) {
  case CUBE_SITUATION_BLANK:
    told = tell (_ ("Get a cube solved"),
                 _ ("Give the colours of your cube, and follow the moves one by one."));
    told.is_empty = TRUE;
    break;
  case CUBE_SITUATION_UNFINISHED:
    return narrate_unfinished (status);
  case CUBE_SITUATION_FORCED:
    told = tell (_ ("The rest follows"),
                 _ ("The dotted stickers follow from the others. Check them against your cube."));
    told.next = (TriOffer){ _ ("Fill In the Rest"), "cube.accept-suggestions" };
    break;
  case CUBE_SITUATION_IMPOSSIBLE:
    return narrate_impossible (status);
  case CUBE_SITUATION_CHECKING:
    return narrate_checking (status);
  case CUBE_SITUATION_PREVIEWING:
    return narrate_preview (status);
  case CUBE_SITUATION_SOLVED:
    told = tell (_ ("This cube is solved"), _ ("Scramble the cube, or turn its layers yourself."));
    told.next = (TriOffer){ _ ("Scramble"), "cube.scramble" };
    break;
  case CUBE_SITUATION_READY:
    return narrate_ready (status);
  case CUBE_SITUATION_TOO_FAR:
    told = tell (_ ("Too far for this method"), status->remark);
    told.next = (TriOffer){ _ ("Solve Another Way"), "cube.solve-by-two-phase" };
    break;
  case CUBE_SITUATION_PRACTISING:
    return cube_narrate_practice (&status->practice, &status->state, &status->names);
  case CUBE_SITUATION_FOLLOWING:
    return cube_narrate_following (status);
  default:
    g_assert_not_reached ();
  }
  return told;
}

char *
cube_narrate_sticker (const CubeStatus *status, int sticker)
{
  CubeStickerSet bit = CUBE_STICKER_BIT (sticker);
  CubeColour colour = status->with_suggestions.colour[sticker];
  const char *face = cube_face_name (cube_sticker_face (sticker));
  int row = sticker % CUBE_FACE_STICKERS / 3 + 1, column = sticker % 3 + 1;
  /* Translators: %1$s is the colour of a face; %2$d a row number; %3$d a column number; %4$s a
   * colour. */
  const char *format = _ ("%1$s face, row %2$d, column %3$d, %4$s");

  if (colour == CUBE_COLOUR_UNPAINTED)
    /* Translators: %1$s is the colour of a face; %2$d a row number; %3$d a column number. */
    return g_strdup_printf (_ ("%1$s face, row %2$d, column %3$d, not painted"), face, row, column);
  if ((status->suggested & bit) != 0)
    /* Translators: %1$s is the colour of a face; %2$d a row number; %3$d a column number; %4$s a
     * colour. */
    format = _ ("%1$s face, row %2$d, column %3$d, not painted, must be %4$s");
  else if ((cube_status_wrong (status) & bit) != 0)
    /* Translators: %1$s is the colour of a face; %2$d a row number; %3$d a column number; %4$s a
     * colour. */
    format = _ ("%1$s face, row %2$d, column %3$d, %4$s, marked as wrong");
  else if ((status->state.draft.doubtful & bit) != 0)
    /* Translators: %1$s is the colour of a face; %2$d a row number; %3$d a column number; %4$s a
     * colour. */
    format = _ ("%1$s face, row %2$d, column %3$d, %4$s, doubtful");
  return g_strdup_printf (format, face, row, column, cube_colour_name (&status->names, colour));
}
