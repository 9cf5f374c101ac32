#pragma once

#include "model/cube/status.h"
#include "model/narration.h"

TriNarration cube_narrate (const CubeStatus *status);

/* "front face, row 1, column 3, red, marked as wrong". The caller frees it. */
char *cube_narrate_sticker (const CubeStatus *status, int sticker);
