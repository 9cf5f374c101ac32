/* The Cube page's GSettings, read as plain data. */
#pragma once

#include <gio/gio.h>

#include "present/cube/picture.h"

GSettings *cube_settings_new (void);
CubePreferences cube_settings_read (GSettings *settings);
void cube_settings_set_colour (GSettings *settings, CubeColour colour, PaintColour value);
void cube_settings_set_dimming (GSettings *settings, CubeMethodId method, gboolean dims);
gboolean cube_settings_get_learnt (GSettings *settings, guint lesson);
void cube_settings_set_learnt (GSettings *settings, guint lesson, gboolean learnt);
