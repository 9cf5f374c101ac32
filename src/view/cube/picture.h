/* From the model's status to what the painters draw. */
#pragma once

#include "model/cube/status.h"
#include "paint/cube/board.h"
#include "view/cube/preferences.h"

CubeBoard cube_picture_of_status (const CubeStatus *status, const CubePreferences *preferences);
/* After `position` moves of the solution, with the arrow of the next. */
CubeBoard cube_picture_of_position (const CubeSolution *solution, guint position,
                                    const CubePreferences *preferences);
