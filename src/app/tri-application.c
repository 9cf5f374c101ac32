#include "app/tri-application.h"

#include <glib-unix.h>
#include <glib/gi18n-lib.h>

#include "app/help.h"
#include "app/opener.h"
#include "app/puzzles.h"
#include "app/tri-session.h"
#include "app/tri-window.h"
#include "config.h"
#include "present/built-in.h"
#include "view/notice.h"

#define EXIT_WRONG_USAGE 2

static const int ending_signals[] = { SIGHUP, SIGINT, SIGTERM };

struct _TriApplication {
  AdwApplication parent_instance;

  GSettings *settings;
  TriWindow *window; /* weak */
  TriSession *session;
  guint close_source;
  gboolean closes_when_done;
  guint signal_sources[G_N_ELEMENTS (ending_signals)];
};

G_DEFINE_FINAL_TYPE (TriApplication, tri_application, ADW_TYPE_APPLICATION)

static gboolean
on_close_request (TriApplication *self)
{
  if (self->session != NULL)
    tri_session_flush (self->session);
  self->closes_when_done = g_application_get_is_busy (G_APPLICATION (self));
  if (self->closes_when_done) {
    tri_notice (GTK_WIDGET (self->window),
                _ ("Triptych will close as soon as it has finished exporting or printing."));
    return GDK_EVENT_STOP;
  }
  g_clear_object (&self->session);
  return GDK_EVENT_PROPAGATE;
}

static void
on_page_made (GApplication *application, TriPage *page)
{
  g_application_bind_busy_property (application, tri_page_get_export_worker (page), "running");
}

static TriWindow *
ensure_window (TriApplication *self)
{
  if (self->window == NULL) {
    g_set_weak_pointer (&self->window, tri_window_new (GTK_APPLICATION (self)));
    g_signal_connect_swapped (self->window, "page-made", G_CALLBACK (on_page_made), self);
    self->session = tri_session_new (self->window);
    g_signal_connect_swapped (self->window, "close-request", G_CALLBACK (on_close_request), self);
  }
  return self->window;
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TriApplication *self = data;

  if (on_close_request (self) == GDK_EVENT_STOP)
    return;
  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));
  g_application_quit (G_APPLICATION (self));
}

static void
stay_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  TRI_APPLICATION (self)->closes_when_done = FALSE;
}

static void
quit_when_idle (gpointer self)
{
  TRI_APPLICATION (self)->close_source = 0;
  quit (NULL, NULL, self);
}

static void
on_busy_changed (TriApplication *self)
{
  if (self->closes_when_done && self->close_source == 0 &&
      !g_application_get_is_busy (G_APPLICATION (self)))
    self->close_source = g_idle_add_once (quit_when_idle, self);
}

static gboolean
on_ending_signal (gpointer self)
{
  quit (NULL, NULL, self);
  return G_SOURCE_CONTINUE;
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tri_show_about (GTK_WINDOW (ensure_window (self)));
}

static void
apply_style (GSettings *settings)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_settings_get_enum (settings, "style"));
}

static void
load_style_sheet (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, "/app/triptych/Triptych/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
tri_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = { { "quit", quit },
                                          { "stay-open", stay_open },
                                          { "about", show_about } };
  TriApplication *self = TRI_APPLICATION (application);

  /* With a base path, GTK reads the icon theme, libadwaita adds to it, and GTK reads it again. */
  g_application_set_resource_base_path (application, NULL);
  G_APPLICATION_CLASS (tri_application_parent_class)->startup (application);
  load_style_sheet ();

  g_set_application_name (_ ("Triptych"));
  gtk_window_set_default_icon_name (APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  gtk_application_set_accels_for_action (GTK_APPLICATION (self), "app.quit",
                                         (const char *[]){ "<Control>q", NULL });

  g_signal_connect (self, "notify::is-busy", G_CALLBACK (on_busy_changed), NULL);

  self->settings = g_settings_new (APP_ID);
  g_autoptr (GAction) style = g_settings_create_action (self->settings, "style");
  g_autoptr (GAction) captions = g_settings_create_action (self->settings, "captions");
  g_action_map_add_action (G_ACTION_MAP (self), style);
  g_action_map_add_action (G_ACTION_MAP (self), captions);
  g_signal_connect (self->settings, "changed::style", G_CALLBACK (apply_style), NULL);
  apply_style (self->settings);

  for (gsize i = 0; i < G_N_ELEMENTS (ending_signals); i++)
    self->signal_sources[i] = g_unix_signal_add (ending_signals[i], on_ending_signal, self);
}

static void
tri_application_shutdown (GApplication *application)
{
  TriApplication *self = TRI_APPLICATION (application);

  for (gsize i = 0; i < G_N_ELEMENTS (ending_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);
  g_clear_handle_id (&self->close_source, g_source_remove);
  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->settings);

  G_APPLICATION_CLASS (tri_application_parent_class)->shutdown (application);
}

static void
tri_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (ensure_window (TRI_APPLICATION (application))));
}

