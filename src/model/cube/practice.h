/* Watches a learner turn the cube of a lesson, and has the hints for where they are. */
#pragma once

#include "model/cube/state.h"
#include "model/narration.h"
#include "solver/cube/human/course.h"
#include "words/cube/names.h"

typedef enum {
  CUBE_HINT_NONE,
  CUBE_HINT_CASE, /* what to look for */
  CUBE_HINT_MOVE,
} CubeHint;

typedef enum {
  CUBE_PRACTICE_PLANNING, /* the plan from the state's plan_start is wanted */
  CUBE_PRACTICE_ON_THE_WAY,
  CUBE_PRACTICE_ASTRAY, /* earlier work is undone, and not by a move of the plan */
  CUBE_PRACTICE_DONE,
} CubePracticeVerdict;

typedef struct {
  guint lesson;
  CubePracticeVerdict verdict;
  CubeSolution *plan; /* owned; the lesson's way on. It has moves when on the way or astray */
  CubeHint hint;
  CubeHint dropped_hint; /* the one that the last turn did not follow */
  CubeMove next;         /* on the way: the plan's move, or what is left of it */
  gboolean is_halfway;   /* through a half turn */

  CubeStickers cube, cube_before;
  CubeStickerSet placed, placed_before; /* by cube_lesson_placed(), now and a turn ago */
} CubePractice;

void cube_practice_clear (CubePractice *practice);
/* Looks at the solvable cube of a state with a lesson, and keeps the state's place on the plan. */
void cube_practice_review (CubePractice *practice, CubeState *state);
/* For a learner who is astray: the cube before the step at which they left the plan. */
CubeStickers cube_practice_last_sound_cube (const CubePractice *practice, const CubeState *state);
TriNarration cube_narrate_practice (const CubePractice *practice, const CubeState *state,
                                    const CubeColourNames *names);
