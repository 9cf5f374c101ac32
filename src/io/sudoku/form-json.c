/* JSON whose cells are objects, or whose keys change the meaning of its grids. Plain lists and
 * strings are left to the scanner. */
#include <glib/gi18n-lib.h>

#include "io/form-parts.h"
#include "io/sudoku/forms.h"

#define SMALLEST_SIDE 4

/* A number, also in a string, or -1. */
static gint64
number_of (JsonNode *node)
{
  guint64 number = 0;

  if (node == NULL || !JSON_NODE_HOLDS_VALUE (node))
    return -1;
  if (json_node_get_string (node) == NULL)
    return json_node_get_int (node);
  return g_ascii_string_to_unsigned (json_node_get_string (node), 10, 0, G_MAXINT, &number, NULL)
           ? (gint64) number
           : -1;
}

static guint
length_of (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node)
           ? json_array_get_length (json_node_get_array (node))
           : 0;
}

static JsonNode *
element_of (JsonNode *node, guint index)
{
  return index < length_of (node) ? json_array_get_element (json_node_get_array (node), index)
                                  : NULL;
}

static gboolean
is_true (JsonNode *node)
{
  return node != NULL && json_node_get_value_type (node) == G_TYPE_BOOLEAN &&
         json_node_get_boolean (node);
}

/* The cell at [row, column], from 0, or -1. */
static int
cell_of (JsonNode *pair)
{
  gint64 row = number_of (element_of (pair, 0));
  gint64 column = number_of (element_of (pair, 1));

  if (row < 0 || row >= SUDOKU_SIZE || column < 0 || column >= SUDOKU_SIZE)
    return -1;
  return sudoku_cell_at ((int) row, (int) column);
}

static int
box_of (int cell)
{
  return sudoku_row_of (cell) / 3 * 3 + sudoku_column_of (cell) / 3;
}

/* FALSE if its value is no digit. */
static gboolean
set_cell (SudokuRecord *record, int cell, JsonNode *object, gboolean is_given,
          const char *notes_key)
{
  JsonNode *notes = form_json_member (object, notes_key);
  JsonNode *value = form_json_member (object, "value");
  gint64 digit = value == NULL || JSON_NODE_HOLDS_NULL (value) ? 0 : number_of (value);

  if (cell < 0 || digit < 0 || digit > SUDOKU_SIZE)
    return FALSE;
  record->digits.cells[cell] = digit;
  record->givens.cells[cell] = is_given ? digit : 0;
  for (guint i = 0; i < length_of (notes); i++) {
    gint64 note = number_of (element_of (notes, i));

    if (note >= 1 && note <= SUDOKU_SIZE)
      record->notes[cell] |= sudoku_digit_bit ((int) note);
  }
  return TRUE;
}

static gboolean
read_gnome_save (FormReader *reader, JsonNode *node)
{
  JsonNode *cells = form_json_member (node, "cells");
  SudokuRecord record = { .notes = { 0 } };

  if (form_json_member (element_of (cells, 0), "position") == NULL ||
      form_json_member (element_of (cells, 0), "fixed") == NULL)
    return FALSE;
  for (guint i = 0; i < length_of (cells); i++) {
    JsonNode *cell = element_of (cells, i);

    if (!set_cell (&record, cell_of (form_json_member (cell, "position")), cell,
                   is_true (form_json_member (cell, "fixed")), "earmarks"))
      return sudoku_form_refuse_damaged (reader);
  }
  return sudoku_form_emit (reader, &record);
}

