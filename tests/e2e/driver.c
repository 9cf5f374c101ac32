#include "e2e/driver.h"

#include <glib/gstdio.h>

#define SUBMENU_SLIDE (600 * G_TIME_SPAN_MILLISECOND)
#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define POLL_INTERVAL (60 * G_TIME_SPAN_MILLISECOND)
#define WINDOW_FRAME 5 /* with no compositor */
#define NOT_YET "nothing was copied yet"

struct E2eApp {
  char *folder;
  GSubprocess *process;
  char *process_id;
  char *window_id;
  gboolean watches_leaks;
};

static char *
run (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  char *output = NULL;

  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                NULL, &output, NULL, NULL, &error);
  g_assert_no_error (error);
  return output;
}

static void
pause_before_retry (E2eApp *app, gint64 began, const char *awaited)
{
  g_usleep (POLL_INTERVAL);
  if (g_subprocess_get_identifier (app->process) == NULL)
    g_error ("The application ended while we waited for \"%s\"", awaited);
  if (g_get_monotonic_time () - began < PATIENCE)
    return;

  g_autoptr (GPtrArray) nodes = e2e_list_nodes (app);
  for (guint i = 0; i < nodes->len; i++)
    g_printerr ("\"%s\" ", ((AtspiNode *) nodes->pdata[i])->name);
  g_error ("Gave up waiting for \"%s\"", awaited);
}

static GSubprocess *
spawn (E2eApp *app, const char *arguments)
{
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  /* TRIPTYCH_PROGRAM names an installed application to test in place of the built one. */
  const char *installed = g_getenv ("TRIPTYCH_PROGRAM");
  g_autofree char *built = g_canonicalize_filename (
    g_test_get_filename (G_TEST_BUILT, "..", "src", "app", "triptych", NULL), NULL);
  g_autofree char *cache =
    g_canonicalize_filename (g_test_get_filename (G_TEST_BUILT, "cache", NULL), NULL);
  g_autofree char *program = g_shell_quote (installed != NULL ? installed : built);
  g_autofree char *line = g_strjoin (" ", program, arguments, NULL);
  g_autofree char *state = e2e_path (app, "state");
  g_autofree char *config = e2e_path (app, "config");
  g_autofree char *data = e2e_path (app, "data");
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;

  g_subprocess_launcher_setenv (launcher, "XDG_STATE_HOME", state, TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CONFIG_HOME", config, TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", data, TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CACHE_HOME", cache, TRUE);
  g_subprocess_launcher_setenv (launcher, "GSETTINGS_BACKEND", "keyfile", TRUE);
  g_subprocess_launcher_setenv (launcher, "G_DEBUG", "fatal-warnings", TRUE);
  g_subprocess_launcher_setenv (launcher, "GTK_PRINT_BACKENDS", "file", TRUE);
  if (!app->watches_leaks)
    g_subprocess_launcher_setenv (launcher, "LSAN_OPTIONS", "detect_leaks=0", TRUE);
  g_subprocess_launcher_set_cwd (launcher, app->folder);
  if (installed != NULL) {
    g_subprocess_launcher_unsetenv (launcher, "GSETTINGS_SCHEMA_DIR");
    g_subprocess_launcher_unsetenv (launcher, "TRIPTYCH_LOCALE_DIR");
    g_subprocess_launcher_unsetenv (launcher, "TRIPTYCH_MODULE_DIR");
  }
  g_shell_parse_argv (line, NULL, &argv, &error);
  g_assert_no_error (error);

  GSubprocess *process =
    g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);
  return process;
}

static char *
get_active_window (void)
{
  return e2e_xdotool ("getactivewindow");
}

/* xclip would wait for ever for an owner that dies. */
static char *
get_clipboard (void)
{
  return run ((const char *[]){ "timeout", "10", "xclip", "-selection", "clipboard", "-o", NULL });
}

static void
set_clipboard (E2eApp *app, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) xclip =
    g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE |
                        G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                      &error, "xclip", "-selection", "clipboard", NULL);

  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (xclip, text, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
  for (gint64 began = g_get_monotonic_time ();; pause_before_retry (app, began, "the clipboard")) {
    g_autofree char *held = get_clipboard ();
    if (g_str_equal (held, text))
      return;
  }
}

