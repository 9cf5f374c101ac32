#include "view/sudoku/actions.h"

#include <glib/gi18n-lib.h>

#include "io/sudoku/writer.h"
#include "model/sudoku/moves.h"
#include "model/sudoku/shown.h"
#include "model/sudoku/sources.h"
#include "view/file-chooser.h"
#include "view/sudoku/tri-sudoku-techniques-dialog.h"
#include "view/sudoku/tri-sudoku-worksheet-dialog.h"

static const struct {
  const char *name;
  void (*make) (TriSudokuModel *model);
} moves[] = {
  { "erase", sudoku_move_erase },
  { "fill-notes", sudoku_move_fill_notes },
  { "clear-notes", sudoku_move_clear_notes },
  { "start-over", sudoku_move_start_over },
  { "back-before-mistake", sudoku_move_back_before_mistake },
  { "hint", sudoku_move_hint },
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

static void
make_move (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++) {
    if (g_str_equal (moves[i].name, g_action_get_name (G_ACTION (action))))
      moves[i].make (model_of (page));
  }
}

static void
type (GSimpleAction *action, GVariant *digit, gpointer page)
{
  sudoku_move_type (model_of (page), CLAMP (g_variant_get_int32 (digit), 0, SUDOKU_SIZE), FALSE);
}

static void
repair (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const SudokuDiagnosis *diagnosis =
    tri_sudoku_check_get_diagnosis (tri_sudoku_model_get_check (model_of (page)));
  int index = g_variant_get_int32 (parameter);

  if (diagnosis != NULL && index >= 0 && index < diagnosis->n_repairs)
    sudoku_move_repair (model_of (page), &diagnosis->repairs[index]);
  tri_page_focus_board (page);
}

static void
enter (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  tri_sudoku_model_set_mode (model_of (page), SUDOKU_MODE_ENTER);
}

static void
dismiss_hint (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  tri_sudoku_coach_dismiss (tri_sudoku_model_get_coach (model_of (page)));
  tri_page_focus_board (page);
}

static void
compare (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  tri_sudoku_model_set_mode (model_of (page), SUDOKU_MODE_EXPLAIN);
  tri_sudoku_lesson_go_to (tri_sudoku_model_get_lesson (model_of (page)), (SudokuPlace){ 0, 0 });
  tri_page_focus_board (page);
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
  sudoku_source_generate (model_of (page), level, g_random_int ());
  tri_page_focus_board (page);
}

static void
next_puzzle (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  int next =
    tri_sudoku_shelf_find_next (tri_sudoku_model_get_shelf (model_of (page)),
                                &tri_sudoku_model_get_state (model_of (page))->game.record.givens);

  if (next >= 0)
    sudoku_source_take_from_shelf (model_of (page), (guint) next, SUDOKU_MODE_PLAY);
}

/* The step on show, or else the hardest that the puzzle needs. */
static SudokuTechnique
technique_in_question (TriSudokuModel *model)
{
  const SudokuHint *hint = tri_sudoku_coach_get_hint (tri_sudoku_model_get_coach (model));
  const SudokuRating *rating = tri_sudoku_check_get_rating (tri_sudoku_model_get_check (model));
  SudokuMode mode = tri_sudoku_model_get_state (model)->mode;
  SudokuMoment moment = { .step = hint != NULL ? hint->step : NULL };
  SudokuTechnique goal = tri_sudoku_model_get_outlook (model)->goal;

  if (mode == SUDOKU_MODE_EXPLAIN)
    tri_sudoku_lesson_get_moment (tri_sudoku_model_get_lesson (model),
                                  tri_sudoku_model_get_position (model), &moment);
  if (moment.step != NULL)
    return moment.step->technique;
  if (goal != SUDOKU_NO_GOAL)
    return goal;
  return rating != NULL && rating->needed != 0 && mode != SUDOKU_MODE_PLAY ? rating->hardest
                                                                           : SUDOKU_HIDDEN_SINGLE;
}

static void
show_techniques (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gtk_window_present (
    tri_sudoku_techniques_dialog_new (page, technique_in_question (model_of (page))));
}

static void
show_worksheets (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gtk_window_present (tri_sudoku_worksheet_dialog_new (page));
}

static void
write_out (GSimpleAction *action, GVariant *id, gpointer page)
{
  SudokuRecord shown;

  sudoku_get_shown (model_of (page), &shown);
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

static void
enable (GActionMap *map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}

/* Going back does not wait for a mistake, or the menu would give mistakes away. */
static void
update_enabled (TriSudokuModel *model, GActionMap *map)
{
  const SudokuGame *game = &tri_sudoku_model_get_state (model)->game;
  gboolean has_notes = FALSE;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    has_notes |= game->record.notes[cell] != 0;
  enable (map, "clear-notes", has_notes);
  enable (map, "start-over", sudoku_game_has_pencil_work (game));
  enable (map, "back-before-mistake", sudoku_game_has_pencil_work (game));
}

void
sudoku_install_actions (TriSudokuPage *page)
{
  static const GActionEntry entries[] = {
    { "type", type, "i" },
    { "repair", repair, "i" },
    { "enter", enter },
    { "dismiss-hint", dismiss_hint },
    { "compare", compare },
    { "next-step", next_step },
    { "new", new_puzzle },
    { "new-at-level", new_puzzle, "s" },
    { "next-puzzle", next_puzzle },
    { "techniques", show_techniques },
    { "worksheets", show_worksheets },
    { "copy-as", write_out, "s" },
    { "save-as", write_out, "s" },
  };
  static const char *const properties[] = { "mode", "notes-mode", "paused", "listing" };
  static const char *const preferences[] = { "highlight", "mark-mistakes", "show-timer" };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  GActionMap *map = G_ACTION_MAP (group);

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), page);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    g_action_map_add_action_entries (map, &(GActionEntry){ moves[i].name, make_move }, 1, page);
  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++) {
    g_autoptr (GPropertyAction) action =
      g_property_action_new (properties[i], model_of (page), properties[i]);

    g_action_map_add_action (map, G_ACTION (action));
  }
  for (gsize i = 0; i < G_N_ELEMENTS (preferences); i++) {
    g_autoptr (GAction) action =
      g_settings_create_action (tri_sudoku_page_get_settings (page), preferences[i]);

    g_action_map_add_action (map, action);
  }
  g_signal_connect_object (model_of (page), "changed", G_CALLBACK (update_enabled), map, 0);
  update_enabled (model_of (page), map);
  gtk_widget_insert_action_group (GTK_WIDGET (page), "sudoku", G_ACTION_GROUP (group));
}
