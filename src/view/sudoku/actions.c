#include "view/sudoku/actions.h"

#include <glib/gi18n-lib.h>

#include "io/sudoku/writer.h"
#include "model/sudoku/making.h"
#include "model/sudoku/marking.h"
#include "model/sudoku/tri-sudoku-model.h"
#include "view/action-map.h"
#include "view/dialog.h"
#include "view/file-chooser.h"
#include "view/notice.h"
#include "view/sudoku/scanning.h"
#include "view/sudoku/tri-sudoku-techniques-dialog.h"
#include "view/sudoku/tri-sudoku-worksheet-dialog.h"
#include "words/sudoku/eureka.h"

static const struct {
  const char *name;
  SudokuState (*make) (const SudokuState *state);
  void (*take) (TriSudokuModel *model, SudokuState state);
} edits[] = {
  { "erase", sudoku_edit_rub_out, tri_sudoku_model_edit },
  { "put-down", sudoku_edit_put_down, tri_sudoku_model_look },
  { "clear-colours", sudoku_edit_clear_colours, tri_sudoku_model_edit },
  { "backspace", sudoku_edit_backspace, tri_sudoku_model_edit },
  { "next-row", sudoku_edit_next_row, tri_sudoku_model_look },
  { "insert-cell", sudoku_edit_insert_cell, tri_sudoku_model_edit },
  { "delete-cell", sudoku_edit_delete_cell, tri_sudoku_model_edit },
  { "insert-row", sudoku_edit_insert_row, tri_sudoku_model_edit },
  { "delete-row", sudoku_edit_delete_row, tri_sudoku_model_edit },
  { "toggle-own", sudoku_edit_toggle_own, tri_sudoku_model_edit },
  { "seek-slip", sudoku_edit_seek_slip, tri_sudoku_model_look },
  { "start-copying", sudoku_edit_start_copying, tri_sudoku_model_look },
  { "fill-notes", sudoku_edit_fill_notes, tri_sudoku_model_edit },
  { "clear-notes", sudoku_edit_clear_notes, tri_sudoku_model_edit },
  { "start-over", sudoku_edit_start_over, tri_sudoku_model_replace },
  { "close-list", sudoku_edit_close_list, tri_sudoku_model_replace },
};

static const struct {
  const char *id;
  SudokuFormat format;
  const char *suffix;
} formats[] = {
  { "line", SUDOKU_FORMAT_LINE, ".txt" },
  { "grid", SUDOKU_FORMAT_GRID, ".txt" },
  { "pencil-marks", SUDOKU_FORMAT_PENCIL_MARKS, ".txt" },
  { "sdk", SUDOKU_FORMAT_SDK, ".sdk" },
};

static TriSudokuModel *
model_of (gpointer page)
{
  return TRI_SUDOKU_MODEL (tri_page_get_model (page));
}

static const SudokuStatus *
status_of (gpointer page)
{
  return tri_sudoku_model_get_status (model_of (page));
}

static const SudokuState *
state_of (gpointer page)
{
  return &status_of (page)->state;
}

static void
make_edit (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    if (g_str_equal (edits[i].name, g_action_get_name (G_ACTION (action))))
      edits[i].take (model_of (page), edits[i].make (state_of (page)));
  tri_page_focus_board (page);
}

static void
type (GSimpleAction *action, GVariant *digit, gpointer page)
{
  gboolean as_note = g_str_equal (g_action_get_name (G_ACTION (action)), "note");
  const SudokuState *state = state_of (page);

  if (state->mode == SUDOKU_MODE_PLAY && !state->options.paused && !state->options.copying &&
      state->options.tool == SUDOKU_TOOL_DIGIT && !state->options.digit_first &&
      !sudoku_cells_any (state->options.selection) &&
      state->game.record.givens.cells[state->cursor] != 0)
    tri_notice (page, _ ("That digit is part of the puzzle. To correct it, choose Enter."));
  tri_sudoku_model_edit (model_of (page),
                         sudoku_edit_press (state_of (page),
                                            CLAMP (g_variant_get_int32 (digit), 0, SUDOKU_SIZE),
                                            as_note));
  /* Whoever types wants the arrows to move the cursor next. */
  tri_page_focus_board (page);
}

