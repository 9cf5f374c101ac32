/* What the sentences for one step are made from. Private to the step-*.c files.
 *
 * A step may come from a document, so its parts need not agree with each other: the words may then
 * be wrong, but they take nothing on trust. */
#pragma once

#include "solver/cube/human/recognition.h"
#include "solver/cube/solution.h"
#include "words/cube/names.h"

typedef struct {
  const CubeColourNames *names;
  const CubeSolution *solution;
  const CubeStep *step;
  const CubeStep *next; /* NULL after the last */
  CubeStickers before;
  CubeStickers after;
  const char *bottom; /* the names of these centres' colours */
  const char *top;
} CubeStepScene;

/* The name of the colour of that centre, or of one of those stickers, before the step. */
const char *cube_step_centre_name (const CubeStepScene *scene, CubeFace face);
const char *cube_step_sticker_name (const CubeStepScene *scene, CubeStickerSet stickers);

/* The caller frees these. */
char *cube_step_piece_name (const CubeStepScene *scene, CubeStickerSet piece);
/* Takes the first sentence, and puts the second after it. */
char *cube_sentences_join (char *first, const char *second);

/* NULL for a step that the method does not make. */
char *cube_layers_step_words (const CubeStepScene *scene);
char *cube_cfop_step_words (const CubeStepScene *scene);
char *cube_search_step_words (const CubeStepScene *scene);
