#include "model/cube/following.h"

#include <glib/gi18n-lib.h>

#include "model/cube/proving.h"
#include "solver/cube/human/course.h"
#include "words/cube/methods.h"
#include "words/cube/moves.h"
#include "words/cube/steps.h"
#include "words/list.h"

static char *
length_words (const CubeStatus *status)
{
  const CubeSolution *solution = status->state.solution;
  const guint position = status->state.position;
  const guint length =
    cube_moves_length (cube_solution_moves (solution) + position, solution->moves->len - position);

  if (status->state.resumed == CUBE_RESUMED_TAKING_BACK)
    return g_strdup_printf (
      ngettext (
        "The first moves take the slip back, and then you go on as before: %u move in all.",
        "The first moves take the slip back, and then you go on as before: %u moves in all.",
        length),
      length);
  if (status->state.resumed == CUBE_RESUMED_AFRESH)
    return g_strdup_printf (
      ngettext (
        "Taking the slip back would be a long way round, so here is a new solution of %u move.",
        "Taking the slip back would be a long way round, so here is a new solution of %u moves.",
        length),
      length);
  if (status->improving)
    return g_strdup_printf (
      ngettext (
        "%u move so far. No need to wait: a few more seconds might only save a move or two.",
        "%u moves so far. No need to wait: a few more seconds might only save a move or two.",
        length),
      length);
  if (status->state.resumed == CUBE_RESUMED_IN_PLACE)
    return g_strdup_printf (
      ngettext ("You are not starting again: %u move is left from your cube as it is now.",
                "You are not starting again: %u moves are left from your cube as it is now.",
                length),
      length);
  if (cube_state_sets_up_practice (&status->state))
    return g_strdup_printf (
      ngettext (
        "%u move makes your own cube match the practice cube, so that you can practise on it.",
        "%u moves make your own cube match the practice cube, so that you can practise on it.",
        length),
      length);
  if (length != solution->moves->len)
    return g_strdup_printf (
      /* Translators: a number of moves, and the larger number that the playback bar counts. */

      ngettext ("It takes %1$u move: %2$u steps with the turns of the whole cube.",
                "It takes %1$u moves: %2$u steps with the turns of the whole cube.", length),
      length, solution->moves->len);
  if (solution->shortest)
    return g_strdup_printf (ngettext ("It takes %u move, the fewest possible.",
                                      "It takes %u moves, the fewest possible.", length),
                            length);
  return g_strdup_printf (ngettext ("It takes %u move.", "It takes %u moves.", length), length);
}

static const char *
pattern_made (const CubeSolution *solution)
{
  const CubeStickers end = cube_solution_state (solution, solution->moves->len);

  return cube_goal_name (&end);
}

static TriNarration
narrate_start (const CubeStatus *status)
{
  const gboolean resumed = status->state.resumed != CUBE_NOT_RESUMED;
  const char *pattern = pattern_made (status->state.solution);
  TriNarration told = tri_narration_make (resumed           ? _ ("Carry on from here")
                                          : pattern != NULL ? pattern
                                                            : _ ("Follow on screen or by hand"),
                                          cube_hold_words (&status->names, &status->cube));

  if (cube_stickers_are_solved (&status->cube))
    told.sentence = words_then (g_strdup (_ ("Begin with a solved cube.")), told.sentence);
  told.aside = length_words (status);
  told.next = (TriOffer){ resumed ? _ ("Carry On") : _ ("First Move"), "cube.next-move" };
  if (cube_state_sets_up_practice (&status->state))
    told.links[0] = (TriOffer){ _ ("Back to Practice"), "cube.practise" };
  else if (!resumed && cube_solution_solves (status->state.solution))
    told.links[0] = (TriOffer){ _ ("Choose a Method…"), "cube.compare" };
  cube_narrate_proving (status, &told);
  return told;
}

static TriNarration
narrate_checkpoint (const CubeSolution *solution, guint position)
{
  const CubeStage stage =
    cube_solution_step (solution, cube_solution_step_of_move (solution, position - 1))->stage;

  return (TriNarration){
    /* Translators: %s is a stage, such as "Bottom cross". */
    .heading = g_strdup_printf (_ ("Done: %s"), cube_stage_name (solution->method, stage)),
    .sentence = g_strdup (cube_stage_goal (stage)),
    .aside = g_strdup (_ ("Tilt your cube to check, then hold it as before.")),
    .next = { _ ("Mine Matches"), "cube.next-move" },
    .links = { { _ ("My Cube Looks Different"), "cube.slip" } },
  };
}

static const char *
finish_words (const CubeSolution *solution)
{
  return cube_solution_solves (solution) ? _ ("Your cube is solved.")
                                         : _ ("Your cube now looks like this.");
}

