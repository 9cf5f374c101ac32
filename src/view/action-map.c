#include "view/action-map.h"

void
tri_action_map_add_call (GActionMap *map, const char *name, GCallback function, gpointer object)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);

  g_signal_connect_swapped (action, "activate", function, object);
  g_action_map_add_action (map, G_ACTION (action));
}

void
tri_action_map_add_properties (GActionMap *map, gpointer object, const char *const *names)
{
  for (; *names != NULL; names++) {
    g_autoptr (GPropertyAction) action = g_property_action_new (*names, object, *names);

    g_action_map_add_action (map, G_ACTION (action));
  }
}

void
tri_action_map_add_settings (GActionMap *map, GSettings *settings, const char *const *keys)
{
  for (; *keys != NULL; keys++) {
    g_autoptr (GAction) action = g_settings_create_action (settings, *keys);

    g_action_map_add_action (map, action);
  }
}

void
tri_action_map_set_enabled (GActionMap *map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}

void
tri_action_map_set_state (GActionMap *map, const char *name, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), state);
}
