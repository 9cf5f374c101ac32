/* Labels in a line of cube text, such as "Scramble:", "12." or "Front:". Private to io/cube. */
#pragma once

#include "solver/cube/stickers.h"

typedef struct {
  char faces[CUBE_N_FACES + 1]; /* the letters of those that are named: none, one or all six */
  gboolean before_moves;        /* FALSE if the label could be moves itself */
} CubeLabels;

/* The text with its labels turned into spaces, so that positions hold. The caller frees it. */
char *cube_labels_blank (const char *text, CubeLabels *labels);
/* Whether the letters are U, R, F, D, L and B, in any order. */
gboolean cube_labels_name_every_face (const char *faces);
/* The letter of the face that a word such as "Front" names, or 0. */
char cube_label_face (const char *word);
