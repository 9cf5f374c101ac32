#include "words/cube/comparison.h"

#include <glib/gi18n-lib.h>

#include "words/cube/methods.h"
#include "words/list.h"

char *
cube_length_words (guint n_moves)
{
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u move", "%u moves", n_moves), n_moves);
}

char *
cube_length_range_words (guint least, guint most)
{
  return g_strdup_printf (
    /* Translators: the least and the most moves that the shortest solution can have. */
    g_dngettext (GETTEXT_PACKAGE, "%1$u to %2$u move", "%1$u to %2$u moves", most), least, most);
}

static char *
duration_words (double seconds)
{
  if (seconds >= 0.9995)
    return g_strdup_printf (C_ ("duration", "%.1f s"), seconds);
  if (seconds >= 0.00995)
    return g_strdup_printf (C_ ("duration", "%.0f ms"), seconds * 1000);
  return g_strdup_printf (C_ ("duration", "%.1f ms"), MAX (seconds * 1000, 0.1));
}

char *
cube_effort_words (guint64 positions, double seconds)
{
  g_autofree char *number = words_number (positions);
  g_autofree char *duration = duration_words (seconds);

  /* Translators: %1$s is a count; %2$s a duration. */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%1$s position searched in %2$s",
                                       "%1$s positions searched in %2$s", positions),
                          number, duration);
}

char *
cube_stage_lengths_words (const CubeSolution *solution)
{
  const CubeMethod *method = cube_method_get (solution->method);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < method->n_stages; i++) {
    guint length = cube_solution_stage_length (solution, method->stages[i]);

    if (length == 0)
      continue;

    g_autoptr (GString) part = g_string_new (NULL);
    g_string_printf (part, "%s %u", cube_stage_name (solution->method, method->stages[i]), length);
    /* No-break spaces keep a stage on one line. */
    g_string_replace (part, " ", "\u00a0", 0);
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\u00a0 ·  " : "", part->str);
  }
  return g_string_free (text, FALSE);
}
