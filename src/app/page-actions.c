#include "app/page-actions.h"

#include <glib/gi18n-lib.h>

#include "app/help.h"
#include "app/opener.h"
#include "app/saver.h"
#include "app/tri-handout-dialog.h"
#include "config.h"
#include "export/picture.h"
#include "view/publish.h"

static TriPuzzleModel *
model_of (TriWindow *window)
{
  return tri_page_get_model (tri_window_get_page (window));
}

static TriPlayback *
playback_of (TriWindow *window)
{
  return tri_puzzle_model_get_playback (model_of (window));
}

static ExportBook *
picture_of (TriWindow *window)
{
  TriPage *page = tri_window_get_page (window);
  Figure *figure = TRI_PAGE_GET_CLASS (page)->capture_figure (page);
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);

  if (!g_settings_get_boolean (settings, "captions"))
    g_clear_pointer (&figure->caption, g_free);
  return export_picture_new (figure);
}

static void
forward_to_page (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *name = g_strconcat ("page.", g_action_get_name (G_ACTION (action)), NULL);

  gtk_widget_activate_action (GTK_WIDGET (tri_window_get_page (window)), name, NULL);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tri_puzzle_model_undo (model_of (window));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tri_puzzle_model_redo (model_of (window));
}

static void
next_step (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tri_playback_forward (playback_of (window));
}

static void
previous_step (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tri_playback_back (playback_of (window));
}

static void
first_step (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tri_playback_seek (playback_of (window), 0);
}

static void
last_step (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tri_playback_seek (playback_of (window), G_MAXUINT64);
}

static void
play (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tri_playback_set_playing (playback_of (window), !tri_playback_get_playing (playback_of (window)));
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tri_open_clipboard (window);
}

static void
open_file (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tri_open_chosen_files (window);
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tri_save_page (tri_window_get_page (window));
}

static void
export_picture (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *name =
    g_strconcat (tri_page_get_title (tri_window_get_page (window)), ".png", NULL);

  tri_export_book (tri_window_get_page (window), picture_of (window), name);
}

static void
copy_picture (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tri_copy_book (tri_window_get_page (window), picture_of (window));
}

static void
print (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tri_print_book (tri_window_get_page (window), picture_of (window));
}

static void
make_handout (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tri_handout_dialog_present (tri_window_get_page (window));
}

static void
show_guide (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tri_show_guide (window, tri_window_get_page (window));
}

static void
show_lesson_guide (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tri_show_lesson_guide (window);
}

static void
show_keys (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tri_show_keys (window, tri_window_get_page (window));
}

void
tri_add_page_actions (TriWindow *window)
{
  static const GActionEntry entries[] = {
    { "solve", forward_to_page },
    { "clear", forward_to_page },
    { "copy", forward_to_page },
    { "undo", undo },
    { "redo", redo },
    { "next-step", next_step },
    { "previous-step", previous_step },
    { "first-step", first_step },
    { "last-step", last_step },
    { "play", play },
    { "paste", paste },
    { "open", open_file },
    { "save", save },
    { "export-picture", export_picture },
    { "copy-picture", copy_picture },
    { "print", print },
    { "handout", make_handout },
    { "guide", show_guide },
    { "lesson-guide", show_lesson_guide },
    { "keys", show_keys },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}
