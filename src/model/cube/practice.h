/* Watches a learner turn the cube of a lesson, and has the hints for where they are. */
#pragma once

#include "model/narration.h"
#include "solver/cube/human/course.h"
#include "words/cube/names.h"

typedef enum {
  CUBE_HINT_NONE,
  CUBE_HINT_CASE, /* what to look for */
  CUBE_HINT_MOVE,
} CubeHint;

typedef enum {
  CUBE_PRACTICE_ON_THE_WAY,
  CUBE_PRACTICE_ASTRAY, /* earlier work is undone, and not by a move of the plan */
  CUBE_PRACTICE_DONE,
} CubePracticeVerdict;

typedef struct {
  guint lesson;
  CubePracticeVerdict verdict;
  CubeSolution *plan; /* owned; the method's way on. With `position`, valid while on the way */
  guint position;
  CubeHint hint;
} CubePractice;

void cube_practice_clear (CubePractice *practice);
/* Looks at the solvable cube anew. */
void cube_practice_review (CubePractice *practice, guint lesson, const CubeStickers *cube);
/* `set_up` says how to make a real cube look like this one, or is NULL. */
TriNarration cube_narrate_practice (const CubePractice *practice, const CubeColourNames *names,
                                    const char *set_up);
