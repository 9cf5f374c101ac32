/* What the forms of both puzzles look into JSON and lines with. Private to io. */
#pragma once

#include <json-glib/json-glib.h>

/* An array's elements or an object's members, in order; else NULL. The caller frees the list. */
GList *form_json_children (JsonNode *node);
/* Each gives NULL if there is no such member, or `node` is NULL or no object. */
JsonNode *form_json_member (JsonNode *node, const char *key);
const char *form_json_string (JsonNode *node, const char *key);

/* The whole match and its groups, which the caller frees; NULL also for no text, or 4 kB or more.
 * `pattern` is a string literal. */
GStrv form_match (const char *pattern, const char *text);
gboolean form_matches (const char *pattern, const char *text);
/* The first web link on a line that is no comment, or NULL. `start` is set to where it stands. */
GUri *form_find_link (const char *line, const char **start);