/* `game` may be NULL. Its notes are "row,column,digit;", with rows and columns from 0. */
static gboolean
read_libre_board (FormReader *reader, JsonNode *board, JsonNode *game)
{
  g_auto (GStrv) size = form_match ("(\\d+)x", form_json_string (board, "type"));
  const char *initial = form_json_string (board, "initialBoard");
  const char *current = form_json_string (game, "currentBoard");
  const char *notes = form_json_string (game, "notes");
  SudokuGrid givens;
  SudokuRecord record;

  if (sudoku_form_refuse_rule (reader, form_json_string (board, "type")))
    return TRUE;
  if (size != NULL && !g_str_equal (size[1], "9"))
    return sudoku_form_refuse_size (reader, g_ascii_strtoull (size[1], NULL, 10));
  if (!form_matches ("^[0-9.]{81}$", initial) || !sudoku_grid_from_line (&givens, initial))
    return sudoku_form_refuse_damaged (reader);
  sudoku_record_init (&record, &givens);
  for (int cell = 0; current != NULL && cell < SUDOKU_CELLS && current[cell] != '\0'; cell++)
    if (givens.cells[cell] == 0 && g_ascii_isdigit (current[cell]))
      record.digits.cells[cell] = current[cell] - '0';
  for (; notes != NULL && strspn (notes, "012345678") == 1 && notes[1] == ',' &&
         strspn (notes + 2, "012345678") == 1 && notes[3] == ',' &&
         strspn (notes + 4, "123456789") == 1 && notes[5] == ';';
       notes += strlen ("0,0,1;"))
    record.notes[sudoku_cell_at (notes[0] - '0', notes[2] - '0')] |=
      sudoku_digit_bit (notes[4] - '0');
  return sudoku_form_emit (reader, &record);
}

/* A LibreSudoku backup has its games in a list apart from their puzzles. */
static gboolean
read_libre_backup (FormReader *reader, JsonNode *node)
{
  JsonNode *boards = form_json_member (node, "boards");
  JsonNode *games = form_json_member (node, "savedGames");

  /* A game alone is what is left of a broken backup, and would pass for a puzzle. */
  if (form_json_member (node, "uid") != NULL && form_json_member (node, "currentBoard") != NULL)
    return sudoku_form_refuse_damaged (reader);
  if (form_json_member (element_of (boards, 0), "initialBoard") == NULL)
    return FALSE;

  g_autoptr (GHashTable) by_id = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < length_of (games); i++)
    g_hash_table_insert (
      by_id, GINT_TO_POINTER (number_of (form_json_member (element_of (games, i), "uid"))),
      element_of (games, i));
  for (guint i = 0; i < length_of (boards); i++) {
    gint64 id = number_of (form_json_member (element_of (boards, i), "uid"));

    read_libre_board (reader, element_of (boards, i),
                      g_hash_table_lookup (by_id, GINT_TO_POINTER (id)));
  }
  return TRUE;
}

/* SudokuPad keeps a title in a cage without cells. */
static gboolean
is_in_force (const char *key, JsonNode *value)
{
  if (!g_str_equal (key, "cages"))
    return is_true (value) || length_of (value) > 0;
  for (guint i = 0; i < length_of (value); i++)
    if (length_of (element_of (value, i)) > 0 ||
        length_of (form_json_member (element_of (value, i), "cells")) > 0)
      return TRUE;
  return FALSE;
}

/* A key that names a rule; in a setter's file, any key that is not known to be harmless. */
static gboolean
refuse_rules (FormReader *reader, JsonNode *node, gboolean is_from_setter)
{
  g_autoptr (GList) keys = json_object_get_members (json_node_get_object (node));

  for (const GList *key = keys; key != NULL; key = key->next) {
    JsonNode *value = form_json_member (node, key->data);

    if (form_matches ("^(type|variant)$", key->data) &&
        sudoku_form_refuse_rule (reader, form_json_string (node, key->data)))
      return TRUE;
    if (!is_in_force (key->data, value))
      continue;
    if (sudoku_form_refuse_rule (reader, key->data))
      return TRUE;
    if (is_from_setter &&
        !form_matches ("^(grid|cells|regions|solution|highlightConflicts|disabledlogic|"
                       "truecandidatesoptions)$",
                       key->data))
      return sudoku_form_refuse_own_rule (reader, key->data);
  }
  return FALSE;
}

static gboolean
has_own_regions (JsonNode *rows, JsonNode *regions)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    JsonNode *region = element_of (regions, cell / SUDOKU_SIZE);
    JsonNode *own = form_json_member (
      element_of (element_of (rows, sudoku_row_of (cell)), sudoku_column_of (cell)), "region");

    if ((own != NULL && number_of (own) != box_of (cell)) ||
        (region != NULL && box_of (MAX (cell_of (element_of (region, cell % SUDOKU_SIZE)), 0)) !=
                             box_of (MAX (cell_of (element_of (region, 0)), 0))))
      return TRUE;
  }
  return FALSE;
}

/* The setters' tools f-puzzles and SudokuPad: rows of objects. Where some are marked as given, the
 * other values are entries. */
