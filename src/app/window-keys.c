#include "app/window-keys.h"

#include <glib/gi18n-lib.h>

#include "app/blank.h"
#include "app/puzzles.h"

const TriShortcut tri_step_keys[] = {
  { TRI_KEYS_ALWAYS, N_ ("Solve"), "<Control>Return", "win.solve" },
  { TRI_KEYS_ALWAYS, N_ ("Next Step"), "Page_Down", "win.next-step" },
  { TRI_KEYS_ALWAYS, N_ ("Previous Step"), "Page_Up", "win.previous-step" },
  { TRI_KEYS_GENERAL, N_ ("First Step"), "<Control>Home", "win.first-step" },
  { TRI_KEYS_GENERAL, N_ ("Last Step"), "<Control>End", "win.last-step" },
  { TRI_KEYS_GENERAL, N_ ("Play or Pause"), "p", "win.play" },
  { TRI_KEYS_ALWAYS, N_ ("Present"), "F5", "window.present" },
  { TRI_KEYS_ALWAYS, NULL, "<Shift>F5", "window.present" },
  { TRI_KEYS_PRESENTING, N_ ("Presenting: Next Step"), "space Right Down", "win.next-step" },
  { TRI_KEYS_PRESENTING, N_ ("Presenting: Previous Step"), "Left Up", "win.previous-step" },
  { TRI_KEYS_PRESENTING, NULL, "Home", "win.first-step" },
  { TRI_KEYS_PRESENTING, NULL, "End", "win.last-step" },
  { TRI_KEYS_PRESENTING, N_ ("Presenting: Blank the Screen"), "b period", "win.blank" },
  { TRI_KEYS_PRESENTING, N_ ("Stop Presenting"), "Escape", "window.present" },
  { 0 },
};

const TriShortcut tri_lesson_keys[] = {
  { TRI_KEYS_ALWAYS, N_ ("Next"), "Page_Down space Right Down", "lesson.next" },
  { TRI_KEYS_ALWAYS, N_ ("Back"), "Page_Up Left Up", "lesson.previous" },
  { TRI_KEYS_GENERAL, NULL, "Return KP_Enter", "lesson.next" },
  { TRI_KEYS_GENERAL, NULL, "BackSpace", "lesson.previous" },
  { TRI_KEYS_ALWAYS, N_ ("First Slide"), "Home", "lesson.first" },
  { TRI_KEYS_ALWAYS, N_ ("Last Slide"), "End", "lesson.last" },
  { TRI_KEYS_ALWAYS, N_ ("Choose an Answer"), "1 2 3 4", "lesson.choose", "1 2 3 4" },
  { TRI_KEYS_ALWAYS, N_ ("Blank the Screen"), "b period", "win.blank" },
  { TRI_KEYS_ALWAYS, N_ ("Leave the Lesson"), "Escape", "window.present" },
  { TRI_KEYS_ALWAYS, NULL, "F1", "win.lesson-guide" },
  { TRI_KEYS_ALWAYS, NULL, "<Control>w", "window.close" },
  { 0 },
};

const TriShortcut tri_general_keys[] = {
  { TRI_KEYS_GENERAL, N_ ("Undo"), "<Control>z", "win.undo" },
  { TRI_KEYS_GENERAL, N_ ("Redo"), "<Control><Shift>z", "win.redo" },
  { TRI_KEYS_GENERAL, NULL, "<Control>y", "win.redo" },
  { TRI_KEYS_ALWAYS, N_ ("New"), "<Control>n", "win.new-menu" },
  { TRI_KEYS_GENERAL, N_ ("Paste a Puzzle"), "<Control>v", "win.paste" },
  { TRI_KEYS_GENERAL, N_ ("Copy as Text"), "<Control>c", "win.copy" },
  { TRI_KEYS_GENERAL, N_ ("Copy Picture"), "<Control><Shift>c", "win.copy-picture" },
  { TRI_KEYS_ALWAYS, N_ ("Open"), "<Control>o", "win.open" },
  { TRI_KEYS_ALWAYS, N_ ("Save"), "<Control>s", "win.save" },
  { TRI_KEYS_ALWAYS, N_ ("Export Picture"), "<Control>e", "win.export-picture" },
  { TRI_KEYS_ALWAYS, N_ ("Handout"), "<Control><Shift>e", "win.handout" },
  { TRI_KEYS_ALWAYS, N_ ("Print"), "<Control>p", "win.print" },
  { TRI_KEYS_ALWAYS, N_ ("Lessons"), "<Control>l", "win.lessons" },
  { TRI_KEYS_ALWAYS, N_ ("Add as a Slide"), "<Control><Shift>l", "win.add-slide" },
  { TRI_KEYS_ALWAYS, N_ ("Guide to This Page"), "F1", "win.guide" },
  { TRI_KEYS_ALWAYS, N_ ("Keyboard Shortcuts"), "<Control>question", "win.keys" },
  { TRI_KEYS_ALWAYS, N_ ("More Options"), "<Control>comma", "win.options-menu" },
  { TRI_KEYS_GENERAL, N_ ("Main Menu"), "F10", "win.main-menu" },
  { TRI_KEYS_ALWAYS, NULL, "<Control>w", "window.close" },
  { TRI_KEYS_ALWAYS, N_ ("Quit"), "<Control>q", "app.quit" },
  { 0 },
};

const TriShortcut *
tri_get_page_keys (void)
{
  static TriShortcut table[] = { { TRI_KEYS_ALWAYS, N_ ("Go to a Page"), NULL, "win.page" },
                                 { 0 } };

  if (table[0].keys == NULL) {
    g_autoptr (GString) keys = g_string_new (NULL);
    g_autoptr (GString) ids = g_string_new (NULL);

    for (guint i = 0; i < tri_n_puzzles; i++) {
      g_string_append_printf (keys, " <Alt>%u", i + 1);
      g_string_append_printf (ids, " '%s'", tri_puzzles[i].id);
    }
    table[0].keys = g_intern_string (keys->str + 1);
    table[0].targets = g_intern_string (ids->str + 1);
  }
  return table;
}

void
tri_install_window_keys (GtkWindow *window, GtkWidget *player, TriKeyCondition shows_page,
                         TriKeyCondition presents_page)
{
  const TriShortcut *const tables[] = { tri_step_keys, tri_general_keys, tri_get_page_keys () };
  GtkWidget *widget = GTK_WIDGET (window);

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++) {
    tri_shortcuts_install (tables[i], TRI_KEYS_ALWAYS, widget, widget, shows_page);
    tri_shortcuts_install (tables[i], TRI_KEYS_PRESENTING, widget, widget, presents_page);
    tri_shortcuts_install (tables[i], TRI_KEYS_GENERAL, widget, widget, shows_page);
  }
  tri_shortcuts_install (tri_lesson_keys, TRI_KEYS_ALWAYS, widget, player, NULL);
  tri_shortcuts_install (tri_lesson_keys, TRI_KEYS_GENERAL, widget, player, NULL);
  /* The last controller to be added is the first to see a key. */
  tri_add_blanking (window);
}
