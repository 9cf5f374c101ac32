/* Drives the real application with real keys and clicks, under build-aux/on-display, and reads it
 * back through the clipboard and AT-SPI. Waiting polls, and fails the test in the end.
 *
 * A `pattern` is an accessible name, in which * and ? are wildcards. */
#pragma once

#include "e2e/atspi.h"

typedef struct E2eApp E2eApp;

/* Starts with empty state and preferences; `arguments` are split as a shell would. */
E2eApp *e2e_launch (const char *arguments);
/* In a sanitized build, a leak then fails the test. Such a test must keep off the clipboard and the
 * file chooser: GTK 4.8 leaks in both, with stacks too short for a suppression to name. */
E2eApp *e2e_launch_watching_leaks (const char *arguments);
/* Closes the window, and checks that the application ends well. */
void e2e_quit (E2eApp *app);

/* Ends the application, by closing or by SIGKILL; e2e_start() then brings it back with its state.
 */
void e2e_close (E2eApp *app);
void e2e_kill (E2eApp *app);
void e2e_start (E2eApp *app, const char *arguments);
/* Launches it a second time, and waits for that process to end. Returns its status. */
int e2e_launch_again (E2eApp *app, const char *arguments);

const char *e2e_get_process_id (E2eApp *app);
const char *e2e_get_window_id (E2eApp *app);
/* Returns once the main loop has answered a message; fails the test if the application is gone. */
void e2e_ping (E2eApp *app);

/* A path in the application's own scratch folder, such as "state/triptych". The caller frees it. */
char *e2e_path (E2eApp *app, const char *name);
/* Runs xdotool, and returns what it printed. The caller frees it. */
char *e2e_xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Keys by xdotool's names, separated by spaces: "alt+2 ctrl+Return". */
void e2e_keys (E2eApp *app, const char *keys);
/* Opens a menu by its key, sends the keys, and waits for it to close. GTK 4.22 gives its items no
 * names.
 */
void e2e_use_menu (E2eApp *app, const char *opener, const char *keys);
void e2e_type (E2eApp *app, const char *text);
/* Clicks in the active window: the middle of a widget, or at shares of its width and height. */
void e2e_click (E2eApp *app, const char *pattern);
void e2e_click_at (E2eApp *app, const char *pattern, double across, double down);
/* Calls a widget's default action over AT-SPI. */
void e2e_activate (E2eApp *app, const char *pattern);
void e2e_wait_for_dialog (E2eApp *app);
/* Waits for a dialog to be the active window, and for Escape to close it. */
void e2e_close_dialog (E2eApp *app);
/* Answers the file chooser that is opening. */
void e2e_choose_file (E2eApp *app, const char *path);

void e2e_paste (E2eApp *app, const char *text);
/* Pastes the file's contents, offered as that MIME type. */
void e2e_paste_file (E2eApp *app, const char *type, const char *path);
/* Presses Ctrl+C until the clipboard matches the pattern. The caller frees the text. */
char *e2e_copy (E2eApp *app, const char *pattern);
void e2e_expect_copy (E2eApp *app, const char *pattern);

/* Waits until a widget has such a name, and until none has. */
void e2e_expect (E2eApp *app, const char *pattern);
void e2e_expect_gone (E2eApp *app, const char *pattern);
void e2e_expect_focus (E2eApp *app, const char *pattern);
/* Waits like e2e_expect(), and returns the whole name. The caller frees it. */
char *e2e_read (E2eApp *app, const char *pattern);
GPtrArray *e2e_list_nodes (E2eApp *app);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (E2eApp, e2e_quit)
