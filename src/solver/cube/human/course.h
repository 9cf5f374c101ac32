/* The course: a lesson for each stage of `layers` and then of `cfop`, and cubes to practise them
 * on. Lessons count from 1. Their cubes have the usual colours, and begin with white. */
#pragma once

#include "solver/cube/method.h"

enum {
  CUBE_N_LAYERS_LESSONS = 7,
  CUBE_N_LESSONS = 11,
};

typedef struct {
  const char *id; /* never translated, and safe to store */
  CubeMethodId method;
  CubeStage stage;
} CubeLesson;

const CubeLesson *cube_lesson_get (guint lesson);
/* 0 if there is none. */
guint cube_lesson_from_id (const char *id);

/* The stickers that match their centres once the stage is done, with its first colour underneath.
 */
CubeStickerSet cube_stage_stickers (CubeStage stage);
/* These three take the cube held in any way. */
gboolean cube_lesson_is_done (guint lesson, const CubeStickers *cube);
gboolean cube_lesson_keeps_earlier_work (guint lesson, const CubeStickers *cube);
/* In a stage that places four pieces one by one, those that are home, as stickers of the cube that
 * no moves solve; in any other, none. */
CubeStickerSet cube_lesson_placed (guint lesson, const CubeStickers *cube);

/* The cube, yellow on top, that these moves solve. They are written into the program. */
CubeStickers cube_solved_by (const char *moves);
/* A random cube with just the earlier stages done. */
CubeStickers cube_lesson_deal (guint lesson, guint32 seed);
/* The steps for a solvable cube, by the lessons' own cases, up to the end of this one's stage. */
CubeSolution *cube_lesson_solve (guint lesson, const CubeStickers *cube);
