/* The real window: its start, its idleness, and how long its main loop stalls during heavy work. */
#include <time.h>

#include "e2e/driver.h"
#include "support/measure.h"

#define N_STARTS 11
#define QUIET_TIME (300 * G_TIME_SPAN_MILLISECOND)
#define IDLE_TIME (5 * G_TIME_SPAN_SECOND)
#define COLLECTION_SIZE 100000
#define HARD_SUDOKU                                                                                \
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

typedef struct {
  double cpu_ms, megabytes;
} Start;

static double
cpu_ms_of (const char *process_id)
{
  clockid_t clock = 0;
  struct timespec used = { 0 };

  g_assert_cmpint (clock_getcpuclockid ((pid_t) g_ascii_strtoll (process_id, NULL, 10), &clock), ==,
                   0);
  clock_gettime (clock, &used);
  return (double) used.tv_sec * 1e3 + (double) used.tv_nsec / 1e6;
}

static double
read_status (const char *folder, const char *field)
{
  g_autofree char *path = g_build_filename (folder, "status", NULL);
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return 0;
  return g_ascii_strtod (strstr (text, field) + strlen (field), NULL);
}

static double
count_wake_ups (const char *process_id)
{
  g_autofree char *folder = g_build_filename ("/proc", process_id, "task", NULL);
  g_autoptr (GDir) threads = g_dir_open (folder, 0, NULL);
  double count = 0;

  for (const char *id = g_dir_read_name (threads); id != NULL; id = g_dir_read_name (threads)) {
    g_autofree char *thread = g_build_filename (folder, id, NULL);
    count += read_status (thread, "\nvoluntary_ctxt_switches:");
  }
  return count;
}

static double
wait_until_quiet (const char *process_id)
{
  double before = -1, now = cpu_ms_of (process_id);

  while (now - before > 0.5) {
    g_usleep (QUIET_TIME);
    before = now;
    now = cpu_ms_of (process_id);
  }
  return now;
}

static int
compare_starts (const void *a, const void *b)
{
  double difference = ((const Start *) a)->cpu_ms - ((const Start *) b)->cpu_ms;

  return (difference > 0) - (difference < 0);
}

/* Up to the moment when the window is shown and has nothing left to do. */
static Start
measure_start (const char *command)
{
  g_autoptr (GSubprocess) process =
    g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, command, NULL);
  g_assert_nonnull (process);

  const char *id = g_subprocess_get_identifier (process);
  g_autofree char *folder = g_build_filename ("/proc", id, NULL);
  g_free (e2e_xdotool ("search --sync --onlyvisible --pid %s", id));

  Start start = { .cpu_ms = wait_until_quiet (id) };
  start.megabytes = read_status (folder, "VmRSS:") / 1024;
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  return start;
}

static Start
median_of (Start *starts)
{
  qsort (starts, N_STARTS, sizeof (Start), compare_starts);
  return starts[N_STARTS / 2];
}

static void
measure_starts (void)
{
  const char *program = g_test_get_filename (G_TEST_BUILT, "..", "src", "app", "triptych", NULL);
  const char *bare = g_test_get_filename (G_TEST_BUILT, "bare-window", NULL);
  Start our_starts[N_STARTS], their_starts[N_STARTS];

  /* In turn, so that both meet the same changes in the machine's speed. */
  for (int i = 0; i < N_STARTS; i++) {
    our_starts[i] = measure_start (program);
    their_starts[i] = measure_start (bare);
  }

  Start ours = median_of (our_starts), theirs = median_of (their_starts);
  measure_report ("Start to first frame", ours.cpu_ms, "ms CPU");
  measure_at_most ("Memory then", ours.megabytes, 60, "MB");
  measure_report ("A bare window: start to first frame", theirs.cpu_ms, "ms CPU");
  measure_report ("A bare window: memory then", theirs.megabytes, "MB");
  measure_at_most ("Start, against the bare window", ours.cpu_ms / theirs.cpu_ms, 1.3, "times");
}

/* The slowest answer to a stream of messages, from the keys until the work is over. */
static void
measure_stall (E2eApp *app, const char *what, const char *keys)
{
  g_autofree char *line = g_strconcat ("xdotool sleep 0.05 key ", keys, NULL);
  const char *id = e2e_get_process_id (app);
  double longest = 0, before = 0, used = cpu_ms_of (id);

  g_assert_true (g_spawn_command_line_async (line, NULL));
  do {
    for (gint64 end = g_get_monotonic_time () + QUIET_TIME; g_get_monotonic_time () < end;) {
      gint64 sent = g_get_monotonic_time ();

      e2e_ping (app);
      longest = MAX (longest, (double) (g_get_monotonic_time () - sent) / 1000);
      g_usleep (2 * G_TIME_SPAN_MILLISECOND);
    }
    before = used;
    used = cpu_ms_of (id);
  } while (used - before > 0.2 * QUIET_TIME / 1000);
  measure_at_most (what, longest, 50, "ms");
}

static void
measure_import (E2eApp *app)
{
  g_autofree char *path = e2e_path (app, "collection.sdm");
  g_autofree char *offer = g_strdup_printf (
    "sh -c \"printf 'file://%s\\r\\n' | xclip -selection clipboard -t text/uri-list >/dev/null 2>&1\"",
    path);
  g_autoptr (GString) puzzles = g_string_new (NULL);

  for (int i = 0; i < COLLECTION_SIZE; i++)
    g_string_append (
      puzzles,
      ".......5.74........29....38.......8...368...4.82.7.593.98..5.....7.....2....6.9..\n");
  g_assert_true (g_file_set_contents (path, puzzles->str, -1, NULL));
  g_assert_true (g_spawn_command_line_sync (offer, NULL, NULL, NULL, NULL));
  measure_stall (app, "Longest stall: opening 100,000 Sudoku", "ctrl+v");
}

static void
measure_work_and_rest (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("--page sudoku");
  const char *id = e2e_get_process_id (app);

  e2e_paste (app, HARD_SUDOKU);
  wait_until_quiet (id);
  e2e_keys (app, "ctrl+z");
  wait_until_quiet (id);
  measure_stall (app, "Longest stall: rating a hard Sudoku", "ctrl+v");
  measure_stall (app, "Longest stall: solving it", "ctrl+Return");

  e2e_keys (app, "alt+3");
  e2e_paste (app, "R U R' U' F2 D L' B U2 R D' F L2 B' U R2 D F' L U2 B");
  wait_until_quiet (id);
  measure_stall (app, "Longest stall: solving a cube", "ctrl+Return");

  /* GLib retires its spare threads after 15 s, and GTK hides the focus after 3 s. */
  g_usleep (20 * G_TIME_SPAN_SECOND);
  double wake_ups = count_wake_ups (id), used = cpu_ms_of (id);
  g_usleep (IDLE_TIME);
  measure_at_most ("Wake-ups in 5 s of rest after that", count_wake_ups (id) - wake_ups, 0, "");
  measure_at_most ("CPU in that time", cpu_ms_of (id) - used, 0, "ms");

  e2e_keys (app, "alt+2");
  wait_until_quiet (id);
  measure_import (app);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/start", measure_starts);
  g_test_add_func ("/window/work-and-rest", measure_work_and_rest);
  return g_test_run () != 0 ? 1 : measure_exit_status ();
}