static void
move (GSimpleAction *action, GVariant *arrow, gpointer page)
{
  gboolean selects = g_str_equal (g_action_get_name (G_ACTION (action)), "select");
  int right = 0, down = 0, cursor = state_of (page)->cursor;

  g_variant_get (arrow, "(ii)", &right, &down);
  (selects ? tri_sudoku_board_select_to : tri_sudoku_board_point_at) (
    tri_sudoku_page_get_board (page),
    sudoku_cell_at ((sudoku_row_of (cursor) + SUDOKU_SIZE + down % SUDOKU_SIZE) % SUDOKU_SIZE,
                    (sudoku_column_of (cursor) + SUDOKU_SIZE + right % SUDOKU_SIZE) % SUDOKU_SIZE));
}

static void
go_to_column (GSimpleAction *action, GVariant *column, gpointer page)
{
  tri_sudoku_board_point_at (
    tri_sudoku_page_get_board (page),
    sudoku_cell_at (sudoku_row_of (state_of (page)->cursor),
                    CLAMP (g_variant_get_int32 (column), 1, SUDOKU_SIZE) - 1));
}

static void
activate_cell (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  tri_board_activate_cursor_cell (TRI_BOARD (tri_sudoku_page_get_board (page)));
}

static void
next_mode (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  tri_sudoku_model_set_mode (model_of (page), (state_of (page)->mode + 1) % SUDOKU_N_MODES);
}

static void
switch_notes (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  SudokuState state = sudoku_edit_set_mode (state_of (page), SUDOKU_MODE_PLAY);

  state.options.notes_mode = state_of (page)->mode != SUDOKU_MODE_PLAY || !state.options.notes_mode;
  state.options.tool = SUDOKU_TOOL_DIGIT;
  tri_sudoku_model_look (model_of (page), state);
}

/* The tool that is in hand is put down. */
static void
switch_tool (GSimpleAction *action, GVariant *id, gpointer page)
{
  SudokuOptions options = state_of (page)->options;

  for (SudokuTool tool = 0; sudoku_tool_ids[tool] != NULL; tool++)
    if (g_str_equal (sudoku_tool_ids[tool], g_variant_get_string (id, NULL)))
      options.tool = options.tool == tool ? SUDOKU_TOOL_DIGIT : tool;
  tri_sudoku_model_set_options (model_of (page), options);
}

static void
dismiss_hint (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  tri_sudoku_model_dismiss_hint (model_of (page));
  tri_page_focus_board (page);
}

static void
go_back_before_mistake (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const SudokuGrid *solution = sudoku_status_solution (status_of (page));

  if (solution == NULL)
    tri_notice (page, _ ("Mistakes can be told only in a puzzle with exactly one solution."));
  else if (!sudoku_cells_any (sudoku_game_find_mistakes (&state_of (page)->game, solution)))
    tri_notice (page, _ ("You have made no mistake so far."));
  else
    tri_sudoku_model_edit (model_of (page),
                           sudoku_edit_back_before_mistake (state_of (page), solution));
}

static void
enter (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  tri_sudoku_model_look (model_of (page),
                         sudoku_edit_set_mode (state_of (page), SUDOKU_MODE_ENTER));
  tri_page_focus_board (page);
}

static void
next_repair (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  SudokuOptions options = state_of (page)->options;

  options.previewed =
    options.previewed % MAX (sudoku_status_count_repairs (status_of (page)), 1) + 1;
  if (state_of (page)->mode == SUDOKU_MODE_ENTER)
    tri_sudoku_model_set_options (model_of (page), options);
}

static void
repair (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  int index =
    parameter != NULL ? g_variant_get_int32 (parameter) : state_of (page)->options.previewed - 1;

  if (index >= 0 && index < sudoku_status_count_repairs (status_of (page)))
    tri_sudoku_model_edit (
      model_of (page),
      sudoku_edit_repair (state_of (page), &status_of (page)->diagnosis->repairs[index]));
  tri_page_focus_board (page);
}

