/* The actions "cube.…". */
#pragma once

#include "view/cube/preferences.h"
#include "view/cube/tri-cube-board.h"
#include "view/tri-page.h"

void cube_actions_install (TriPage *page, TriCubeBoard *board, GSettings *settings);
void cube_actions_update (TriPage *page, const CubePreferences *preferences);
