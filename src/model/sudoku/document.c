#include "model/sudoku/document.h"

#include <string.h>

#define MAX_STEP 1000000
#define MAX_HINT_PRESSES 3
#define LAST_CLEAN "before-mistake-"
#define LIST_GAME "puzzle-%u-"
/* The session is written after every move, so of a long collection it keeps only so many
 * puzzles around the present one, and those that have been played. */
#define MAX_KEPT_PUZZLES 2000
#define KEPT_BEFORE_CURRENT 200

static const char *const mode_names[] = { "enter", "play", "explain", NULL };

/* The key for one of a game's grids of colours. */
static char *
name_colours (const char *prefix, int layer)
{
  return layer == 0 ? g_strconcat (prefix, "colours", NULL)
                    : g_strdup_printf ("%scolours-of-%d", prefix, layer);
}

static void
write_grid (GKeyFile *document, const char *group, const char *prefix, const char *name,
            const SudokuGrid *grid)
{
  g_autofree char *key = g_strconcat (prefix, name, NULL);
  char line[SUDOKU_CELLS + 1];

  sudoku_grid_to_line (grid, line);
  g_key_file_set_string (document, group, key, line);
}

/* As "r1c2:359;r4c4:17;", or no key at all for none. */
static void
write_notes (GKeyFile *document, const char *group, const char *prefix, const char *name,
             const SudokuDigits notes[SUDOKU_CELLS])
{
  g_autofree char *key = g_strconcat (prefix, name, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    SudokuDigits left = notes[cell];

    if (left == 0)
      continue;
    g_string_append_printf (text, "r%dc%d:", sudoku_row_of (cell) + 1, sudoku_column_of (cell) + 1);
    for (int digit; sudoku_digits_next (&left, &digit);)
      g_string_append_c (text, '0' + digit);
    g_string_append_c (text, ';');
  }
  if (text->len > 0)
    g_key_file_set_value (document, group, key, text->str);
}

static void
write_pencil_work (GKeyFile *document, const char *group, const char *prefix,
                   const SudokuGame *game)
{
  SudokuGrid entries = game->record.digits;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    entries.cells[cell] -= game->record.givens.cells[cell];
  write_grid (document, group, prefix, "entries", &entries);
  write_notes (document, group, prefix, "notes", game->record.notes);
  write_notes (document, group, prefix, "struck-notes", game->struck);
  write_notes (document, group, prefix, "swept-notes", game->swept);
  write_notes (document, group, prefix, "corner-notes", game->corners);
  for (int layer = 0; layer <= SUDOKU_SIZE; layer++) {
    g_autofree char *key = name_colours (prefix, layer);

    if (sudoku_grid_count_filled (&game->colours[layer]) > 0)
      write_grid (document, group, "", key, &game->colours[layer]);
  }
}

static void
write_tools (const SudokuOptions *options, GKeyFile *document, const char *group)
{
  SudokuGrid selected;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    selected.cells[cell] = (guint8) sudoku_cells_has (options->selection, cell);
  if (sudoku_cells_any (options->selection))
    write_grid (document, group, "", "selection", &selected);
  g_key_file_set_string (document, group, "tool", sudoku_tool_ids[options->tool]);
  g_key_file_set_boolean (document, group, "digit-first", options->digit_first);
  g_key_file_set_integer (document, group, "picked", options->picked);
  g_key_file_set_integer (document, group, "lit", options->lit);
  g_key_file_set_boolean (document, group, "lights-pairs", options->lights_pairs);
}

static void
write_game (GKeyFile *document, const char *group, const char *prefix, const SudokuSavedGame *saved)
{
  g_autofree char *last_clean = g_strconcat (prefix, LAST_CLEAN, NULL);
  g_autofree char *seconds = g_strconcat (prefix, "seconds", NULL);

  write_pencil_work (document, group, prefix, &saved->game);
  if (saved->has_last_clean)
    write_pencil_work (document, group, last_clean, &saved->last_clean);
  g_key_file_set_uint64 (document, group, seconds, saved->seconds);
}

static gboolean
is_begun (const SudokuSavedGame *saved)
{
  return sudoku_game_has_pencil_work (&saved->game) || saved->seconds > 0;
}

