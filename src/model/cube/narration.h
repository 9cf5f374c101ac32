/* What the Cube page says at each moment. The caller frees each result. */
#pragma once

#include "model/cube/status.h"

/* What is so: the move just made, the fault, or how far the entry has come. */
char *cube_narrate_sentence (const CubeStatus *status);
/* What to do next. `guided` is whether faces are entered one by one. */
char *cube_narrate_prompt (const CubeStatus *status, gboolean guided);
/* For paper: the move that leads to the position, after the reason for a step that it begins. */
char *cube_narrate_position (const CubeColourNames *names, const CubeSolution *solution,
                             guint position);
/* "Bottom corners: Right-hand formula, 2 of 3" */
char *cube_narrate_step_title (const CubeSolution *solution, guint step);
/* "front face, row 1, column 3, red, cannot be right" */
char *cube_narrate_sticker (const CubeStatus *status, int sticker);