/* Lets the application finish asking xclip, for its formats or for its text. xclip answers in
 * order, so our own request comes back after the application's. */
static void
settle_clipboard (E2eApp *app)
{
  for (int round = 0; round < 2; round++) {
    e2e_ping (app);
    g_free (get_clipboard ());
    g_usleep (POLL_INTERVAL);
  }
  e2e_ping (app);
}

static const AtspiNode *
find_node (const GPtrArray *nodes, const char *pattern, gboolean usable)
{
  for (guint i = 0; i < nodes->len; i++) {
    const AtspiNode *node = nodes->pdata[i];

    if (g_pattern_match_simple (pattern, node->name) &&
        (!usable || (atspi_get_extents (node).width > 0 && atspi_is_sensitive (node))))
      return node;
  }
  return NULL;
}

static gboolean
has_role (const GPtrArray *nodes, const char *wanted)
{
  for (guint i = nodes->len; i-- > 0;) {
    g_autofree char *role = atspi_get_role (nodes->pdata[i]);

    if (g_str_equal (role, wanted))
      return TRUE;
  }
  return FALSE;
}

static void
call_application (const char *method, GVariant *arguments, GError **error)
{
  static GDBusConnection *bus;

  if (bus == NULL)
    bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);

  GVariant *reply = g_dbus_connection_call_sync (
    bus, "app.triptych.Triptych", "/app/triptych/Triptych", "org.gtk.Actions", method, arguments,
    NULL, G_DBUS_CALL_FLAGS_NO_AUTO_START, PATIENCE / G_TIME_SPAN_MILLISECOND, NULL, error);

  g_clear_pointer (&reply, g_variant_unref);
}

static void
forget_process (E2eApp *app)
{
  g_clear_object (&app->process);
  g_clear_pointer (&app->process_id, g_free);
  g_clear_pointer (&app->window_id, g_free);
}

static E2eApp *
launch (const char *arguments, gboolean watches_leaks)
{
  E2eApp *app = g_new0 (E2eApp, 1);

  app->watches_leaks = watches_leaks;
  /* Under the display's own home, which goes when the display does. */
  app->folder = g_mkdtemp (g_build_filename (g_get_home_dir (), "app-XXXXXX", NULL));
  g_assert_nonnull (app->folder);
  e2e_start (app, arguments);
  return app;
}

E2eApp *
e2e_launch (const char *arguments)
{
  return launch (arguments, FALSE);
}

E2eApp *
e2e_launch_watching_leaks (const char *arguments)
{
  const char *const empty_it[] = { "sh", "-c",
                                   "xclip -selection clipboard -loops 1 </dev/null >/dev/null",
                                   NULL };

  /* GTK also leaks if the clipboard has an owner when it starts. This one ends after one read. */
  for (;;) {
    g_autofree char *held = get_clipboard ();

    if (*held == '\0')
      return launch (arguments, TRUE);
    g_free (run (empty_it));
  }
}

void
e2e_start (E2eApp *app, const char *arguments)
{
  g_assert_null (app->process);
  app->process = spawn (app, arguments);
  app->process_id = g_strdup (g_subprocess_get_identifier (app->process));
  for (gint64 began = g_get_monotonic_time ();; pause_before_retry (app, began, "the window")) {
    g_autofree char *owner = e2e_xdotool ("getactivewindow getwindowpid");
    if (g_str_equal (owner, app->process_id))
      break;
  }
  app->window_id = get_active_window ();
  e2e_ping (app);
}

int
e2e_launch_again (E2eApp *app, const char *arguments)
{
  g_autoptr (GSubprocess) second = spawn (app, arguments);

  g_assert_true (g_subprocess_wait (second, NULL, NULL));
  g_assert_true (g_subprocess_get_if_exited (second));
  return g_subprocess_get_exit_status (second);
}

void
e2e_close (E2eApp *app)
{
  g_autoptr (GError) error = NULL;

  /* Reaches the application whatever dialog or menu has the keys. */
  call_application ("Activate", g_variant_new_parsed ("('quit', @av [], @a{sv} {})"), NULL);
  g_subprocess_wait_check (app->process, NULL, &error);
  g_assert_no_error (error);
  forget_process (app);
}

