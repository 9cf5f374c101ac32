#include "model/cube/practice.h"

#include <glib/gi18n-lib.h>

#include "solver/cube/human/recognition.h"
#include "words/cube/methods.h"
#include "words/cube/moves.h"
#include "words/cube/steps.h"
#include "words/list.h"

void
cube_practice_clear (CubePractice *practice)
{
  cube_solution_free (practice->plan);
  *practice = (CubePractice){ 0 };
}

static const CubeStep *
step_at (const CubePractice *practice, guint position)
{
  return cube_solution_step (practice->plan, cube_solution_step_of_move (practice->plan, position));
}

/* A hint stays up until the step that it was given for is made. */
static gboolean
find_on_plan (CubePractice *practice, CubeState *state)
{
  for (guint position = practice->plan->moves->len; position-- > 0;) {
    const CubeStickers planned = cube_solution_state (practice->plan, position);

    if (cube_stickers_equal (&planned, &practice->cube)) {
      if (step_at (practice, position) != step_at (practice, state->plan_position))
        practice->hint = CUBE_HINT_NONE;
      state->plan_position = position;
      practice->next = cube_solution_moves (practice->plan)[position];
      return TRUE;
    }
  }
  return FALSE;
}

/* A half turn may be made as two quarter turns, either way. */
static gboolean
find_halfway (CubePractice *practice, guint position)
{
  CubeMove quarter = cube_solution_moves (practice->plan)[position];

  if (quarter.turns != 2)
    return FALSE;
  for (quarter.turns = 1; quarter.turns <= 3; quarter.turns += 2) {
    CubeStickers halfway = cube_solution_state (practice->plan, position);

    cube_move_apply (quarter, &halfway);
    if (cube_stickers_equal (&halfway, &practice->cube)) {
      practice->next = quarter;
      return TRUE;
    }
  }
  return FALSE;
}

static CubePracticeVerdict
judge (CubePractice *practice, CubeState *state)
{
  const CubeSolution *plan = practice->plan;

  if (cube_lesson_is_done (state->lesson, &practice->cube))
    return CUBE_PRACTICE_DONE;
  if (plan == NULL || !cube_stickers_equal (&plan->start, &state->plan_start))
    return CUBE_PRACTICE_PLANNING;
  if (plan->moves->len > 0) {
    state->plan_position = MIN (state->plan_position, plan->moves->len - 1);
    practice->is_halfway = find_halfway (practice, state->plan_position);
    if (practice->is_halfway || find_on_plan (practice, state))
      return CUBE_PRACTICE_ON_THE_WAY;
    if (!cube_lesson_keeps_earlier_work (state->lesson, &practice->cube))
      return CUBE_PRACTICE_ASTRAY;
  } else if (cube_stickers_equal (&plan->start, &practice->cube)) {
    /* Only a document in other colours can leave the method with nothing to do. */
    return CUBE_PRACTICE_DONE;
  }
  state->plan_start = practice->cube;
  state->plan_position = 0;
  practice->dropped_hint = practice->hint;
  practice->hint = CUBE_HINT_NONE;
  return CUBE_PRACTICE_PLANNING;
}

void
cube_practice_review (CubePractice *practice, CubeState *state)
{
  const CubeStickers cube = cube_state_cube (state);
  const CubeStickerSet placed = cube_lesson_placed (state->lesson, &cube);

  if (state->lesson != practice->lesson) {
    cube_practice_clear (practice);
    *practice = (CubePractice){ .lesson = state->lesson, .placed = placed };
  }

  /* Taking a wrong turn back brings its hint back. */
  const CubeHint regained =
    cube_stickers_equal (&cube, &practice->cube_before) ? practice->dropped_hint : CUBE_HINT_NONE;

  if (!cube_stickers_equal (&cube, &practice->cube)) {
    practice->placed_before = practice->placed;
    practice->cube_before = practice->cube;
    practice->dropped_hint = CUBE_HINT_NONE;
  }
  practice->placed = placed;
  practice->cube = cube;
  practice->verdict = judge (practice, state);
  practice->hint = MAX (practice->hint, regained);
}

CubeStickers
cube_practice_last_sound_cube (const CubePractice *practice, const CubeState *state)
{
  return cube_solution_state (practice->plan, step_at (practice, state->plan_position)->first_move);
}

