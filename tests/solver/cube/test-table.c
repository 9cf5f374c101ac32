#include "solver/cube/method.h"
#include "solver/cube/search/table.h"
#include "support/cube/samples.h"

#include <string.h>

enum {
  SIZE = 1000,
};

static int builds;
static int saves;
static GAsyncQueue *started;
static GAsyncQueue *released;

static gboolean
build (gpointer data, const SolverWatch *watch)
{
  guint8 *bytes = data;

  g_atomic_int_inc (&builds);
  g_assert_cmpuint (bytes[SIZE - 1], ==, 0);
  bytes[0] = 42;
  return !solver_watch_is_cancelled (watch);
}

static gboolean
build_when_released (gpointer data, const SolverWatch *watch)
{
  g_async_queue_push (started, data);
  g_async_queue_pop (released);
  return build (data, watch);
}

static gpointer
get_table (gpointer table)
{
  return (gpointer) cube_table_get (table, NULL);
}

static void
test_one_builds_and_others_wait (void)
{
  static CubeTable table = { "shared", 1, SIZE, build_when_released };
  int patience = 2;
  SolverWatch watch = test_watch_with_patience (&patience);
  GThread *threads[4];

  builds = 0;
  started = g_async_queue_new ();
  released = g_async_queue_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new ("table", get_table, &table);

  gconstpointer data = g_async_queue_pop (started);
  g_assert_null (cube_table_get (&table, &watch));
  g_async_queue_push (released, &table);
  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    g_assert_true (g_thread_join (threads[i]) == data);
  g_assert_cmpint (builds, ==, 1);
  g_async_queue_unref (started);
  g_async_queue_unref (released);
}

static gboolean
load (const char *name, guint version, gpointer data, gsize size)
{
  memset (data, 7, size);
  return g_str_equal (name, "kept");
}

static void
save (const char *name, guint version, gconstpointer data, gsize size)
{
  g_assert_cmpuint (*(const guint8 *) data, ==, 42);
  saves++;
}

static void
test_store (void)
{
  static const CubeTableStore store = { load, save };
  static CubeTable kept = { "kept", 1, SIZE, build };
  static CubeTable damaged = { "damaged", 1, SIZE, build };
  int patience = 0;
  SolverWatch watch = test_watch_with_patience (&patience);

  builds = 0;
  cube_table_set_store (&store);
  g_assert_cmpuint (*(const guint8 *) cube_table_get (&kept, NULL), ==, 7);
  g_assert_cmpint (builds, ==, 0);

  g_assert_null (cube_table_get (&damaged, &watch));
  g_assert_cmpint (saves, ==, 0);
  g_assert_cmpuint (*(const guint8 *) cube_table_get (&damaged, NULL), ==, 42);
  g_assert_cmpint (saves, ==, 1);
  cube_table_set_store (NULL);
}

static void
test_real_tables_can_be_cancelled (void)
{
  static const CubeMethodId methods[] = { CUBE_METHOD_TWO_PHASE, CUBE_METHOD_THISTLETHWAITE };
  CubeStickers cube = test_cube_scrambled ("R U");

  for (gsize i = 0; i < G_N_ELEMENTS (methods); i++) {
    int patience = 3;
    SolverWatch watch = test_watch_with_patience (&patience);
    g_auto (CubeOutcome) outcome =
      cube_solve (methods[i], &cube, &(CubeSolveOptions){ .watch = &watch });

    g_assert_cmpint (outcome.result, ==, CUBE_RESULT_CANCELLED);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/table/threads", test_one_builds_and_others_wait);
  g_test_add_func ("/cube/table/store", test_store);
  g_test_add_func ("/cube/table/cancel", test_real_tables_can_be_cancelled);
  return g_test_run ();
}