static TriNarration
narrate_example_end (guint number)
{
  const CubeLesson *lesson = cube_lesson_get (number);

  return (TriNarration){
    .heading = g_strdup_printf (_ ("Done: %s"), cube_stage_name (lesson->method, lesson->stage)),
    .sentence = g_strdup (cube_stage_goal (lesson->stage)),
    .next = { _ ("Practise"), "cube.practise" },
    .links = { { _ ("Show the Cases"), "cube.lesson(0)" } },
  };
}

static TriNarration
narrate_finish (const CubeState *state)
{
  const TriOffer learn = { _ ("Learn to Solve It…"), "cube.course" };
  const TriOffer patterns = { _ ("Make a Pattern…"), "cube.patterns" };
  const char *pattern = pattern_made (state->solution);
  TriNarration told = {
    .heading =
      pattern != NULL ? g_strdup_printf (_ ("Done: %s"), pattern) : g_strdup (_ ("Finished")),
    .sentence = g_strdup (finish_words (state->solution)),
    .links = { { _ ("My Cube Looks Different"), "cube.slip" } },
  };

  if (cube_state_sets_up_practice (state))
    told.next = (TriOffer){ _ ("Practise"), "cube.practise" };
  else if (!cube_solution_solves (state->solution))
    told.next = (TriOffer){ _ ("Solve It Again"), "cube.to-solved" };
  else
    told.next = state->method == CUBE_METHOD_LAYERS ? learn : patterns;
  return told;
}

static char *
move_title (const CubeSolution *solution, const CubeStep *step, guint position)
{
  const guint n_left = solution->moves->len - position;

  /* The playback bar counts the moves made, so this counts the others. */
  if (cube_solution_is_plain (solution))
    return g_strdup_printf (ngettext ("%u move to go", "%u moves to go", n_left), n_left);

  char *formula = cube_step_formula_label (step);

  return formula != NULL ? formula : g_strdup (cube_stage_name (solution->method, step->stage));
}

/* A person's reason speaks of the cube before the step, and so stops being true with its first
 * move. */
static char *
move_aside (const CubeStatus *status, guint index)
{
  const CubeSolution *solution = status->state.solution;
  const CubeStep *step = cube_solution_step (solution, index);
  const gboolean is_stale = status->state.position > step->first_move &&
                            cube_method_get (solution->method)->is_human &&
                            step->reason.kind != CUBE_REASON_TAKE_BACK;

  if (is_stale && step->reason.formula != NULL)
    /* Translators: %s is a row of moves. */
    return g_strdup_printf (_ ("Keep going to the end of the formula, however the cube looks: %s"),
                            step->reason.formula->moves);
  if (is_stale || cube_solution_is_plain (solution))
    return cube_move_kind (cube_solution_moves (solution)[status->state.position]) ==
               CUBE_MOVE_ROTATION
             ? NULL
             : cube_hold_words (&status->names, &status->cube);
  return cube_step_words (&status->names, solution, index);
}

static TriNarration
narrate_move (const CubeStatus *status)
{
  const CubeSolution *solution = status->state.solution;
  const guint position = status->state.position;
  const guint index = cube_solution_step_of_move (solution, position);
  const TriOffer differs = { _ ("My Cube Looks Different"), "cube.slip" };
  const TriOffer cases = { _ ("Show the Cases"), "cube.lesson(0)" };

  return (TriNarration){
    .heading = move_title (solution, cube_solution_step (solution, index), position),
    .sentence =
      cube_move_words (&status->names, &status->cube, cube_solution_moves (solution)[position]),
    .aside = move_aside (status, index),
    .next = { _ ("Done, Next"), "cube.next-move" },
    .links = { cube_state_shows_example (&status->state) ? cases : differs,
               { _ ("Show Me"), "cube.replay" } },
  };
}

TriNarration
cube_narrate_following (const CubeStatus *status)
{
  const CubeState *state = &status->state;
  TriNarration told;

  if (state->position == state->solution->moves->len)
    told = cube_state_shows_example (state) ? narrate_example_end (state->lesson)
                                            : narrate_finish (state);
  else if (cube_state_is_at_checkpoint (state))
    told = narrate_checkpoint (state->solution, state->position);
  else
    told = state->pausing ? narrate_start (status) : narrate_move (status);
  told.shows_steps = TRUE;
  return told;
}

char *
cube_narrate_position (const CubeColourNames *names, const CubeSolution *solution, guint position)
{
  if (position == solution->moves->len)
    return g_strdup (finish_words (solution));

  const CubeStickers before = cube_solution_state (solution, position);
  const guint step = cube_solution_step_of_move (solution, position);
  g_autofree char *move =
    cube_move_words (names, &before, cube_solution_moves (solution)[position]);
  if (cube_solution_step (solution, step)->first_move != position)
    return g_steal_pointer (&move);

  g_autofree char *reason = cube_step_words (names, solution, step);
  return g_strjoin ("\n", reason, move, NULL);
}
