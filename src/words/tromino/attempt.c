#include "words/tromino/attempt.h"

#include <glib/gi18n-lib.h>

#include "words/list.h"
#include "words/tromino/names.h"
#include "words/tromino/step.h"

#define LONGEST_LABEL 20

static char *
say_progress (const TrominoAttempt *attempt)
{
  int left = (int) tromino_board_tile_count (attempt->board) - attempt->tiles.count;

  if (attempt->tiles.count == 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                         "Cover every cell but the hole. It takes %d tile.",
                                         "Cover every cell but the hole. It takes %d tiles.", left),
                            left);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d tile to go.", "%d tiles to go.", left),
                          left);
}

char *
tromino_words_verdict (const TrominoAttempt *attempt, const TrominoReview *review)
{
  int stuck = tromino_area_count (&review->stuck);

  switch (review->verdict) {
  case TROMINO_VERDICT_COMPLETE:
    return g_strdup (_ ("Every cell but the hole is covered. Well done!"));
  case TROMINO_VERDICT_NO_TILING:
    return tromino_words_obstacle (attempt->board);
  case TROMINO_VERDICT_UNREACHABLE:
    return g_strdup (g_dngettext (
      GETTEXT_PACKAGE, "The rest can no longer be covered: no tile fits on the marked cell.",
      "The rest can no longer be covered: no tile fits on the marked cells.", stuck));
  case TROMINO_VERDICT_CUT_OFF:
    return g_strdup_printf (
      g_dngettext (
        GETTEXT_PACKAGE,
        "The rest can no longer be covered: the marked part has %d cell, which is not a multiple of 3.",
        "The rest can no longer be covered: the marked part has %d cells, which is not a multiple of 3.",
        stuck),
      stuck);
  case TROMINO_VERDICT_DEAD_END:
    return g_strdup (
      _ ("The rest can no longer be covered: every way of going on from here leaves a gap."));
  case TROMINO_VERDICT_OPEN:
    if (attempt->tiles.count > 0)
      return words_then (say_progress (attempt), g_strdup (_ ("The rest can still be covered.")));
    return say_progress (attempt);
  case TROMINO_VERDICT_UNKNOWN:
  default:
    return say_progress (attempt);
  }
}

char *
tromino_words_hint (const TrominoReview *review)
{
  if (review->hint == TROMINO_HINT_NONE)
    return NULL;

  g_autofree char *elbow = tromino_words_place (tromino_tile_cell (review->hint_tile, 0));
  const char *open = tromino_words_corner (review->hint_tile.open);

  if (review->hint == TROMINO_HINT_REMOVE)
    return g_strdup_printf (_ ("Take away the tile at %s. Without it, the rest can be covered."),
                            elbow);
  if (review->hint == TROMINO_HINT_TAKE_BACK)
    return g_strdup_printf (_ ("Take away the tile at %s. Others may have to go as well."), elbow);
  if (review->hint == TROMINO_HINT_CENTRE && review->hint_region.rows > 2) {
    g_autofree char *size =
      tromino_words_size (review->hint_region.rows, review->hint_region.columns);

    return g_strdup_printf (
      _ (
        /* Translators: %1$s is a size such as 8×8; %2$s a corner such as “top left”; %3$s a row
         * and column. */
        "Put a tile at the centre of the outlined %1$s square, open to the %2$s, with its bend at %3$s. Each quadrant then has one hole."),
      size, open, elbow);
  }
  return g_strdup_printf (
    /* Translators: %1$s is a row and column; %2$s a corner such as “top left”. */
    _ ("Put a tile with its bend at %1$s, open to the %2$s. The rest can then still be covered."),
    elbow, open);
}

char *
tromino_words_attempt_cell (const TrominoAttempt *attempt, TrominoCell cell)
{
  g_autofree char *place = tromino_words_place (cell);
  int index = tromino_attempt_find (attempt, cell);

  if (tromino_cell_equal (cell, attempt->board.hole))
    return g_strdup_printf (C_ ("tromino cell", "%s, the hole"), place);
  if (index < 0)
    return g_strdup_printf (C_ ("tromino cell", "%s, empty"), place);
  /* Translators: %1$s is a row and column; %2$d a tile number; %3$s a corner such as “top
   * left”. */
  return g_strdup_printf (C_ ("tromino cell", "%1$s, tile %2$d, open to the %3$s"), place,
                          index + 1, tromino_words_corner (attempt->tiles.items[index].open));
}

static char *
say_bad_tile (const TrominoCheck *check, const char *label)
{
  g_autofree char *place = tromino_words_place (check->fault);
  g_autofree char *name =
    g_utf8_substring (label, 0, MIN (g_utf8_strlen (label, -1), LONGEST_LABEL));

  if (check->fault_size == 1)
    /* Translators: a label, and a place such as "row 3, column 5". */
    return g_strdup_printf (_ ("“%1$s” stands only at %2$s, but a tile has three cells."), name,
                            place);
  if (check->fault_size == TROMINO_TILE_CELLS)
    return g_strdup_printf (
      /* Translators: %1$s is a label; %2$s a row and column. */
      _ ("The three cells labelled “%1$s” do not make an L. The first is at %2$s."), name, place);
  /* Translators: a number from 2 up, a label, and a place such as "row 3, column 5". */
  return g_strdup_printf (_ ("%1$d cells are labelled “%2$s”, and at %3$s they do not make an L."),
                          check->fault_size, name, place);
}

const char *
tromino_words_zeros (const TrominoCheck *check)
{
  if (check->zeros == TROMINO_ZEROS_TILE)
    return _ (
      "Three 0s were read as a tile, since the numbers run from 0 with none missing. If 0 means empty, that tile was never placed.");
  if (check->zeros == TROMINO_ZEROS_UNCOVERED)
    return _ ("Apart from the hole, 0 was read as a cell that no tile covers.");
  return NULL;
}

char *
tromino_words_finding (const TrominoCheck *check, const char *label)
{
  if (check->finding == TROMINO_FINDING_BAD_TILE)
    return say_bad_tile (check, label);
  if (check->finding == TROMINO_FINDING_UNFINISHED)
    return g_strdup (_ ("Every tile is an L, but some cells are not covered."));
  if (check->finding == TROMINO_FINDING_DIVIDE_AND_CONQUER)
    return g_strdup (
      _ ("L-shaped tiles cover every cell but the hole, just as divide and conquer places them."));
  if (tromino_board_order (check->board) < 0)
    return g_strdup (_ ("L-shaped tiles cover every cell but the hole."));
  return g_strdup (
    _ ("L-shaped tiles cover every cell but the hole, but not as divide and conquer places them."));
}

char *
tromino_words_nudge (const TrominoAttempt *attempt)
{
  if (tromino_board_order (attempt->board) > 1 && attempt->n_fixed == 0)
    return g_strdup (_ (
      "Start small. A 2×2 board with one hole is easy. Can you see smaller boards inside this one?"));
  return g_strdup (_ (
    "Count the cells, and start where there are the fewest choices: at a corner, or beside the hole."));
}
