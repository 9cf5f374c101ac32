#include "words/cube/scan.h"

#include <glib/gi18n-lib.h>

#include "solver/cube/entry/check.h"
#include "words/list.h"

char *
cube_scan_refusal_words (const CubeScan *scan)
{
  switch (scan->verdict) {
  case CUBE_SCAN_READ:
    break;
  case CUBE_SCAN_GUESSED:
    return g_strdup (_ (
      "Too many colours are doubtful. Take the photos again in better light, or check the colours in the window."));
  case CUBE_SCAN_REPEATED_FACE:
    /* Translators: %1$d and %2$d are each a photo’s number. */
    return g_strdup_printf (_ ("Photos %1$d and %2$d seem to show the same face."),
                            scan->repeated[0] + 1, scan->repeated[1] + 1);
  case CUBE_SCAN_NO_FIT:
    return g_strdup (_ (
      "These colours fit no cube. Check that the photos show six different faces in even light, and that no layer was turned between them."));
  }
  return NULL;
}

static char *
mirrored_words (void)
{
  return g_strdup (_ (
    "The centres are the mirror image of the usual ones. If a front camera mirrored the photos, this is not your cube: take them again."));
}

char *
cube_scan_layout_words (const CubeScan *scan)
{
  const int n_turned = __builtin_popcount (scan->turned);

  if (scan->mirrored)
    return mirrored_words ();
  if (scan->reordered)
    return g_strdup (_ ("The photos were put in the order in which their pieces fit."));
  if (n_turned == 0)
    return NULL;
  return g_strdup_printf (ngettext ("%d photo was turned so that the pieces fit.",
                                    "%d photos were turned so that the pieces fit.", n_turned),
                          n_turned);
}

char *
cube_scan_doubt_words (const CubeScan *scan)
{
  if (scan->doubtful == 0)
    return NULL;

  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    if (scan->doubtful & CUBE_STICKER_BIT (sticker)) {
      const char name[] = { cube_face_letter (cube_sticker_face (sticker)),
                            (char) ('1' + sticker % CUBE_FACE_STICKERS), '\0' };

      g_strv_builder_add (builder, name);
    }

  g_auto (GStrv) names = g_strv_builder_end (builder);
  g_autofree char *list = words_list_and ((const char *const *) names);
  return g_strdup_printf (ngettext ("Check this doubtful sticker against the cube: %s.",
                                    "Check these doubtful stickers against the cube: %s.",
                                    g_strv_length (names)),
                          list);
}

char *
cube_scan_review_words (const CubeScan *scan)
{
  const int n_doubtful = __builtin_popcountll (scan->doubtful);

  if (n_doubtful > 0)
    return g_strdup_printf (
      ngettext (
        "%d sticker is doubtful and has a question mark. Select it and pick its colour.",
        "%d stickers are doubtful and have a question mark. Select each and pick its colour.",
        n_doubtful),
      n_doubtful);
  if (scan->mirrored)
    return mirrored_words ();
  if (!cube_is_solvable (&scan->stickers))
    return g_strdup (_ (
      "These colours show a cube with a piece flipped, twisted or swapped. If they are right, use them to see how to mend it."));
  return g_strdup (_ ("The colours fit a real cube. Compare them with yours, then use them."));
}