static int
compare_indices (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

/* The indices, in order. */
static GArray *
choose_kept (const SudokuPuzzleList *list, guint current)
{
  guint n = sudoku_puzzle_list_get_length (list);
  guint n_near = MIN (n, MAX_KEPT_PUZZLES);
  guint first = MIN (current - MIN (current, KEPT_BEFORE_CURRENT), n - n_near);
  GArray *kept = g_array_new (FALSE, FALSE, sizeof (guint));
  GHashTableIter games;

  for (guint index = first; index < first + n_near; index++)
    g_array_append_val (kept, index);
  g_hash_table_iter_init (&games, list->games);
  for (gpointer key, saved; g_hash_table_iter_next (&games, &key, &saved);) {
    guint index = GPOINTER_TO_UINT (key);

    if ((index < first || index >= first + n_near) && is_begun (saved))
      g_array_append_val (kept, index);
  }
  g_array_sort (kept, compare_indices);
  return kept;
}

static void
write_list (const SudokuPuzzleList *list, guint current, GKeyFile *document, const char *group)
{
  g_autoptr (GArray) kept = choose_kept (list, current);
  g_autofree int *numbers = g_new0 (int, kept->len);
  g_autoptr (GString) text = g_string_new (NULL);
  guint total = list->n_before + sudoku_puzzle_list_get_length (list) + list->n_after;

  for (guint i = 0; i < kept->len; i++) {
    guint index = g_array_index (kept, guint, i);
    const char *title = sudoku_collection_get_title (list->collection, index);
    SudokuSavedGame saved = sudoku_puzzle_list_get_game (list, index);
    char line[SUDOKU_CELLS + 1];

    numbers[i] = (int) sudoku_puzzle_list_get_number (list, index);
    sudoku_grid_to_line (&saved.game.record.givens, line);
    g_string_append (text, line);
    if (title != NULL)
      g_string_append_printf (text, " # %s", title);
    g_string_append_c (text, '\n');
    if (is_begun (&saved)) {
      g_autofree char *prefix = g_strdup_printf (LIST_GAME, i + 1);

      write_game (document, group, prefix, &saved);
    }
    if (index == current)
      g_key_file_set_uint64 (document, group, "collection-puzzle", i + 1);
  }
  g_key_file_set_uint64 (document, group, "collection-before", numbers[0] - 1);
  g_key_file_set_uint64 (document, group, "collection-after", total - kept->len - (numbers[0] - 1));
  if (numbers[kept->len - 1] - numbers[0] >= (int) kept->len)
    g_key_file_set_integer_list (document, group, "collection-numbers", numbers, kept->len);
  if (list->name != NULL)
    g_key_file_set_string (document, group, "collection-name", list->name);
  g_key_file_set_string (document, group, "collection", text->str);
}

void
sudoku_document_write (const SudokuState *state, GKeyFile *document, const char *group)
{
  const SudokuOptions *options = &state->options;
  g_auto (GStrv) off = sudoku_techniques_list_off (options->explained_with);
  SudokuSavedGame saved = sudoku_state_get_game (state);

  g_key_file_set_string (document, group, "mode", mode_names[state->mode]);
  write_grid (document, group, "", "givens", &state->game.record.givens);
  write_game (document, group, "", &saved);
  g_key_file_set_integer (document, group, "row", sudoku_row_of (state->cursor) + 1);
  g_key_file_set_integer (document, group, "column", sudoku_column_of (state->cursor) + 1);
  g_key_file_set_boolean (document, group, "paused", options->paused);
  g_key_file_set_boolean (document, group, "notes-mode", options->notes_mode);
  write_tools (options, document, group);
  g_key_file_set_uint64 (document, group, "hint-stage", options->hint_presses);
  if (options->goal != SUDOKU_NO_GOAL)
    g_key_file_set_string (document, group, "practising", sudoku_technique_id (options->goal));
  if (state->place.step == SUDOKU_PLACE_END)
    g_key_file_set_string (document, group, "step", "end");
  else
    g_key_file_set_uint64 (document, group, "step", state->place.step);
  g_key_file_set_uint64 (document, group, "link", state->place.link);
  g_key_file_set_boolean (document, group, "by-eye", options->by_eye);
  g_key_file_set_boolean (document, group, "link-by-link", options->by_link);
  g_key_file_set_string_list (document, group, "techniques-off", (const char *const *) off,
                              g_strv_length (off));
  sudoku_watching_write (&options->watching, document, group);
  if (sudoku_state_is_in_list (state))
    write_list (state->list, state->list_index, document, group);
}

void
sudoku_document_write_other_list (const SudokuState *state, GKeyFile *document, const char *group)
{
  if (state->list != NULL && !sudoku_state_is_in_list (state))
    write_list (state->list, state->list_index, document, group);
}

/* Whether the key is there. */
static gboolean
read_grid (KeyReader *keys, const char *key, SudokuGrid *grid)
{
  g_autofree char *line = key_reader_text (keys, key);

  if (line != NULL && (strlen (line) != SUDOKU_CELLS || !sudoku_grid_from_line (grid, line)))
    key_reader_refuse (keys, key);
  return line != NULL;
}

static void
read_notes (KeyReader *keys, const char *prefix, const char *name, SudokuDigits notes[SUDOKU_CELLS])
{
  g_autofree char *key = g_strconcat (prefix, name, NULL);
  g_autofree char *text = key_reader_text (keys, key);

  if (text == NULL)
    return;

  g_auto (GStrv) items = g_strsplit (text, ";", SUDOKU_CELLS + 1);
  g_autoptr (GRegex) form =
    g_regex_new ("^(r[1-9]c[1-9]:[1-9]+)?$", G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0, NULL);

  for (char **item = items; *item != NULL; item++) {
    if (!g_regex_match (form, *item, 0, NULL)) {
      key_reader_refuse (keys, key);
    } else if (**item != '\0') {
      int cell = sudoku_cell_at ((*item)[1] - '1', (*item)[3] - '1');

      for (const char *digit = strchr (*item, ':') + 1; *digit != '\0'; digit++)
        notes[cell] |= sudoku_digit_bit (*digit - '0');
    }
  }
}

/* Whether there is a key for the entries. */
static gboolean
read_pencil_work (KeyReader *keys, const char *prefix, const SudokuGrid *givens, SudokuGame *game)
{
  g_autofree char *entries_key = g_strconcat (prefix, "entries", NULL);
  g_autofree char *notes_key = g_strconcat (prefix, "notes", NULL);
  SudokuGrid entries = { { 0 } };
  gboolean found = read_grid (keys, entries_key, &entries);

  read_notes (keys, prefix, "notes", game->record.notes);
  read_notes (keys, prefix, "struck-notes", game->struck);
  read_notes (keys, prefix, "swept-notes", game->swept);
  read_notes (keys, prefix, "corner-notes", game->corners);
  for (int layer = 0; layer <= SUDOKU_SIZE; layer++) {
    g_autofree char *key = name_colours (prefix, layer);

    if (read_grid (keys, key, &game->colours[layer]) &&
        memchr (game->colours[layer].cells, SUDOKU_N_COLOURS + 1, SUDOKU_CELLS) != NULL)
      key_reader_refuse (keys, key);
  }

  game->record.givens = *givens;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (givens->cells[cell] != 0 && entries.cells[cell] != 0)
      key_reader_refuse (keys, entries_key);
    game->record.digits.cells[cell] = MAX (givens->cells[cell], entries.cells[cell]);
    if (game->record.digits.cells[cell] != 0 && game->record.notes[cell] != 0)
      key_reader_refuse (keys, notes_key);
  }
  return found;
}

