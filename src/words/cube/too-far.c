#include "words/cube/too-far.h"

#include <glib/gi18n-lib.h>

static char *
too_long_words (const CubeOutcome *outcome, guint max_moves)
{
  guint length = outcome->best_length;

  if (outcome->at_least == length)
    return g_strdup_printf (
      /* Translators: %1$u is a count of moves; %2$u the limit. */
      g_dngettext (GETTEXT_PACKAGE, "The shortest solution has %1$u move, and the limit is %2$u.",
                   "The shortest solution has %1$u moves, and the limit is %2$u.", length),
      length, max_moves);
  return g_strdup_printf (
    /* Translators: %1$u is a count of moves; %2$u the limit. */
    g_dngettext (GETTEXT_PACKAGE, "This method takes %1$u move, and the limit is %2$u.",
                 "This method takes %1$u moves, and the limit is %2$u.", length),
    length, max_moves);
}

char *
cube_too_far_words (const CubeOutcome *outcome, const CubeSolveOptions *options)
{
  guint max_moves = options != NULL ? options->max_moves : 0;
  guint needed = outcome->at_least;

  if (outcome->best_length > 0 && (needed == 0 || needed == outcome->best_length))
    return too_long_words (outcome, max_moves);
  if (max_moves > 0 && needed > max_moves)
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "The search has proved that %u move is not enough.",
                   "The search has proved that %u moves are not enough.", max_moves),
      max_moves);
  if (outcome->best_length > 0)
    return g_strdup_printf (
      g_dngettext (
        GETTEXT_PACKAGE,
        /* Translators: %1$u and %2$u are each a count of moves. */
        "The time ran out. No solution has fewer than %1$u move; the best so far has %2$u.",
        "The time ran out. No solution has fewer than %1$u moves; the best so far has %2$u.",
        needed),
      needed, outcome->best_length);
  if (max_moves == 0 && needed > CUBE_BIDIRECTIONAL_REACH)
    return g_strdup_printf (
      g_dngettext (
        GETTEXT_PACKAGE,
        "The search has proved that this cube needs more than %u move, and it can look no further. Any other method will solve it.",
        "The search has proved that this cube needs more than %u moves, and it can look no further. Any other method will solve it.",
        needed - 1),
      needed - 1);
  return g_strdup_printf (
    g_dngettext (
      GETTEXT_PACKAGE,
      "The search reached its limit without an answer. It has proved that at least %u move is needed.",
      "The search reached its limit without an answer. It has proved that at least %u moves are needed.",
      needed),
    needed);
}
