#include "view/cube/preferences.h"

#include <gdk/gdk.h>
#include <math.h>

#include "config.h"
#include "solver/cube/human/course.h"

static guint32
pack (PaintColour colour)
{
  return (guint32) (lround (colour.red * 255) << 16 | lround (colour.green * 255) << 8 |
                    lround (colour.blue * 255));
}

GSettings *
cube_settings_new (void)
{
  return g_settings_new (APP_ID ".cube");
}

CubePreferences
cube_settings_read (GSettings *settings)
{
  g_autoptr (GVariant) colours = g_settings_get_value (settings, "colours");
  g_auto (GStrv) dimming = g_settings_get_strv (settings, "dimming-methods");
  g_autofree char *cross = g_settings_get_string (settings, "cross-colour");
  CubePreferences preferences = {
    .look = *cube_look_default (),
    .guided = g_settings_get_boolean (settings, "guided"),
    .net = g_settings_get_boolean (settings, "net"),
  };

  for (int method = 0; method < CUBE_N_METHODS; method++)
    preferences.dims[method] =
      g_strv_contains ((const char *const *) dimming, cube_method_get (method)->id);
  cube_look_colour_of_letter (cross, &preferences.cross_colour);
  preferences.look.letters = g_settings_get_boolean (settings, "letters");
  for (int colour = 0; colour < CUBE_N_COLOURS; colour++) {
    const char key[] = { cube_look_letter (colour), '\0' };
    const char *text;
    GdkRGBA own;

    if (g_variant_lookup (colours, key, "&s", &text) && gdk_rgba_parse (&own, text))
      preferences.look.colours[colour] = (PaintColour){ own.red, own.green, own.blue, 1 };
    preferences.rgb[colour] = pack (preferences.look.colours[colour]);
  }
  return preferences;
}

void
cube_settings_set_colour (GSettings *settings, CubeColour colour, PaintColour value)
{
  CubePreferences preferences = cube_settings_read (settings);
  GVariantBuilder colours;

  preferences.rgb[colour] = pack (value);
  g_variant_builder_init (&colours, G_VARIANT_TYPE ("a{ss}"));
  for (int i = 0; i < CUBE_N_COLOURS; i++) {
    g_autofree char *text = g_strdup_printf ("#%06x", preferences.rgb[i]);

    if (preferences.rgb[i] != pack (cube_look_default ()->colours[i]))
      g_variant_builder_add (&colours, "{ss}", (char[]){ cube_look_letter (i), '\0' }, text);
  }
  g_settings_set_value (settings, "colours", g_variant_builder_end (&colours));
}

void
cube_settings_set_dimming (GSettings *settings, CubeMethodId method, gboolean dims)
{
  CubePreferences preferences = cube_settings_read (settings);
  const char *ids[CUBE_N_METHODS + 1] = { NULL };
  int n_ids = 0;

  preferences.dims[method] = dims;
  for (int i = 0; i < CUBE_N_METHODS; i++)
    if (preferences.dims[i])
      ids[n_ids++] = cube_method_get (i)->id;
  g_settings_set_strv (settings, "dimming-methods", ids);
}

static const char *
lesson_id (guint lesson)
{
  return lesson == 0 ? "notation" : cube_lesson_get (lesson)->id;
}

gboolean
cube_settings_get_learnt (GSettings *settings, guint lesson)
{
  g_auto (GStrv) done = g_settings_get_strv (settings, "lessons-done");

  return g_strv_contains ((const char *const *) done, lesson_id (lesson));
}

void
cube_settings_set_learnt (GSettings *settings, guint lesson, gboolean learnt)
{
  const char *ids[CUBE_N_LESSONS + 2] = { NULL };
  int n_ids = 0;

  if (learnt == cube_settings_get_learnt (settings, lesson))
    return;
  for (guint i = 0; i <= CUBE_N_LESSONS; i++)
    if (i == lesson ? learnt : cube_settings_get_learnt (settings, i))
      ids[n_ids++] = lesson_id (i);
  g_settings_set_strv (settings, "lessons-done", ids);
}
