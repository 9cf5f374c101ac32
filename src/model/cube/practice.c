#include "model/cube/practice.h"

#include <glib/gi18n-lib.h>

#include "words/cube/methods.h"
#include "words/cube/moves.h"
#include "words/cube/steps.h"

void
cube_practice_clear (CubePractice *practice)
{
  cube_solution_free (practice->plan);
  *practice = (CubePractice){ 0 };
}

/* A hint stays up until the step that it was given for is made. */
static gboolean
find_on_plan (CubePractice *practice, const CubeStickers *cube)
{
  const CubeSolution *plan = practice->plan;

  for (guint position = plan != NULL ? plan->moves->len : 0; position-- > 0;) {
    const CubeStickers planned = cube_solution_state (plan, position);

    if (cube_stickers_equal (&planned, cube)) {
      if (cube_solution_step_of_move (plan, position) !=
          cube_solution_step_of_move (plan, practice->position))
        practice->hint = CUBE_HINT_NONE;
      practice->position = position;
      return TRUE;
    }
  }
  return FALSE;
}

void
cube_practice_review (CubePractice *practice, guint lesson, const CubeStickers *cube)
{
  if (lesson != practice->lesson)
    cube_practice_clear (practice);
  practice->lesson = lesson;
  if (cube_lesson_is_done (lesson, cube)) {
    practice->verdict = CUBE_PRACTICE_DONE;
  } else if (find_on_plan (practice, cube)) {
    practice->verdict = CUBE_PRACTICE_ON_THE_WAY;
  } else if (cube_lesson_keeps_earlier_work (lesson, cube)) {
    cube_solution_free (practice->plan);
    *practice =
      (CubePractice){ lesson, CUBE_PRACTICE_ON_THE_WAY, cube_lesson_solve (lesson, cube) };
    /* Only a document in other colours can leave the method with nothing to do. */
    if (practice->plan->moves->len == 0)
      practice->verdict = CUBE_PRACTICE_DONE;
  } else {
    practice->verdict = CUBE_PRACTICE_ASTRAY;
  }
}

static TriNarration
narrate_hint (const CubePractice *practice, const CubeColourNames *names)
{
  const CubeSolution *plan = practice->plan;
  const guint position = practice->position, index = cube_solution_step_of_move (plan, position);
  const CubeStep *step = cube_solution_step (plan, index);
  const CubeMove *next = cube_solution_moves (plan) + position;
  const CubeStickers cube = cube_solution_state (plan, position);

  if (practice->hint == CUBE_HINT_CASE && position == step->first_move)
    return (TriNarration){ g_strdup (_ ("What to look for")), cube_step_words (names, plan, index),
                           .next = { _ ("Show the Moves"), "cube.hint" } };
  if (practice->hint == CUBE_HINT_CASE)
    return (TriNarration){ g_strdup (_ ("What to look for")),
                           g_strdup (_ ("You have begun the right moves. Keep going.")),
                           .next = { _ ("Show the Moves"), "cube.hint" } };
  return (TriNarration){ cube_moves_to_string (next, step->first_move + step->n_moves - position),
                         cube_move_words (names, &cube, *next),
                         .next = { _ ("Make This Move"), "cube.hint" } };
}

TriNarration
cube_narrate_practice (const CubePractice *practice, const CubeColourNames *names,
                       const char *set_up)
{
  const CubeLesson *lesson = cube_lesson_get (practice->lesson);
  const char *stage = cube_stage_name (lesson->method, lesson->stage);
  const TriOffer another = { _ ("Another Cube"), "cube.practise" };
  TriNarration told;

  if (practice->verdict == CUBE_PRACTICE_DONE) {
    told = (TriNarration){ g_strdup_printf (_ ("Done: %s"), stage),
                           g_strdup (cube_stage_goal (lesson->stage)), .next = another };
    if (practice->lesson < CUBE_N_LESSONS)
      told.links[0] = (TriOffer){ _ ("Next Lesson"), "cube.lesson(1)" };
    return told;
  }
  if (practice->verdict == CUBE_PRACTICE_ASTRAY)
    told = (TriNarration){
      g_strdup (_ ("Earlier work is out of place")),
      g_strdup (
        _ ("In the middle of a formula that is as it should be. Otherwise, undo your last turns.")),
      .next = { _ ("Undo"), "win.undo" }
    };
  else if (practice->hint != CUBE_HINT_NONE)
    told = narrate_hint (practice, names);
  else
    /* Translators: %s is a stage, such as "Bottom cross". */
    told = (TriNarration){ g_strdup_printf (_ ("Your turn: %s"), stage),
                           g_strdup_printf (_ ("Your goal: %s"), cube_stage_goal (lesson->stage)),
                           g_strdup (set_up),
                           { _ ("Hint"), "cube.hint" } };
  told.links[0] = (TriOffer){ _ ("Show the Cases"), "cube.lesson(0)" };
  told.links[1] = another;
  return told;
}
