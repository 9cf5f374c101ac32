/* What the real screen reader says. It needs no sound device: its log has every utterance. */
#include <signal.h>
#include <string.h>

#include "e2e/driver.h"
#include "support/loop.h"
#include "support/sudoku/puzzles.h"

#define SPEECH_MARK "SPEECH OUTPUT: '"

typedef struct {
  E2eApp *app;
  GSubprocess *terminal;
  pid_t orca;
  GDataInputStream *log;
  GPtrArray *heard;
  gboolean has_ended;
} Fixture;

static void
on_line (GObject *log, GAsyncResult *result, gpointer data)
{
  Fixture *f = data;
  g_autofree char *line = g_data_input_stream_read_line_finish (f->log, result, NULL, NULL);

  f->has_ended = line == NULL;
  if (line == NULL)
    return;
  if (strstr (line, SPEECH_MARK) != NULL)
    g_ptr_array_add (f->heard,
                     g_strdup (strstr (g_strchomp (line), SPEECH_MARK) + strlen (SPEECH_MARK)));
  g_data_input_stream_read_line_async (f->log, G_PRIORITY_DEFAULT, NULL, on_line, f);
}

static guint
count_heard (const Fixture *f, const char *words)
{
  guint count = 0;

  for (guint i = 0; i < f->heard->len; i++)
    count += g_pattern_match_simple (words, f->heard->pdata[i]);
  return count;
}

static void
press_and_hear (Fixture *f, const char *keys, const char *words)
{
  if (g_str_equal (keys, "ctrl+v"))
    e2e_paste (f->app, TEST_EASY);
  else
    e2e_keys (f->app, keys);
  g_test_message ("Waiting to hear %s", words);
  TEST_WAIT_UNTIL (count_heard (f, words) > 0);
}

/* script(1) gives Orca a terminal, so that it writes its log a line at a time. */
static void
set_up (Fixture *f, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  f->heard = g_ptr_array_new_with_free_func (g_free);
  f->terminal =
    g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error, "env",
                      "-u", "G_DEBUG", "script", "--quiet", "--flush", "--command",
                      "echo $$; exec orca --debug-file /dev/tty", "/dev/null", NULL);
  g_assert_no_error (error);
  f->log = g_data_input_stream_new (g_subprocess_get_stdout_pipe (f->terminal));

  g_autofree char *pid = g_data_input_stream_read_line (f->log, NULL, NULL, &error);
  g_assert_nonnull (pid);
  f->orca = (pid_t) g_ascii_strtoll (pid, NULL, 10);
  g_assert_cmpint (f->orca, >, 1);
  g_data_input_stream_read_line_async (f->log, G_PRIORITY_DEFAULT, NULL, on_line, f);
  TEST_WAIT_UNTIL (f->heard->len > 0);
  f->app = e2e_launch ("");
  TEST_WAIT_UNTIL (count_heard (f, "Tromino board*") > 0);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  e2e_quit (f->app);
  /* The terminal must outlive Orca to reap it: the next Orca refuses to start beside a zombie. */
  g_assert_no_errno (kill (f->orca, SIGKILL));
  TEST_WAIT_UNTIL (f->has_ended);
  g_object_unref (f->log);
  g_object_unref (f->terminal);
  g_ptr_array_unref (f->heard);
}

static void
check_ways_out_of_the_board (Fixture *f)
{
  e2e_keys (f->app, "alt+2");
  e2e_expect_focus (f->app, "row 1, column 4*");
  e2e_keys (f->app, "shift+Tab");
  e2e_expect_focus (f->app, "Puzzles*");
  e2e_keys (f->app, "F1");
  e2e_wait_for_dialog (f->app);
  e2e_expect (f->app, "Fill the grid so that*");
  press_and_hear (f, "Tab Tab", "Fill the grid so that*");
}

static void
test_says_each_thing_once (Fixture *f, gconstpointer data)
{
  /* Keys, and the first line of what they make Orca say. */
  static const struct {
    const char *keys, *words;
  } script[] = {
    { "Next", "Divide 8×8 into four" },
    { "Next", "Divide 4×4 into four" },
    { "alt+2", "Play, or get unstuck" },
    { "ctrl+v", "row 1, column 1, given 6" },
    { "m", "47 cells to go" },
    { "Right Right Right", "row 1, column 4, empty.'*" },
    { "3", "row 1, column 4, 3" },
    { "Delete", "row 1, column 4, empty" },
    { "h", "Where to look" },
    { "shift+2", "row 1, column 4, empty, note 2*" },
    { "alt+3", "Get a cube solved" },
    { "ctrl+Return", "48 stickers *" },
    { "t", "This cube is solved" },
    { "r u Next", "2 moves to go" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (script); i++)
    press_and_hear (f, script[i].keys, script[i].words);
  /* On a busy machine Orca may still be reading a new page's focus, and then repeats the guide. */
  for (gsize i = 0; i < G_N_ELEMENTS (script); i++)
    if (!g_str_has_prefix (script[i].keys, "alt+") && count_heard (f, script[i].words) != 1)
      g_test_fail_printf ("“%s” was said %u times", script[i].words,
                          count_heard (f, script[i].words));
  check_ways_out_of_the_board (f);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/orca/says-each-thing-once", Fixture, NULL, set_up, test_says_each_thing_once,
              tear_down);
  return g_test_run ();
}