static void
compare (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  tri_sudoku_model_look (model_of (page),
                         sudoku_edit_explain_at (state_of (page), (SudokuPlace){ 0, 0 }));
  tri_page_focus_board (page);
}

/* Switches watching on or off, or sets the strategy or the figure. */
static void
watch (GSimpleAction *action, GVariant *id, gpointer page)
{
  SudokuWatching watching = state_of (page)->options.watching;
  gboolean is_strategy = g_str_equal (g_action_get_name (G_ACTION (action)), "strategy");
  const char *const *ids = is_strategy ? sudoku_strategy_ids : sudoku_figure_ids;

  if (id == NULL)
    watching.is_on = !watching.is_on;
  for (int i = 0; id != NULL && ids[i] != NULL; i++) {
    if (!g_str_equal (ids[i], g_variant_get_string (id, NULL)))
      continue;
    if (is_strategy)
      watching.strategy = (SudokuStrategy) i;
    else
      watching.figure = (SudokuFigure) i;
  }
  tri_sudoku_model_look (model_of (page), sudoku_edit_watch (state_of (page), watching));
  tri_page_focus_board (page);
}

static void
show_link (GSimpleAction *action, GVariant *link, gpointer page)
{
  tri_sudoku_model_show_link (model_of (page), link != NULL
                                                 ? g_variant_get_int32 (link)
                                                 : sudoku_status_chain (status_of (page)).link + 1);
}

static void
copy_chain (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const SudokuStep *chain = sudoku_status_chain (status_of (page)).step;
  g_autofree char *notation = chain != NULL ? sudoku_words_eureka (chain) : NULL;

  if (notation != NULL)
    tri_page_copy_text (page, notation);
}

/* From the end it goes round to the first step. */
static void
next_step (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  TriPlayback *playback = tri_puzzle_model_get_playback (tri_page_get_model (page));
  guint64 length = tri_playback_get_length (playback);

  if (length > 0 && tri_playback_get_position (playback) == length)
    tri_playback_seek (playback, 1);
  else
    tri_playback_forward (playback);
}

static void
new_puzzle (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  GSettings *settings = tri_sudoku_page_get_settings (page);
  g_autofree char *id = parameter != NULL ? g_variant_dup_string (parameter, NULL)
                                          : g_settings_get_string (settings, "level");
  SudokuLevel level;

  if (!sudoku_level_from_id (id, &level))
    return;
  if (parameter != NULL)
    g_settings_set_string (settings, "level", id);
  sudoku_make_puzzle (model_of (page), level, g_random_int ());
  tri_page_focus_board (page);
}

static void
next_puzzle (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const SudokuState *state = state_of (page);

  if (sudoku_state_has_next_puzzle (state))
    tri_sudoku_model_replace (
      model_of (page), sudoku_edit_take_from_list (state, state->list_index + 1, SUDOKU_MODE_PLAY));
}

static void
go_back_to_list (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const SudokuState *state = state_of (page);

  if (state->list != NULL)
    tri_sudoku_model_replace (
      model_of (page), sudoku_edit_take_from_list (state, state->list_index, SUDOKU_MODE_ENTER));
}

static void
show_techniques (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  tri_present_dialog (
    tri_sudoku_techniques_dialog_new (page, sudoku_status_technique (status_of (page))), page);
}

static void
show_worksheets (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  tri_present_dialog (tri_sudoku_worksheet_dialog_new (page), page);
}

static void
write_out (GSimpleAction *action, GVariant *id, gpointer page)
{
  SudokuRecord shown = sudoku_status_shown (status_of (page));

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++) {
    if (!g_str_equal (formats[i].id, g_variant_get_string (id, NULL)))
      continue;

    g_autofree char *text = sudoku_write (&shown, formats[i].format);
    if (g_str_equal (g_action_get_name (G_ACTION (action)), "copy-as")) {
      tri_page_copy_text (page, text);
      return;
    }

    char *lines = g_strconcat (text, g_str_has_suffix (text, "\n") ? "" : "\n", NULL);
    g_autoptr (GBytes) contents = g_bytes_new_take (lines, strlen (lines));
    g_autofree char *name = g_strconcat (tri_page_get_title (page), formats[i].suffix, NULL);
    tri_save_bytes (page, _ ("Save the Grid as Text"), name, contents);
  }
}

