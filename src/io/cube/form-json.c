/* Wherever in the JSON they stand: six faces under their names, 54 stickers in lists, and strings
 * that are cubes. TNoodle's and csTimer's files need no more. */
#include "io/cube/forms.h"
#include "io/cube/row.h"
#include "io/form-parts.h"
#include "solver/cube/entry/check.h"

#define LONGEST_STICKER 6 /* "orange" */

/* In the order of the faces that they have on the usual cube. */
static const char *const colour_names[] = { "white", "red", "green", "yellow", "orange", "blue" };

/* FALSE if the value holds anything but stickers, or rows or faces of them. */
static gboolean
append_stickers (GString *text, JsonNode *node)
{
  g_autoptr (GList) children = JSON_NODE_HOLDS_ARRAY (node) ? form_json_children (node) : NULL;

  for (const GList *child = children; child != NULL; child = child->next)
    if (text->len > (gsize) CUBE_N_STICKERS * (LONGEST_STICKER + 2) ||
        !append_stickers (text, child->data))
      return FALSE;
  if (!JSON_NODE_HOLDS_VALUE (node))
    return children != NULL;
  if (json_node_get_value_type (node) == G_TYPE_INT64)
    g_string_append_printf (text, " %" G_GINT64_FORMAT, json_node_get_int (node));
  else if (form_matches ("^ *\\w{1,9} *$", json_node_get_string (node)))
    g_string_append_printf (text, " %s", json_node_get_string (node));
  else
    return FALSE;
  return TRUE;
}

static gboolean
is_stickers (const char *text)
{
  g_autoptr (CubeRow) row = cube_row_new (text, 0);

  return cube_row_is_stickers (row);
}

static gboolean
is_solvable (const char *text)
{
  g_autoptr (CubeRow) row = cube_row_new (text, 0);
  g_auto (CubeReading) reading = { 0 };

  return cube_row_read (row, &reading, NULL) && cube_is_solvable (&reading.cube);
}

/* A colour stands for its face on the usual cube, unless only the order as written makes sense. */
static gboolean
read_faces (FormReader *reader, JsonObject *object)
{
  g_autoptr (GList) keys = json_object_get_members (object);
  g_autoptr (GString) labelled = g_string_new (NULL);
  g_autoptr (GString) in_order = g_string_new (NULL);
  guint n_faces = 0, n_colours = 0;

  for (const GList *key = keys; key != NULL; key = key->next) {
    g_autoptr (GString) stickers = g_string_new (NULL);
    char letter = cube_label_face (key->data);

    if (!append_stickers (stickers, json_object_get_member (object, key->data)))
      continue;
    for (int face = 0; face < CUBE_N_FACES; face++)
      if (g_ascii_strcasecmp (key->data, colour_names[face]) == 0) {
        letter = cube_face_letter (face);
        n_colours++;
      }
    if (letter != 0) {
      g_string_append_printf (labelled, " %c:%s", letter, stickers->str);
      g_string_append (in_order, stickers->str);
      n_faces++;
    }
  }
  if (n_faces != CUBE_N_FACES || !is_stickers (in_order->str))
    return FALSE;
  return form_emit (reader,
                    n_colours > 0 && !is_solvable (labelled->str) ? in_order->str : labelled->str);
}

static gboolean
read_string (FormReader *reader, const char *text, const char *key)
{
  g_autoptr (CubeRow) row = cube_row_new (text, 0);
  gboolean is_cube = form_matches ("(?i)scrambles?$", key) ||
                     cube_symbols_are_balanced (&row->symbols) ||
                     (strchr (text, ' ') != NULL && cube_row_is_mostly_moves (row) &&
                      !form_matches ("(?i)name|title|comment|group", key));

  return is_cube && *text != '\0' && form_emit (reader, text);
}

/* `key` is that of the nearest member around the node, or NULL. */
static gboolean
read_node (FormReader *reader, JsonNode *node, const char *key)
{
  g_autoptr (GString) stickers = g_string_new (NULL);
  g_autoptr (GList) children = form_json_children (node);
  gboolean found = FALSE;

  if (JSON_NODE_HOLDS_VALUE (node))
    return json_node_get_string (node) != NULL &&
           read_string (reader, json_node_get_string (node), key);
  if (!JSON_NODE_HOLDS_OBJECT (node)) {
    if (append_stickers (stickers, node) && is_stickers (stickers->str))
      return form_emit (reader, stickers->str);
    for (const GList *child = children; child != NULL; child = child->next)
      found |= read_node (reader, child->data, key);
    return found;
  }

  g_autoptr (GList) keys = json_object_get_members (json_node_get_object (node));
  const char *event = form_json_string (node, form_json_member (node, "rounds") ? "id" : "event");

  if (form_matches ("^(222|[4-7]{3}\\w*|minx|pyram|skewb|sq1|clock)$", event))
    return cube_form_refuse_puzzle (reader, event);
  if (read_faces (reader, json_node_get_object (node)))
    return TRUE;
  for (const GList *each = keys; each != NULL; each = each->next)
    if (!found || !form_matches ("(?i)^solution", each->data))
      found |= read_node (reader, form_json_member (node, each->data), each->data);
  return found;
}

gboolean
cube_form_read_json (FormReader *reader, JsonNode *root)
{
  return read_node (reader, root, NULL);
}
