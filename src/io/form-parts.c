#include "io/form-parts.h"

#define LONGEST_MATCHED 4096

GList *
form_json_children (JsonNode *node)
{
  if (node != NULL && JSON_NODE_HOLDS_ARRAY (node))
    return json_array_get_elements (json_node_get_array (node));
  if (node != NULL && JSON_NODE_HOLDS_OBJECT (node))
    return json_object_get_values (json_node_get_object (node));
  return NULL;
}

JsonNode *
form_json_member (JsonNode *node, const char *key)
{
  if (node == NULL || !JSON_NODE_HOLDS_OBJECT (node))
    return NULL;
  return json_object_get_member (json_node_get_object (node), key);
}

const char *
form_json_string (JsonNode *node, const char *key)
{
  JsonNode *member = form_json_member (node, key);

  return member != NULL && JSON_NODE_HOLDS_VALUE (member) ? json_node_get_string (member) : NULL;
}

/* The patterns are few and literal, and each is tried on many lines. */
static GRegex *
compile (const char *pattern)
{
  static GMutex lock;
  static GHashTable *compiled;

  g_mutex_lock (&lock);
  if (compiled == NULL)
    compiled = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (compiled, pattern))
    g_hash_table_insert (compiled, (gpointer) pattern, g_regex_new (pattern, 0, 0, NULL));

  GRegex *regex = g_hash_table_lookup (compiled, pattern);

  g_mutex_unlock (&lock);
  return regex;
}

GStrv
form_match (const char *pattern, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;

  if (text == NULL || strnlen (text, LONGEST_MATCHED) == LONGEST_MATCHED ||
      !g_utf8_validate (text, -1, NULL) || !g_regex_match (compile (pattern), text, 0, &match))
    return NULL;
  return g_match_info_fetch_all (match);
}

gboolean
form_matches (const char *pattern, const char *text)
{
  g_auto (GStrv) groups = form_match (pattern, text);

  return groups != NULL;
}

GUri *
form_find_link (const char *line, const char **start)
{
  const char *at = strstr (line, "http");

  if (at == NULL || (!g_str_has_prefix (at, "http://") && !g_str_has_prefix (at, "https://")) ||
      memchr (line, '#', at - line) != NULL || g_strstr_len (line, at - line, "//") != NULL)
    return NULL;

  gboolean is_bracketed = at > line && at[-1] == '(';
  g_autofree char *link = g_strndup (at, strcspn (at, is_bracketed ? " \t\"<>)" : " \t\"<>"));

  *start = at;
  return g_uri_parse (link, G_URI_FLAGS_ENCODED | G_URI_FLAGS_PARSE_RELAXED, NULL);
}