void
e2e_kill (E2eApp *app)
{
  g_subprocess_force_exit (app->process);
  g_assert_true (g_subprocess_wait (app->process, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (app->process), ==, SIGKILL);
  forget_process (app);
}

void
e2e_quit (E2eApp *app)
{
  if (app->process != NULL)
    e2e_close (app);
  g_free (app->folder);
  g_free (app);
}

const char *
e2e_get_process_id (E2eApp *app)
{
  return app->process_id;
}

const char *
e2e_get_window_id (E2eApp *app)
{
  return app->window_id;
}

void
e2e_ping (E2eApp *app)
{
  g_autoptr (GError) error = NULL;

  call_application ("List", NULL, &error);
  g_assert_no_error (error);
}

char *
e2e_path (E2eApp *app, const char *name)
{
  return g_build_filename (app->folder, name, NULL);
}

char *
e2e_xdotool (const char *format, ...)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *commands = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *line = g_strconcat ("xdotool ", commands, NULL);
  g_shell_parse_argv (line, NULL, &argv, &error);
  g_assert_no_error (error);
  return g_strchomp (run ((const char *const *) argv));
}

void
e2e_keys (E2eApp *app, const char *keys)
{
  g_free (e2e_xdotool ("key --delay 8 %s", keys));
}

void
e2e_type (E2eApp *app, const char *text)
{
  g_free (run ((const char *[]){ "xdotool", "type", "--delay", "8", "--", text, NULL }));
}

void
e2e_click_at (E2eApp *app, const char *pattern, double across, double down)
{
  for (gint64 began = g_get_monotonic_time ();; pause_before_retry (app, began, pattern)) {
    g_autoptr (GPtrArray) nodes = e2e_list_nodes (app);
    const AtspiNode *node = find_node (nodes, pattern, TRUE);
    if (node == NULL)
      continue;

    /* Later versions of GTK start the window's own extents outside its frame. */
    int frame = WINDOW_FRAME - atspi_get_extents (nodes->pdata[1]).x;
    AtspiExtents extents = atspi_get_extents (node);
    g_autofree char *window = get_active_window ();
    g_free (e2e_xdotool ("mousemove --window %s %d %d click 1", window,
                         frame + extents.x + (int) (extents.width * across),
                         frame + extents.y + (int) (extents.height * down)));
    return;
  }
}

void
e2e_click (E2eApp *app, const char *pattern)
{
  e2e_click_at (app, pattern, 0.5, 0.5);
}

void
e2e_activate (E2eApp *app, const char *pattern)
{
  for (gint64 began = g_get_monotonic_time ();; pause_before_retry (app, began, pattern)) {
    g_autoptr (GPtrArray) nodes = e2e_list_nodes (app);
    const AtspiNode *node = find_node (nodes, pattern, TRUE);

    if (node != NULL && atspi_activate (node))
      return;
  }
}

static void
wait_for_window (E2eApp *app, gboolean main_window)
{
  for (gint64 began = g_get_monotonic_time ();; pause_before_retry (app, began, "another window")) {
    g_autofree char *active = get_active_window ();

    if (*active != '\0' && g_str_equal (active, app->window_id) == main_window)
      return;
  }
}

void
e2e_wait_for_dialog (E2eApp *app)
{
  wait_for_window (app, FALSE);
  e2e_ping (app);
}

void
e2e_close_dialog (E2eApp *app)
{
  e2e_wait_for_dialog (app);
  e2e_keys (app, "Escape");
  wait_for_window (app, TRUE);
}

