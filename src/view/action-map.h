/* What the pages' action groups have in common. */
#pragma once

#include <gio/gio.h>

/* The targets of Left, Right, Up and Down, as steps right and down. */
#define TRI_ARROW_TARGETS "(-1,0) (1,0) (0,-1) (0,1)"

/* Adds an action without a parameter that calls `function (object)`. */
void tri_action_map_add_call (GActionMap *map, const char *name, GCallback function,
                              gpointer object);
/* Each adds an action for every name, up to a NULL. */
void tri_action_map_add_properties (GActionMap *map, gpointer object, const char *const *names);
void tri_action_map_add_settings (GActionMap *map, GSettings *settings, const char *const *keys);

void tri_action_map_set_enabled (GActionMap *map, const char *name, gboolean enabled);
/* Takes a floating state. */
void tri_action_map_set_state (GActionMap *map, const char *name, GVariant *state);
