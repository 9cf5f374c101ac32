/* The "cube" actions: all that a button or a menu item of the Cube page can do. */
#pragma once

#include "model/cube/status.h"
#include "view/cube/preferences.h"
#include "view/tri-page.h"

/* For a page whose model is a TriCubeModel. The page must outlive its use of the group. */
GActionGroup *cube_actions_new (TriPage *page, GSettings *settings);
/* Enables those that make sense now. */
void cube_actions_update (GActionGroup *actions, const CubeStatus *status,
                          const CubePreferences *preferences);

/* An item for each pattern. The caller frees the menu. */
GMenuModel *cube_actions_pattern_menu (void);
