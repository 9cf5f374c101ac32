#include "model/cube/narration.h"

#include <glib/gi18n-lib.h>

#include "words/cube/diagnosis.h"
#include "words/cube/methods.h"
#include "words/cube/moves.h"
#include "words/cube/steps.h"

static char *
move_sentence (const CubeColourNames *names, const CubeSolution *solution, guint position)
{
  CubeStickers before = cube_solution_state (solution, position - 1);

  return cube_move_words (names, &before, cube_solution_moves (solution)[position - 1]);
}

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
  return g_strdup_printf (
    status->guided
      ? _ ("Hold the %1$s centre towards you, with %2$s on top, and paint the face you see.")
      : _ ("Hold the %1$s centre towards you, with %2$s on top, and paint the unfolded cube."),
    cube_colour_name (&status->names, front), cube_colour_name (&status->names, top));
}

static char *
solution_prompt (const CubeSolution *solution)
{
  guint length = cube_solution_length (solution);

  if (length != solution->moves->len)
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "It takes %u move, not counting turns of the whole cube.",
                   "It takes %u moves, not counting turns of the whole cube.", length),
      length);
  if (solution->shortest)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "It takes %u move, the fewest possible.",
                                         "It takes %u moves, the fewest possible.", length),
                            length);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Found a solution of %u move.",
                                       "Found a solution of %u moves.", length),
                          length);
}

static char *
step_title (const CubeSolution *solution, guint step)
{
  const CubeStep *record = cube_solution_step (solution, step);
  const char *stage = cube_stage_name (solution->method, record->stage);
  g_autofree char *formula = cube_step_formula_label (record);

  /* Translators: a stage, and the formula that is being made in it. */
  return formula != NULL ? g_strdup_printf (C_ ("cube step", "%1$s: %2$s"), stage, formula)
                         : g_strdup (stage);
}

static TriNarration
tell (const char *heading, const char *sentence)
{
  return tri_narration_make (heading, g_strdup (sentence));
}

static char *
fault_sentence (const CubeStatus *status)
{
  return cube_fault_words (&status->names, &status->cube, &status->check);
}

static TriNarration
narrate_unfinished (const CubeStatus *status)
{
  const CubeState *state = &status->state;
  guint n_missing = (guint) status->check.count[CUBE_COLOUR_UNPAINTED];
  int face = cube_entry_place (state->cursor) / CUBE_FACE_STICKERS;
  gboolean is_blank = cube_draft_is_blank (&state->draft);
  TriNarration told = { .sentence = entry_prompt (status) };

  if (status->check.fault != CUBE_FAULT_UNPAINTED) {
    told.heading = g_strdup (_ ("Check the crossed stickers"));
    told.aside = g_steal_pointer (&told.sentence);
    told.sentence = fault_sentence (status);
  } else {
    told.heading = status->guided && state->mode == CUBE_MODE_PAINT
                     ? g_strdup_printf (_ ("Face %d of 6"), face + 1)
                     : g_strdup (_ ("Paint your cube"));
    told.aside =
      status->suggested != 0 ? g_strdup (_ ("A dot is a colour that follows from the others."))
      : is_blank
        ? g_strdup (_ ("Pick a colour and click the stickers, or type W, Y, G, B, R and O."))
        : g_strdup_printf (ngettext ("%u sticker to go.", "%u stickers to go.", n_missing),
                           n_missing);
  }
  if (state->mode != CUBE_MODE_PAINT) {
    told.next = (TriOffer){ C_ ("cube mode", "Paint"), "cube.mode::paint" };
  } else if (status->guided) {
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
  told.next = (TriOffer){ _ ("Solve"), "page.solve" };
  told.links[0] = (TriOffer){ _ ("Choose a Method…"), "cube.compare" };
  return told;
}

static TriNarration
narrate_following (const CubeStatus *status)
{
  const CubeSolution *solution = status->state.solution;
  guint position = status->state.position;
  TriNarration told = {
    .next = { _ ("Next Move"), "cube.next-move" },
    .links = { { _ ("My Cube Looks Different"), "cube.slip" } },
    .shows_steps = TRUE,
  };

  if (position == 0) {
    told.heading = g_strdup (_ ("Pick up your cube"));
    told.sentence = cube_hold_words (&status->names, &status->cube);
    told.aside = solution_prompt (solution);
    told.next.label = _ ("First Move");
    told.links[0] = (TriOffer){ _ ("Choose a Method…"), "cube.compare" };
    return told;
  }

  guint step = cube_solution_step_of_move (solution, position - 1);

  told.sentence = move_sentence (&status->names, solution, position);
  if (position < solution->moves->len) {
    told.heading = step_title (solution, step);
    told.aside = cube_step_words (&status->names, solution, step);
  } else {
    told.heading = g_strdup (_ ("The last move"));
    told.aside = g_strdup (_ ("With this move the cube is solved."));
    told.next = (TriOffer){ NULL };
  }
  return told;
}

TriNarration
cube_narrate (const CubeStatus *status)
{
  TriNarration told = { NULL };

  switch (cube_status_situation (status)) {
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
    told = tri_narration_make (_ ("No real cube looks like this"), fault_sentence (status));
    if (status->repairs.n > 0)
      told.next = (TriOffer){ _ ("Preview a Repair"), "cube.preview-likeliest" };
    else
      told.aside = g_strdup (_ ("Check each face against your cube, and paint over what differs."));
    break;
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
  case CUBE_SITUATION_FOLLOWING:
    return narrate_following (status);
  }
  return told;
}

char *
cube_narrate_position (const CubeColourNames *names, const CubeSolution *solution, guint position)
{
  if (position == 0)
    return cube_hold_words (names, &solution->start);

  guint step = cube_solution_step_of_move (solution, position - 1);
  g_autofree char *move = move_sentence (names, solution, position);
  if (cube_solution_step (solution, step)->first_move != position - 1)
    return g_steal_pointer (&move);

  g_autofree char *reason = cube_step_words (names, solution, step);
  return g_strjoin ("\n", reason, move, NULL);
}

char *
cube_narrate_sticker (const CubeStatus *status, int sticker)
{
  CubeStickerSet bit = CUBE_STICKER_BIT (sticker);
  CubeColour colour = status->with_suggestions.colour[sticker];
  const char *face = cube_face_name (cube_sticker_face (sticker));
  int row = sticker % CUBE_FACE_STICKERS / 3 + 1, column = sticker % 3 + 1;
  const char *format = _ ("%1$s face, row %2$d, column %3$d, %4$s");

  if (colour == CUBE_COLOUR_UNPAINTED)
    return g_strdup_printf (_ ("%1$s face, row %2$d, column %3$d, not painted"), face, row, column);
  if ((status->suggested & bit) != 0)
    format = _ ("%1$s face, row %2$d, column %3$d, not painted, must be %4$s");
  else if ((cube_status_wrong (status) & bit) != 0)
    format = _ ("%1$s face, row %2$d, column %3$d, %4$s, marked as wrong");
  else if ((status->state.draft.doubtful & bit) != 0)
    format = _ ("%1$s face, row %2$d, column %3$d, %4$s, doubtful");
  return g_strdup_printf (format, face, row, column, cube_colour_name (&status->names, colour));
}
