#include "words/list.h"

#include <glib/gi18n-lib.h>

static char *
join (const char *const *items, gboolean alternatives)
{
  if (items[0] == NULL)
    return g_strdup ("");

  char *joined = g_strdup (items[0]);
  for (gsize i = 1; items[i] != NULL; i++) {
    g_autofree char *head = joined;

    if (items[i + 1] != NULL)
      joined = g_strdup_printf (C_ ("list", "%1$s, %2$s"), head, items[i]);
    else if (alternatives)
      /* Translators: %1$s is a list so far; %2$s its next item. */
      joined = g_strdup_printf (C_ ("list", "%1$s or %2$s"), head, items[i]);
    else
      /* Translators: %1$s is a list so far; %2$s its next item. */
      joined = g_strdup_printf (C_ ("list", "%1$s and %2$s"), head, items[i]);
  }
  return joined;
}

char *
words_list_and (const char *const *items)
{
  return join (items, FALSE);
}

char *
words_list_or (const char *const *items)
{
  return join (items, TRUE);
}

char *
words_then (char *first, char *second)
{
  if (first == NULL || second == NULL)
    return first != NULL ? first : second;

  char *both = g_strdup_printf (C_ ("two sentences", "%1$s %2$s"), first, second);
  g_free (first);
  g_free (second);
  return both;
}

char *
words_number (guint64 number)
{
  GString *digits = g_string_new (NULL);

  g_string_printf (digits, "%" G_GUINT64_FORMAT, number);
  for (gssize at = (gssize) digits->len - 3; at > 0; at -= 3)
    g_string_insert (digits, at, C_ ("thousands separator", ","));
  return g_string_free (digits, FALSE);
}
