#include "words/tromino/names.h"

#include <glib/gi18n-lib.h>

#include "words/list.h"

#define LARGEST_ORDER_IN_DIGITS 13

char *
tromino_words_power (int base, int exponent)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };

  g_return_val_if_fail (exponent >= 0 && exponent < 100, NULL);

  return g_strdup_printf ("%d%s%s", base, exponent >= 10 ? raised[exponent / 10] : "",
                          raised[exponent % 10]);
}

char *
tromino_words_tiles_formula (int order)
{
  g_autofree char *power = tromino_words_power (4, order);

  return g_strdup_printf ("(%s\u00a0−\u00a01)/3", power);
}

char *
tromino_words_tiles_at_depth (int depth)
{
  return depth < TROMINO_LARGEST_COUNTED_ORDER
           ? words_number (G_GUINT64_CONSTANT (1) << (2 * depth))
           : tromino_words_power (4, depth);
}

char *
tromino_words_size (int rows, int columns)
{
  int order = tromino_board_order ((TrominoBoard){ rows, columns });

  if (order <= LARGEST_ORDER_IN_DIGITS)
    return g_strdup_printf ("%d×%d", rows, columns);

  g_autofree char *side = tromino_words_power (2, order);
  return g_strdup_printf ("%s×%s", side, side);
}

char *
tromino_words_square (int order)
{
  return tromino_words_size (1 << order, 1 << order);
}

const char *
tromino_words_corner (TrominoCorner corner)
{
  static const char *const names[] = {
    [TROMINO_TOP_LEFT] = NC_ ("quadrant", "top left"),
    [TROMINO_TOP_RIGHT] = NC_ ("quadrant", "top right"),
    [TROMINO_BOTTOM_LEFT] = NC_ ("quadrant", "bottom left"),
    [TROMINO_BOTTOM_RIGHT] = NC_ ("quadrant", "bottom right"),
  };

  return g_dpgettext2 (GETTEXT_PACKAGE, "quadrant", names[corner]);
}

char *
tromino_words_place (TrominoCell cell)
{
  g_autofree char *row = words_number (cell.row + 1);
  g_autofree char *column = words_number (cell.column + 1);

  /* Translators: %1$s is a row number; %2$s a column number. */
  return g_strdup_printf (C_ ("tromino", "row %1$s, column %2$s"), row, column);
}

gulong
tromino_words_plural (guint64 count)
{
  /* No language's rule looks at more than the last six digits. */
  const guint64 million = 1000000;

  return count < million ? count : count % million + million;
}
