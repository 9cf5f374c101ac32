/* The state as the keys of a document. */
#include "model/sudoku/state.h"

#include <string.h>

#include "io/document.h"

#define MAX_STEP 1000000
#define MAX_HINT_STAGE 3
#define LAST_CLEAN "before-mistake-"

/* A group being read. After the first bad key the rest are passed over. */
typedef struct {
  GKeyFile *document;
  const char *group;
  GError *error;
} Source;

static void
save_grid (GKeyFile *document, const char *group, const char *prefix, const char *name,
           const SudokuGrid *grid)
{
  g_autofree char *key = g_strconcat (prefix, name, NULL);
  char line[SUDOKU_CELLS + 1];

  sudoku_grid_to_line (grid, line);
  g_key_file_set_string (document, group, key, line);
}

/* As "r1c2:359;r4c4:17;", or no key at all for none. */
static void
save_notes (GKeyFile *document, const char *group, const char *prefix, const char *name,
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
save_pencil_work (GKeyFile *document, const char *group, const char *prefix, const SudokuGame *game)
{
  SudokuGrid entries = game->record.digits;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    entries.cells[cell] -= game->record.givens.cells[cell];
  save_grid (document, group, prefix, "entries", &entries);
  save_notes (document, group, prefix, "notes", game->record.notes);
  save_notes (document, group, prefix, "struck-notes", game->struck);
  save_notes (document, group, prefix, "swept-notes", game->swept);
}

void
sudoku_state_save (const SudokuState *state, const SudokuOutlook *outlook, GKeyFile *document,
                   const char *group)
{
  g_auto (GStrv) off = sudoku_techniques_list_off (outlook->techniques);

  g_key_file_set_string (document, group, "mode", sudoku_mode_id (state->mode));
  save_grid (document, group, "", "givens", &state->game.record.givens);
  save_pencil_work (document, group, "", &state->game);
  if (state->has_last_clean)
    save_pencil_work (document, group, LAST_CLEAN, &state->last_clean);
  g_key_file_set_integer (document, group, "row", sudoku_row_of (state->cursor) + 1);
  g_key_file_set_integer (document, group, "column", sudoku_column_of (state->cursor) + 1);
  g_key_file_set_uint64 (document, group, "seconds", state->seconds);
  g_key_file_set_boolean (document, group, "paused", outlook->paused);
  g_key_file_set_boolean (document, group, "notes-mode", outlook->notes_mode);
  g_key_file_set_uint64 (document, group, "hint-stage", outlook->hint_stage);
  if (outlook->goal != SUDOKU_NO_GOAL)
    g_key_file_set_string (document, group, "practising", sudoku_technique_id (outlook->goal));

  if (state->place.step == SUDOKU_PLACE_END)
    g_key_file_set_string (document, group, "step", "end");
  else
    g_key_file_set_uint64 (document, group, "step", state->place.step);
  g_key_file_set_uint64 (document, group, "link", state->place.link);
  g_key_file_set_boolean (document, group, "by-eye", outlook->by_eye);
  g_key_file_set_boolean (document, group, "link-by-link", outlook->by_link);
  g_key_file_set_string_list (document, group, "techniques-off", (const char *const *) off,
                              g_strv_length (off));
}

static void
refuse (Source *source, const char *key)
{
  if (source->error == NULL)
    document_refuse_key (source->group, key, &source->error);
}

/* NULL if the key is absent. The caller frees it. */
static char *
load_text (const Source *source, const char *key)
{
  char *text = g_key_file_get_value (source->document, source->group, key, NULL);

  return text != NULL ? g_strstrip (text) : NULL;
}

static guint
load_number (Source *source, const char *key, guint least, guint most)
{
  guint64 number = least;

  if (source->error == NULL && g_key_file_has_key (source->document, source->group, key, NULL) &&
      !document_get_number (source->document, source->group, key, least, most, &number,
                            &source->error))
    return least;
  return (guint) number;
}

static gboolean
load_flag (Source *source, const char *key, gboolean fallback)
{
  g_autoptr (GError) error = NULL;

  if (!g_key_file_has_key (source->document, source->group, key, NULL))
    return fallback;

  gboolean flag = g_key_file_get_boolean (source->document, source->group, key, &error);
  if (error != NULL)
    refuse (source, key);
  return flag;
}

/* Whether the key is there. */
static gboolean
load_grid (Source *source, const char *key, SudokuGrid *grid)
{
  g_autofree char *line = load_text (source, key);

  if (line != NULL && (strlen (line) != SUDOKU_CELLS || !sudoku_grid_from_line (grid, line)))
    refuse (source, key);
  return line != NULL;
}

static void
load_notes (Source *source, const char *prefix, const char *name, SudokuDigits notes[SUDOKU_CELLS])
{
  g_autofree char *key = g_strconcat (prefix, name, NULL);
  g_autofree char *text = load_text (source, key);
  g_auto (GStrv) items = g_strsplit (text != NULL ? text : "", ";", SUDOKU_CELLS + 1);
  g_autoptr (GRegex) form =
    g_regex_new ("^(r[1-9]c[1-9]:[1-9]+)?$", G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0, NULL);

  for (char **item = items; *item != NULL; item++) {
    if (!g_regex_match (form, *item, 0, NULL)) {
      refuse (source, key);
    } else if (**item != '\0') {
      int cell = sudoku_cell_at ((*item)[1] - '1', (*item)[3] - '1');

      for (const char *digit = strchr (*item, ':') + 1; *digit != '\0'; digit++)
        notes[cell] |= sudoku_digit_bit (*digit - '0');
    }
  }
}

/* Whether there is a key for the entries. */
static gboolean
load_pencil_work (Source *source, const char *prefix, const SudokuGrid *givens, SudokuGame *game)
{
  g_autofree char *entries_key = g_strconcat (prefix, "entries", NULL);
  g_autofree char *notes_key = g_strconcat (prefix, "notes", NULL);
  SudokuGrid entries = { { 0 } };
  gboolean found = load_grid (source, entries_key, &entries);

  load_notes (source, prefix, "notes", game->record.notes);
  load_notes (source, prefix, "struck-notes", game->struck);
  load_notes (source, prefix, "swept-notes", game->swept);

  game->record.givens = *givens;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (givens->cells[cell] != 0 && entries.cells[cell] != 0)
      refuse (source, entries_key);
    game->record.digits.cells[cell] = MAX (givens->cells[cell], entries.cells[cell]);
    if (game->record.digits.cells[cell] != 0 && game->record.notes[cell] != 0)
      refuse (source, notes_key);
  }
  return found;
}

