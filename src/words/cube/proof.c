#include "words/cube/proof.h"

#include <glib/gi18n-lib.h>
#include <math.h>

char *
cube_gap_words (const CubeProof *proof)
{
  /* Translators: two numbers of moves. */
  return g_strdup_printf (_ ("No fewer than %1$u; best so far %2$u"), proof->at_least,
                          proof->best_length);
}

/* Upwards, and in fives from ten on, so that the figure holds still. */
static guint
round_up (double number)
{
  return (guint) (number > 10 ? 5 * ceil (number / 5) : ceil (number));
}

char *
cube_time_left_words (const CubeProof *proof)
{
  const double minutes = proof->seconds_left / 60;
  const guint n = round_up (minutes > 90 ? minutes / 60 : minutes);

  if (proof->seconds_left <= 0)
    return g_strdup (_ ("Working out how long this may take…"));
  if (minutes < 1)
    return g_strdup (_ ("Less than a minute to go."));
  return g_strdup_printf (
    minutes > 90
      ? g_dngettext (GETTEXT_PACKAGE,
                     "About %u hour to go, or much less if a shorter answer turns up.",
                     "About %u hours to go, or much less if a shorter answer turns up.", n)
      : g_dngettext (GETTEXT_PACKAGE,
                     "About %u minute to go, or less if a shorter answer turns up.",
                     "About %u minutes to go, or less if a shorter answer turns up.", n),
    n);
}

char *
cube_large_table_cost_words (guint64 size)
{
  g_autofree char *amount = g_format_size (size);

  return g_strdup_printf (
    /* Translators: %s is a size, such as "441.4 MB". */
    _ (
      "The large table takes %s of disk, and as much memory during a search. Building it keeps every core busy for up to a minute or so."),
    amount);
}
