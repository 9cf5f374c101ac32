#pragma once

#include "model/cube/status.h"
#include "model/narration.h"

TriNarration cube_narrate (const CubeStatus *status);

/* The caller frees what the rest return. */
/* For paper: the move that leads to the position, after the reason for a step that it begins. */
char *cube_narrate_position (const CubeColourNames *names, const CubeSolution *solution,
                             guint position);
/* "front face, row 1, column 3, red, cannot be right" */
char *cube_narrate_sticker (const CubeStatus *status, int sticker);