static void
read_game (KeyReader *keys, const char *prefix, const SudokuGrid *givens, SudokuSavedGame *saved)
{
  g_autofree char *last_clean = g_strconcat (prefix, LAST_CLEAN, NULL);
  g_autofree char *seconds = g_strconcat (prefix, "seconds", NULL);

  *saved =
    (SudokuSavedGame){ .seconds = (guint) key_reader_number (keys, seconds, 0, G_MAXINT, 0) };
  read_pencil_work (keys, prefix, givens, &saved->game);
  saved->has_last_clean = read_pencil_work (keys, last_clean, givens, &saved->last_clean);
  if (!saved->has_last_clean)
    saved->last_clean = (SudokuGame){ .struck = { 0 } };
}

/* They rise, and lie within the file. */
static void
read_numbers (KeyReader *keys, SudokuPuzzleList *list)
{
  g_auto (GStrv) texts = key_reader_list (keys, "collection-numbers");
  guint length = sudoku_puzzle_list_get_length (list);
  guint64 number = 0;

  if (texts == NULL)
    return;
  list->numbers = g_array_new (FALSE, FALSE, sizeof (guint));
  for (GStrv text = texts;
       *text != NULL &&
       g_ascii_string_to_unsigned (*text, 10, number + 1, G_MAXUINT, &number, NULL) &&
       number <= list->n_before + length + list->n_after;
       text++)
    g_array_append_vals (list->numbers, &(guint){ (guint) number }, 1);
  if (list->numbers->len != length)
    key_reader_refuse (keys, "collection-numbers");
}