gboolean
sudoku_state_load (SudokuState *state, SudokuOutlook *outlook, GKeyFile *document,
                   const char *group, GError **error)
{
  Source source = { document, group, NULL };
  SudokuGrid givens = { { 0 } };
  g_autofree char *mode = load_text (&source, "mode");
  g_autofree char *goal = load_text (&source, "practising");
  g_autofree char *step = load_text (&source, "step");
  g_auto (GStrv) off = g_key_file_get_string_list (document, group, "techniques-off", NULL, NULL);

  *state = (SudokuState){ .mode = SUDOKU_MODE_ENTER };
  if (!load_grid (&source, "givens", &givens))
    refuse (&source, "givens");
  if (mode != NULL && !sudoku_mode_from_id (mode, &state->mode))
    refuse (&source, "mode");
  load_pencil_work (&source, "", &givens, &state->game);
  state->has_last_clean = load_pencil_work (&source, LAST_CLEAN, &givens, &state->last_clean);
  state->cursor = sudoku_cell_at ((int) load_number (&source, "row", 1, SUDOKU_SIZE) - 1,
                                  (int) load_number (&source, "column", 1, SUDOKU_SIZE) - 1);
  state->seconds = load_number (&source, "seconds", 0, G_MAXINT);
  state->place.step =
    g_strcmp0 (step, "end") == 0 ? SUDOKU_PLACE_END : load_number (&source, "step", 0, MAX_STEP);
  state->place.link = load_number (&source, "link", 0, MAX_STEP);

  outlook->notes_mode = load_flag (&source, "notes-mode", FALSE);
  outlook->paused = load_flag (&source, "paused", FALSE);
  outlook->by_eye = load_flag (&source, "by-eye", TRUE);
  outlook->by_link = load_flag (&source, "link-by-link", FALSE);
  outlook->techniques = sudoku_techniques_without ((const char *const *) off);
  outlook->hint_stage = load_number (&source, "hint-stage", 0, MAX_HINT_STAGE);
  if (goal == NULL || !sudoku_technique_from_id (goal, &outlook->goal))
    outlook->goal = SUDOKU_NO_GOAL;

  if (source.error == NULL)
    return TRUE;
  g_propagate_error (error, source.error);
  return FALSE;
}