static void
tri_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_autoptr (GListStore) list = g_list_store_new (G_TYPE_FILE);

  g_list_store_splice (list, 0, 0, (gpointer *) files, n_files);
  tri_application_activate (application);
  tri_open_files (TRI_APPLICATION (application)->window, G_LIST_MODEL (list));
}

static gboolean
show_page (TriWindow *window, const char *id, GError **error)
{
  TriPage *page = tri_window_find_page (window, id);
  g_autofree char *ids = tri_puzzles_join_ids (", ");

  if (page != NULL)
    tri_window_show_page (window, page);
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 /* Translators: what was asked for, and a list of names that are not translated. */
                 _ ("There is no page “%1$s”. The pages are %2$s."), id, ids);
  return page != NULL;
}

/* Read here and not in a worker, so that a class sees no page before the first slide. */
static gboolean
give_lesson (TriWindow *window, const char *id, GError **error)
{
  g_autoptr (GBytes) contents = built_in_lesson_find (id, error);
  g_autoptr (Lesson) lesson = contents != NULL ? lesson_read (contents, NULL, error) : NULL;

  if (lesson != NULL)
    tri_window_give_lesson (window, lesson);
  return lesson != NULL;
}

/* In the first instance, for its own command line and for those of later launches. */
static int
tri_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  TriWindow *window = ensure_window (TRI_APPLICATION (application));
  g_autofree const char **names = NULL;
  g_autoptr (GError) error = NULL;
  const char *id = NULL;

  if ((g_variant_dict_lookup (options, "page", "&s", &id) && !show_page (window, id, &error)) ||
      (g_variant_dict_lookup (options, "lesson", "&s", &id) && !give_lesson (window, id, &error))) {
    g_application_command_line_printerr (command_line, "%s\n", error->message);
    if (!gtk_widget_get_visible (GTK_WIDGET (window)))
      quit (NULL, NULL, application);
    return EXIT_WRONG_USAGE;
  }

  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &names);
  for (gsize i = 0; names != NULL && names[i] != NULL; i++)
    g_ptr_array_add (files,
                     g_application_command_line_create_file_for_arg (command_line, names[i]));
  if (files->len > 0)
    tri_application_open (application, (GFile **) files->pdata, (int) files->len, "");
  else
    tri_application_activate (application);
  return EXIT_SUCCESS;
}

static int
tri_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("triptych %s\n", APP_VERSION);
  return EXIT_SUCCESS;
}

static void
tri_application_class_init (TriApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = tri_application_startup;
  application_class->shutdown = tri_application_shutdown;
  application_class->activate = tri_application_activate;
  application_class->open = tri_application_open;
  application_class->command_line = tri_application_command_line;
  application_class->handle_local_options = tri_application_handle_local_options;
}

static void
tri_application_init (TriApplication *self)
{
  g_autofree char *pages = tri_puzzles_join_ids ("|");
  const GOptionEntry options[] = {
    { "page", 0, 0, G_OPTION_ARG_STRING, NULL, _ ("Start on this page"), g_intern_string (pages) },
    { "lesson", 0, 0, G_OPTION_ARG_STRING, NULL, _ ("Start presenting this built-in lesson"),
      "ID" },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, _ ("Print the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, _ ("[FILE…]") },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

TriApplication *
tri_application_new (void)
{
  return g_object_new (TRI_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_HANDLES_OPEN, NULL);
}