static void
read_list (KeyReader *keys, SudokuState *state)
{
  g_autofree char *text = key_reader_text (keys, "collection");

  if (text == NULL)
    return;

  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (SudokuCollection) collection = sudoku_collection_read_bytes (bytes, NULL, NULL);

  if (collection == NULL) {
    key_reader_refuse (keys, "collection");
    return;
  }

  SudokuPuzzleList *list = state->list = sudoku_puzzle_list_new (collection);
  guint length = sudoku_puzzle_list_get_length (list);
  guint64 number = key_reader_required_number (keys, "collection-puzzle", 1, G_MAXUINT);

  state->list_index = (guint) MIN (number, length) - 1;
  list->n_before =
    (guint) key_reader_number (keys, "collection-before", 0, SUDOKU_COLLECTION_MAX_PUZZLES, 0);
  list->n_after =
    (guint) key_reader_number (keys, "collection-after", 0, SUDOKU_COLLECTION_MAX_PUZZLES, 0);
  list->name = key_reader_text (keys, "collection-name");
  read_numbers (keys, list);
  for (guint i = 0; i < length; i++) {
    g_autofree char *prefix = g_strdup_printf (LIST_GAME, i + 1);
    g_autofree char *entries = g_strconcat (prefix, "entries", NULL);
    SudokuSavedGame saved;
    SudokuRecord record;

    if (!key_reader_has (keys, entries))
      continue;
    sudoku_collection_get (collection, i, &record);
    read_game (keys, prefix, &record.givens, &saved);
    sudoku_puzzle_list_set_game (list, i, &saved);
  }
}

static void
read_tools (KeyReader *keys, SudokuOptions *options)
{
  SudokuGrid selected = { { 0 } };

  read_grid (keys, "selection", &selected);
  options->selection = SUDOKU_NO_CELLS;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (selected.cells[cell] != 0)
      sudoku_cells_add (&options->selection, cell);
  options->tool = key_reader_choice (keys, "tool", sudoku_tool_ids, SUDOKU_TOOL_DIGIT);
  options->digit_first = key_reader_flag (keys, "digit-first", FALSE);
  options->picked = (int) key_reader_number (keys, "picked", 0, SUDOKU_SIZE, 0);
  options->lit = (int) key_reader_number (keys, "lit", 0, SUDOKU_SIZE, 0);
  options->lights_pairs = key_reader_flag (keys, "lights-pairs", FALSE);
}

static void
read_options (KeyReader *keys, SudokuMode mode, SudokuOptions *options)
{
  g_autofree char *goal = key_reader_text (keys, "practising");
  g_auto (GStrv) off = key_reader_list (keys, "techniques-off");
  gboolean paused = key_reader_flag (keys, "paused", FALSE);
  guint presses = (guint) key_reader_number (keys, "hint-stage", 0, MAX_HINT_PRESSES, 0);

  options->notes_mode = key_reader_flag (keys, "notes-mode", FALSE);
  options->by_eye = key_reader_flag (keys, "by-eye", TRUE);
  options->by_link = key_reader_flag (keys, "link-by-link", FALSE);
  if (goal == NULL || !sudoku_technique_from_id (goal, &options->goal))
    options->goal = SUDOKU_NO_GOAL;
  if (mode == SUDOKU_MODE_EXPLAIN) {
    options->explained_with = sudoku_techniques_without ((const char *const *) off);
    options->watching = sudoku_watching_read (keys);
  }
  if (mode == SUDOKU_MODE_PLAY) {
    options->paused = paused;
    options->hint_presses = presses;
  }
}

SudokuState
sudoku_document_read (KeyReader *keys, const SudokuState *before)
{
  SudokuState state = { .options = before->options };
  g_autofree char *step = key_reader_text (keys, "step");
  SudokuGrid givens = { { 0 } };
  SudokuSavedGame saved;

  if (!read_grid (keys, "givens", &givens))
    key_reader_refuse (keys, "givens");
  read_game (keys, "", &givens, &saved);
  sudoku_state_set_game (&state, &saved);
  state.options.typing_mode =
    sudoku_game_has_pencil_work (&state.game) ? SUDOKU_MODE_PLAY : SUDOKU_MODE_ENTER;
  sudoku_state_settle (&state, key_reader_choice (keys, "mode", mode_names, SUDOKU_MODE_ENTER));
  state.options.started = FALSE;
  state.cursor = sudoku_cell_at ((int) key_reader_number (keys, "row", 1, SUDOKU_SIZE, 1) - 1,
                                 (int) key_reader_number (keys, "column", 1, SUDOKU_SIZE, 1) - 1);
  state.place.step = g_strcmp0 (step, "end") == 0
                       ? SUDOKU_PLACE_END
                       : (guint) key_reader_number (keys, "step", 0, MAX_STEP, 0);
  state.place.link = (guint) key_reader_number (keys, "link", 0, MAX_STEP, 0);
  read_tools (keys, &state.options);
  read_options (keys, state.mode, &state.options);
  read_list (keys, &state);
  return state;
}
