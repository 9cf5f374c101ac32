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
entry_sentence (const CubeStatus *status)
{
  guint n_missing = (guint) status->check.count[CUBE_COLOUR_UNPAINTED];

  if (status->check.fault != CUBE_FAULT_UNPAINTED)
    return cube_fault_words (&status->names, &status->cube, &status->check);
  if (cube_draft_is_blank (&status->record.draft))
    return g_strdup (_ (
      "Pick a colour and click the stickers, or type W, Y, G, B, R and O. No cube at hand? Take a scramble."));
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%u sticker to go.", "%u stickers to go.", n_missing), n_missing);
}

char *
cube_narrate_sentence (const CubeStatus *status)
{
  switch (cube_status_situation (status)) {
  case CUBE_SITUATION_UNFINISHED:
  case CUBE_SITUATION_FORCED:
  case CUBE_SITUATION_IMPOSSIBLE:
    return entry_sentence (status);
  case CUBE_SITUATION_PREVIEWING:
    return cube_repair_words (&status->names, &status->cube,
                              &status->repairs.repair[status->previewed]);
  case CUBE_SITUATION_HOLDING:
    return cube_hold_words (&status->names, &status->cube);
  case CUBE_SITUATION_FOLLOWING:
  case CUBE_SITUATION_FINISHED:
    return move_sentence (&status->names, status->record.solution, status->record.position);
  case CUBE_SITUATION_SOLVED:
    return g_strdup (_ ("This cube is solved, so it needs no moves."));
  case CUBE_SITUATION_READY:
  case CUBE_SITUATION_TOO_FAR:
    break;
  }
  return g_strdup (status->remark != NULL ? status->remark : _ ("This cube can be solved."));
}

static char *
entry_prompt (const CubeStatus *status, gboolean guided)
{
  CubeStickers held = cube_entry_held (
    &status->cube, guided ? cube_sticker_face (status->record.cursor) : CUBE_FACE_F);
  CubeColour front = held.colour[cube_face_centre (CUBE_FACE_F)];
  CubeColour top = held.colour[cube_face_centre (CUBE_FACE_U)];

  if (status->record.mode != CUBE_MODE_PAINT || front == CUBE_COLOUR_UNPAINTED ||
      top == CUBE_COLOUR_UNPAINTED)
    return g_strdup (_ ("Paint the stickers that are still grey."));
  return g_strdup_printf (
    guided ? _ ("Hold the %1$s centre towards you, with %2$s on top, and paint the face you see.")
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

static const char *
ready_prompt (const CubeStatus *status)
{
  if (status->record.draft.doubtful != 0)
    return _ ("Check the stickers with a question mark against your cube, then solve it.");
  if (status->record.mode == CUBE_MODE_TURN)
    return _ ("Drag a layer to turn it, or choose a method and solve the cube.");
  return _ ("The cube is complete, and ready to be solved.");
}

char *
cube_narrate_prompt (const CubeStatus *status, gboolean guided)
{
  switch (cube_status_situation (status)) {
  case CUBE_SITUATION_UNFINISHED:
    return entry_prompt (status, guided);
  case CUBE_SITUATION_FORCED:
    return g_strdup (
      _ ("The dotted stickers follow from the others. Check them against your cube."));
  case CUBE_SITUATION_IMPOSSIBLE:
    return g_strdup (status->repairs.n > 0
                       ? _ ("This cube cannot be solved as entered, but it may be easy to repair.")
                       : _ ("This cube cannot be solved. Check each face against your cube."));
  case CUBE_SITUATION_PREVIEWING:
    return g_strdup (status->repairs.repair[status->previewed].kind == CUBE_REPAIR_BY_HAND
                       ? _ ("This is how your cube will look once you have mended it by hand.")
                       : _ ("This is a preview. Compare the ringed stickers with your cube."));
  case CUBE_SITUATION_SOLVED:
    return g_strdup (_ ("Scramble the cube, or turn its layers yourself."));
  case CUBE_SITUATION_READY:
    return g_strdup (ready_prompt (status));
  case CUBE_SITUATION_TOO_FAR:
    return g_strdup (_ ("This method cannot reach so far, but the others can."));
  case CUBE_SITUATION_HOLDING:
  case CUBE_SITUATION_FOLLOWING:
    return solution_prompt (status->record.solution);
  case CUBE_SITUATION_FINISHED:
    return g_strdup (_ ("With this move the cube is solved."));
  }
  g_return_val_if_reached (NULL);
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
cube_narrate_step_title (const CubeSolution *solution, guint step)
{
  const CubeStep *record = cube_solution_step (solution, step);
  const char *stage = cube_stage_name (solution->method, record->stage);
  g_autofree char *formula = cube_step_formula_label (record);

  /* Translators: a stage, and the formula that is being made in it. */
  return formula != NULL ? g_strdup_printf (C_ ("cube step", "%1$s: %2$s"), stage, formula)
                         : g_strdup (stage);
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
  else if ((status->record.draft.doubtful & bit) != 0)
    format = _ ("%1$s face, row %2$d, column %3$d, %4$s, doubtful");
  return g_strdup_printf (format, face, row, column, cube_colour_name (&status->names, colour));
}
