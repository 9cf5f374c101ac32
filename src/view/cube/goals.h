/* The actions that lead a cube somewhere other than to solved: a pattern, another cube, or along
 * typed moves. */
#pragma once

#include "view/tri-page.h"

void cube_goals_add_actions (GActionMap *actions, TriPage *page);
void cube_goals_update (GActionMap *actions, gboolean is_solvable);
