/* From the model's status to what the painters draw. */
#pragma once

#include "model/cube/status.h"
#include "paint/cube/board.h"

typedef struct {
  CubeLook look;
  guint32 rgb[CUBE_N_COLOURS]; /* the look's colours as 0xRRGGBB */
  CubeColour cross_colour;
  gboolean guided;
  gboolean net; /* beside the cube that is being followed */
  gboolean dims[CUBE_N_METHODS];
} CubePreferences;

CubeBoard cube_picture_of_status (const CubeStatus *status, const CubePreferences *preferences);
/* After `position` moves of the solution, with the arrow of the next. */
CubeBoard cube_picture_of_position (const CubeSolution *solution, guint position,
                                    const CubePreferences *preferences);