static void
narrate_hint (TriNarration *told, const CubePractice *practice, guint position,
              const CubeColourNames *names)
{
  const CubeSolution *plan = practice->plan;
  const CubeStep *step = step_at (practice, position);
  const guint n_left = step->first_move + step->n_moves - position;

  if (practice->hint == CUBE_HINT_CASE) {
    told->sentence = position == step->first_move && !practice->is_halfway
                       ? cube_step_words (names, plan, cube_solution_step_of_move (plan, position))
                       : g_strdup (_ ("You have begun the right moves. Keep going."));
    told->next.label = _ ("Show the Moves");
    return;
  }

  g_autofree CubeMove *left =
    g_memdup2 (cube_solution_moves (plan) + position, n_left * sizeof *left);
  left[0] = practice->next;
  g_autofree char *moves = cube_moves_to_string (left, n_left);

  told->sentence = cube_move_words (names, &practice->cube, practice->next);
  /* Translators: %s is a row of moves. */
  told->aside = g_strdup_printf (_ ("The rest of this step, in letters: %s"), moves);
  if (practice->is_halfway)
    told->aside = words_then (g_strdup (_ ("You are halfway through the half turn.")), told->aside);
  told->next.label = _ ("Make This Move");
}

/* What the last turn did to the lesson's pieces, or NULL for nothing. */
static char *
news_words (const CubePractice *practice, const CubeColourNames *names)
{
  const CubeStickerSet lost = practice->placed_before & ~practice->placed;
  const CubeStickerSet changed = lost != 0 ? lost : practice->placed & ~practice->placed_before;
  const CubeStickers solved = cube_solved_by ("");

  if (changed == 0)
    return NULL;

  g_autofree char *piece = cube_piece_name (
    names, &solved, cube_sticker_piece (__builtin_ctzll (changed)), CUBE_COLOUR_WHITE);
  /* Translators: %s is a piece, such as "the white and green edge". */
  return g_strdup_printf (
    lost != 0 ? _ ("That turn took %s out of its place.") : _ ("Good: %s is in its place."), piece);
}

static void
narrate_progress (TriNarration *told, const CubePractice *practice, const CubeColourNames *names)
{
  const CubeStage stage = cube_lesson_get (practice->lesson)->stage;
  const int n_placed =
    cube_set_size (practice->placed) / (stage == CUBE_STAGE_FIRST_CORNERS ? 3 : 2);

  if (practice->dropped_hint != CUBE_HINT_NONE &&
      (practice->placed & ~practice->placed_before) == 0)
    told->sentence =
      g_strdup (_ ("That was not the hint’s move. Turn it back, or ask for a new hint."));
  else
    told->sentence = news_words (practice, names);
  if (told->sentence == NULL && stage == CUBE_STAGE_CROSS)
    told->sentence = g_strdup_printf (
      /* Translators: %s is a colour. */
      _ (
        "Your goal: a %s cross underneath, with each of its four edges matching the centre above it."),
      cube_colour_name (names, CUBE_COLOUR_WHITE));
  if (told->sentence == NULL)
    told->sentence = g_strdup_printf (_ ("Your goal: %s"), cube_stage_goal (stage));
  told->aside = g_strdup (_ ("Drag a layer of the cube to turn it."));
  if (stage <= CUBE_STAGE_MIDDLE_EDGES)
    told->aside = words_then (g_strdup_printf (_ ("%d of 4 in place."), n_placed), told->aside);
}

TriNarration
cube_narrate_practice (const CubePractice *practice, const CubeState *state,
                       const CubeColourNames *names)
{
  const CubeLesson *lesson = cube_lesson_get (practice->lesson);
  const char *stage = cube_stage_name (lesson->method, lesson->stage);
  TriNarration told;

  if (practice->verdict == CUBE_PRACTICE_DONE) {
    told = (TriNarration){ g_strdup_printf (_ ("Done: %s"), stage),
                           g_strdup (cube_stage_goal (lesson->stage)),
                           .next = { _ ("Another Cube"), "cube.practise" } };
    told.links[0] = practice->lesson < CUBE_N_LESSONS
                      ? (TriOffer){ _ ("Next Lesson"), "cube.lesson(1)" }
                      : (TriOffer){ _ ("All Lessons"), "cube.course" };
    return told;
  }

  told = (TriNarration){ g_strdup (stage), .next = { _ ("Hint"), "cube.hint" },
                         .links = { { _ ("Show the Cases"), "cube.lesson(0)" },
                                    { _ ("Set Up My Cube"), "cube.set-up" } } };
  if (practice->verdict == CUBE_PRACTICE_ASTRAY) {
    told.sentence = g_strdup (_ (
      "Pieces from an earlier stage have moved. If you are part way through a formula, finish it. If not, go back."));
    told.next.label = _ ("Go Back");
  } else if (practice->verdict == CUBE_PRACTICE_ON_THE_WAY && practice->hint != CUBE_HINT_NONE) {
    narrate_hint (&told, practice, state->plan_position, names);
  } else {
    narrate_progress (&told, practice, names);
  }
  return told;
}