void
e2e_choose_file (E2eApp *app, const char *path)
{
  g_autofree char *chooser = NULL;

  for (gint64 began = g_get_monotonic_time (); chooser == NULL;
       pause_before_retry (app, began, "a file chooser")) {
    g_autoptr (GPtrArray) nodes = e2e_list_nodes (app);
    g_autofree char *active = get_active_window ();

    if (*active != '\0' && !g_str_equal (active, app->window_id) &&
        (find_node (nodes, "GtkFileChooserWidget", FALSE) != NULL || has_role (nodes, "dialog")))
      chooser = g_steal_pointer (&active);
  }

  /* Pasted, since the chooser completes a name that is typed. */
  set_clipboard (app, path);
  settle_clipboard (app);
  e2e_keys (app, "ctrl+l ctrl+a ctrl+v");
  for (gint64 began = g_get_monotonic_time ();;
       pause_before_retry (app, began, "the chooser to close")) {
    g_usleep (8 * POLL_INTERVAL);
    g_autofree char *active = get_active_window ();

    if (*active != '\0' && !g_str_equal (active, chooser))
      return;
    if (*active != '\0')
      e2e_keys (app, "Return");
  }
}

void
e2e_paste (E2eApp *app, const char *text)
{
  set_clipboard (app, text);
  settle_clipboard (app);
  e2e_keys (app, "ctrl+v");
  settle_clipboard (app);
}

void
e2e_paste_file (E2eApp *app, const char *type, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) xclip =
    g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, &error,
                      "xclip", "-selection", "clipboard", "-target", type, path, NULL);

  g_assert_no_error (error);
  g_assert_true (g_subprocess_wait_check (xclip, NULL, NULL));
  settle_clipboard (app);
  e2e_keys (app, "ctrl+v");
  settle_clipboard (app);
}

char *
e2e_copy (E2eApp *app, const char *pattern)
{
  set_clipboard (app, NOT_YET);
  for (gint64 began = g_get_monotonic_time ();; pause_before_retry (app, began, pattern)) {
    e2e_keys (app, "ctrl+c");
    g_autofree char *text = get_clipboard ();

    if (*text != '\0' && !g_str_equal (text, NOT_YET) && g_pattern_match_simple (pattern, text))
      return g_steal_pointer (&text);
  }
}

void
e2e_expect_copy (E2eApp *app, const char *pattern)
{
  g_free (e2e_copy (app, pattern));
}

char *
e2e_read (E2eApp *app, const char *pattern)
{
  for (gint64 began = g_get_monotonic_time ();; pause_before_retry (app, began, pattern)) {
    g_autoptr (GPtrArray) nodes = e2e_list_nodes (app);
    const AtspiNode *node = find_node (nodes, pattern, FALSE);

    if (node != NULL)
      return g_strdup (node->name);
  }
}

void
e2e_expect (E2eApp *app, const char *pattern)
{
  g_free (e2e_read (app, pattern));
}

void
e2e_expect_gone (E2eApp *app, const char *pattern)
{
  for (gint64 began = g_get_monotonic_time ();; pause_before_retry (app, began, pattern)) {
    g_autoptr (GPtrArray) nodes = e2e_list_nodes (app);

    if (nodes->len > 0 && find_node (nodes, pattern, FALSE) == NULL)
      return;
  }
}

void
e2e_expect_focus (E2eApp *app, const char *pattern)
{
  for (gint64 began = g_get_monotonic_time ();; pause_before_retry (app, began, pattern)) {
    g_autoptr (GPtrArray) nodes = e2e_list_nodes (app);
    const AtspiNode *node = find_node (nodes, pattern, FALSE);

    if (node != NULL && atspi_has_focus (node))
      return;
  }
}

static void
wait_for_menu (E2eApp *app, gboolean is_open)
{
  for (gint64 began = g_get_monotonic_time ();; pause_before_retry (app, began, "the menu")) {
    g_autoptr (GPtrArray) nodes = e2e_list_nodes (app);

    if (has_role (nodes, "menu item") == is_open)
      return;
  }
}

void
e2e_use_menu (E2eApp *app, const char *opener, const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", 0);

  /* An item under the pointer would take the focus. */
  g_free (e2e_xdotool ("mousemove 0 0 key %s", opener));
  wait_for_menu (app, TRUE);
  for (gsize i = 0; each[i] != NULL; i++) {
    e2e_keys (app, each[i]);
    e2e_ping (app);
    if (g_str_equal (each[i], "Return") && each[i + 1] != NULL)
      g_usleep (SUBMENU_SLIDE);
  }
  wait_for_menu (app, FALSE);
}

GPtrArray *
e2e_list_nodes (E2eApp *app)
{
  return atspi_list_nodes (app->process_id);
}
