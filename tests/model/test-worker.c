#include "model/tri-worker.h"
#include "support/loop.h"

static int n_started, n_discarded;

static void
discard (gpointer result)
{
  g_atomic_int_inc (&n_discarded);
  g_free (result);
}

static gpointer
post_then_return (TriJob *job, gpointer input)
{
  tri_job_post (job, g_strdup ("a"));
  tri_job_post (job, g_strdup ("b"));
  return g_strdup (input);
}

static gpointer
run_until_cancelled (TriJob *job, gpointer input)
{
  solver_watch_report (tri_job_get_watch (job), 0.25);
  g_atomic_int_inc (&n_started);
  while (!solver_watch_is_cancelled (tri_job_get_watch (job)))
    g_usleep (G_TIME_SPAN_MILLISECOND);
  return g_strdup ("late");
}

static void
log_result (gpointer log, gpointer result, gboolean last)
{
  g_string_append_printf (log, "%s%c", (char *) result, last ? '.' : ',');
  g_free (result);
}

static const TriJobKind quick = { post_then_return, log_result, g_free, discard };
static const TriJobKind endless = { run_until_cancelled, log_result, NULL, discard };

static gboolean
is_slow (TriWorker *worker)
{
  gboolean slow = FALSE;

  g_object_get (worker, "slow", &slow, NULL);
  return slow;
}

static void
test_a_replaced_job_delivers_nothing (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  TriWorker *worker = tri_worker_new ();

  n_started = n_discarded = 0;
  tri_worker_start (worker, &endless, NULL, log, NULL);
  TEST_WAIT_UNTIL (g_atomic_int_get (&n_started) == 1);
  tri_worker_start (worker, &quick, g_strdup ("c"), log, NULL);
  TEST_WAIT_UNTIL (!tri_worker_get_running (worker) && g_atomic_int_get (&n_discarded) == 1);
  g_assert_cmpstr (log->str, ==, "a,b,c.");
  g_assert_finalize_object (worker);
}

static gboolean
stay_ready (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

static void
test_a_busy_main_loop_gets_results (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  TriWorker *worker = tri_worker_new ();
  const guint busy = g_idle_add_full (G_PRIORITY_DEFAULT, stay_ready, NULL, NULL);

  tri_worker_start (worker, &quick, g_strdup ("c"), log, NULL);
  tri_worker_wait_for_all ();
  g_main_context_iteration (NULL, FALSE);
  g_assert_cmpstr (log->str, ==, "a,b,c.");
  g_source_remove (busy);
  g_assert_finalize_object (worker);
}

static void
test_a_queue_cancels_one_job_at_a_time (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  TriWorker *worker = tri_worker_new_queue ();

  n_started = n_discarded = 0;
  tri_worker_start (worker, &quick, g_strdup ("c"), log, NULL);
  tri_worker_start (worker, &endless, NULL, log, NULL);
  tri_worker_start (worker, &quick, g_strdup ("d"), log, NULL);
  TEST_WAIT_UNTIL (g_atomic_int_get (&n_started) == 1);
  tri_worker_cancel (worker);
  TEST_WAIT_UNTIL (!tri_worker_get_running (worker) && g_atomic_int_get (&n_discarded) == 1);
  g_assert_cmpstr (log->str, ==, "a,b,c.a,b,d.");
  g_assert_finalize_object (worker);
}

static void
test_results_on_their_way_are_dropped (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  TriWorker *worker = tri_worker_new ();

  n_discarded = 0;
  tri_worker_start (worker, &quick, g_strdup ("c"), log, NULL);
  tri_worker_wait_for_all ();
  g_assert_finalize_object (worker);
  TEST_WAIT_UNTIL (g_atomic_int_get (&n_discarded) == 3);
  g_assert_cmpstr (log->str, ==, "");
}

static void
test_a_long_job_shows_progress (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  TriWorker *worker = tri_worker_new ();
  double progress = 0;

  n_started = n_discarded = 0;
  tri_worker_start (worker, &endless, NULL, log, "Thinking");
  g_assert_false (is_slow (worker));
  TEST_WAIT_UNTIL (is_slow (worker) && g_atomic_int_get (&n_started) == 1);
  g_object_get (worker, "progress", &progress, NULL);
  g_assert_cmpfloat (progress, ==, 0.25);

  tri_worker_cancel (worker);
  g_assert_false (is_slow (worker));
  TEST_WAIT_UNTIL (g_atomic_int_get (&n_discarded) == 1);
  g_assert_finalize_object (worker);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/worker/a-replaced-job-delivers-nothing", test_a_replaced_job_delivers_nothing);
  g_test_add_func ("/worker/results-on-their-way-are-dropped",
                   test_results_on_their_way_are_dropped);
  g_test_add_func ("/worker/a-busy-main-loop-gets-results", test_a_busy_main_loop_gets_results);
  g_test_add_func ("/worker/a-long-job-shows-progress", test_a_long_job_shows_progress);
  g_test_add_func ("/worker/a-queue-cancels-one-job-at-a-time",
                   test_a_queue_cancels_one_job_at_a_time);
  return g_test_run ();
}
