/* What the lessons of the course say. Each sentence holds if it is taken literally. */
#pragma once

#include "solver/cube/human/course.h"
#include "words/cube/names.h"

typedef struct {
  char *words;       /* what to look for, or the case's name */
  const char *moves; /* what to do then; static */
  CubeStickers cube; /* an example */
  CubeStickerSet pieces;
} CubeLessonCase;

/* The short lesson ahead of the first. Both are static. */
const char *cube_pieces_words (void);
const char *cube_notation_words (void);
/* How to go about a lesson's stage. The caller frees the result. */
char *cube_lesson_words (guint lesson, const CubeColourNames *names);
/* An array of CubeLessonCase, which the caller frees. */
GArray *cube_lesson_cases (guint lesson, const CubeColourNames *names);