static gboolean
read_setter (FormReader *reader, JsonNode *node)
{
  gboolean is_pad = form_json_member (node, "cellSize") || form_json_member (node, "regions");
  JsonNode *rows = form_json_member (node, is_pad ? "cells" : "grid");
  JsonNode *first = element_of (element_of (rows, 0), 0);
  SudokuRecord record = { .notes = { 0 } };

  if (first == NULL || !JSON_NODE_HOLDS_OBJECT (first) ||
      (!is_pad && form_json_member (node, "size") == NULL))
    return FALSE;
  if (length_of (rows) != SUDOKU_SIZE)
    return sudoku_form_refuse_size (reader, length_of (rows));
  if (has_own_regions (rows, form_json_member (node, "regions")))
    return sudoku_form_refuse_rule (reader, "jigsaw");
  if (refuse_rules (reader, node, TRUE))
    return TRUE;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    JsonNode *object =
      element_of (element_of (rows, sudoku_row_of (cell)), sudoku_column_of (cell));

    if (object == NULL ||
        !set_cell (&record, cell, object, is_true (form_json_member (object, "given")),
                   "centerPencilMarks"))
      return sudoku_form_refuse_damaged (reader);
  }
  if (sudoku_grid_count_filled (&record.givens) == 0)
    record.givens = record.digits;
  return sudoku_form_emit (reader, &record);
}

/* A small square of digits, none twice in a row as they would be in a tiling. */
static gboolean
is_small_grid (JsonNode *node)
{
  guint side = length_of (node);
  guint n_givens = 0;

  if (side < SMALLEST_SIDE || side >= SUDOKU_SIZE)
    return FALSE;
  for (guint row = 0; row < side; row++) {
    SudokuDigits seen = 0;

    for (guint column = 0; column < side; column++) {
      gint64 digit = number_of (element_of (element_of (node, row), column));

      if (length_of (element_of (node, row)) != side || digit < 0 || digit > side ||
          (digit > 0 && sudoku_digits_has (seen, (int) digit)))
        return FALSE;
      seen |= sudoku_digit_bit ((int) digit);
      n_givens += digit > 0;
    }
  }
  return n_givens > 0;
}

static guint
count_numbers (JsonNode *node)
{
  g_autoptr (GList) children = form_json_children (node);
  GType type = json_node_get_value_type (node);
  guint count = type == G_TYPE_INT64 || type == G_TYPE_DOUBLE;

  for (const GList *child = children; child != NULL; child = child->next)
    count += count_numbers (child->data);
  return count;
}

/* The scanner would take a cell's candidates, or its row and column, for further cells. */
static gboolean
has_unknown_cells (JsonNode *node)
{
  gboolean has_rows = length_of (node) == SUDOKU_SIZE;
  guint most = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    JsonNode *object =
      has_rows ? element_of (element_of (node, sudoku_row_of (cell)), sudoku_column_of (cell))
               : element_of (node, cell);

    if (form_json_member (object, "val") == NULL && form_json_member (object, "value") == NULL &&
        form_json_member (object, "digit") == NULL)
      return FALSE;
    most = MAX (most, count_numbers (object));
  }
  return most > 1;
}

gboolean
sudoku_form_read_json (FormReader *reader, JsonNode *node)
{
  if (is_small_grid (node))
    return sudoku_form_refuse_size (reader, length_of (node));
  if (has_unknown_cells (node))
    return form_refuse (
      reader, FORM_ERROR_UNSUPPORTED,
      _ (
        "Each cell is an object with several numbers, in a form that is not known. Give the 81 digits alone."));
  if (JSON_NODE_HOLDS_OBJECT (node) &&
      (read_gnome_save (reader, node) || read_libre_backup (reader, node) ||
       read_setter (reader, node) || refuse_rules (reader, node, FALSE)))
    return TRUE;

  g_autoptr (GList) children = form_json_children (node);
  const GList *unread = children;

  /* What stands beside a form may be a puzzle too, and goes to the scanner in its turn. */
  for (const GList *child = children; child != NULL; child = child->next) {
    guint place = form_count_emitted (reader);

    if (!sudoku_form_read_json (reader, child->data))
      continue;
    for (; unread != child; unread = unread->next)
      form_insert_json (reader, place++, unread->data);
    unread = child->next;
  }
  if (unread == children)
    return FALSE;
  for (; unread != NULL; unread = unread->next)
    form_insert_json (reader, form_count_emitted (reader), unread->data);
  return TRUE;
}