void
sudoku_actions_install (TriSudokuPage *page)
{
  static const GActionEntry entries[] = {
    { "type", type, "i" },
    { "note", type, "i" },
    { "move", move, "(ii)" },
    { "select", move, "(ii)" },
    { "go-to-column", go_to_column, "i" },
    { "activate", activate_cell },
    { "next-mode", next_mode },
    { "switch-notes", switch_notes },
    { "tool", switch_tool, "s", "'digit'" },
    { "back-before-mistake", go_back_before_mistake },
    { "next-repair", next_repair },
    { "repair", repair, "i" }, /* released; only scripts use it */
    { "take-repair", repair },
    { "enter", enter },
    { "dismiss-hint", dismiss_hint },
    { "compare", compare },
    { "watching", watch, NULL, "false" },
    { "strategy", watch, "s", "''" },
    { "figure", watch, "s", "''" },
    { "show-link", show_link, "i" },
    { "next-link", show_link },
    { "copy-chain", copy_chain },
    { "next-step", next_step },
    { "new", new_puzzle },
    { "new-at-level", new_puzzle, "s" },
    { "next-puzzle", next_puzzle },
    { "back-to-list", go_back_to_list },
    { "techniques", show_techniques },
    { "worksheets", show_worksheets },
    { "copy-as", write_out, "s" },
    { "save-as", write_out, "s" },
  };
  static const char *const properties[] = { "mode",        "notes-mode",  "paused",
                                            "listing",     "by-eye",      "by-link",
                                            "lists-links", "digit-first", "lights-pairs",
                                            NULL };
  static const char *const preferences[] = { "highlight",  "mark-mistakes", "show-timer",
                                             "more-marks", "centre-notes",  NULL };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  GActionMap *map = G_ACTION_MAP (group);

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), page);
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    g_action_map_add_action_entries (map, &(GActionEntry){ edits[i].name, make_edit }, 1, page);
  tri_action_map_add_call (map, "hint", G_CALLBACK (tri_sudoku_model_hint), model_of (page));
  sudoku_scanning_add_actions (map, TRI_PAGE (page));
  tri_action_map_add_properties (map, model_of (page), properties);
  tri_action_map_add_settings (map, tri_sudoku_page_get_settings (page), preferences);
  tri_page_set_actions (TRI_PAGE (page), G_ACTION_GROUP (group));
}

/* Going back does not wait for a mistake, or the menu would give mistakes away. */
void
sudoku_actions_update (TriSudokuPage *page)
{
  GActionMap *map = G_ACTION_MAP (tri_page_get_actions (TRI_PAGE (page)));
  const SudokuGame *game = &state_of (page)->game;
  const SudokuWatching *watching = &state_of (page)->options.watching;

  tri_action_map_set_enabled (map, "watching", status_of (page)->verdict != SUDOKU_VERDICT_CLASH);
  tri_action_map_set_state (map, "watching", g_variant_new_boolean (watching->is_on));
  tri_action_map_set_state (map, "strategy",
                            g_variant_new_string (sudoku_strategy_ids[watching->strategy]));
  tri_action_map_set_state (map, "figure",
                            g_variant_new_string (sudoku_figure_ids[watching->figure]));
  tri_action_map_set_state (map, "tool",
                            g_variant_new_string (sudoku_tool_ids[state_of (page)->options.tool]));
  tri_action_map_set_enabled (map, "copy-chain",
                              sudoku_status_chain (status_of (page)).step != NULL);
  tri_action_map_set_enabled (map, "clear-notes", sudoku_game_has_notes (game));
  tri_action_map_set_enabled (map, "clear-colours", sudoku_game_has_colours (game));
  tri_action_map_set_enabled (map, "start-over", sudoku_game_has_pencil_work (game));
  tri_action_map_set_enabled (map, "back-before-mistake", sudoku_game_has_pencil_work (game));
}
