#include "io/cube/table-cache.h"
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <string.h>

enum {
  SIZE = 203,
  LARGE = 1 << 18,
  VERSION = 3,
};

static char *
cache_path (const char *name)
{
  return g_build_filename (test_scratch_folder (), "deep", name, NULL);
}

static char *
save_sample (guint8 *data)
{
  char *path = cache_path ("sample");

  for (int i = 0; i < SIZE; i++)
    data[i] = 7 * i;
  g_assert_true (table_cache_save (path, VERSION, data, SIZE));
  return path;
}

static void
test_round_trip (void)
{
  guint8 data[SIZE];
  guint8 read[SIZE + 1];
  g_autofree char *path = save_sample (data);
  g_autofree char *missing = cache_path ("missing");

  g_assert_true (table_cache_load (path, VERSION, read, SIZE));
  g_assert_cmpmem (read, SIZE, data, SIZE);
  g_assert_false (table_cache_load (path, VERSION + 1, read, SIZE));
  g_assert_false (table_cache_load (path, VERSION, read, SIZE - 1));
  g_assert_false (table_cache_load (path, VERSION, read, SIZE + 1));
  g_assert_false (table_cache_load (missing, VERSION, read, SIZE));
}

static gboolean
loads (const char *path, const char *contents, gsize length)
{
  guint8 read[SIZE];

  g_unlink (path);
  g_assert_true (
    g_file_set_contents_full (path, contents, length, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return table_cache_load (path, VERSION, read, SIZE);
}

static void
test_any_damage_is_noticed (void)
{
  guint8 data[SIZE];
  g_autofree char *path = save_sample (data);
  g_autofree char *contents = NULL;
  gsize length = 0;

  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  for (gsize i = 0; i < length; i++) {
    g_assert_false (loads (path, contents, i));
    contents[i] ^= 1 << i % 8;
    g_assert_false (loads (path, contents, length));
    contents[i] ^= 1 << i % 8;
  }
  g_assert_true (loads (path, contents, length));
}

static void
test_unwritable_places (void)
{
  guint8 data[SIZE];
  g_autofree char *path = save_sample (data);
  g_autofree char *under_a_file = g_build_filename (path, "table", NULL);
  g_autofree char *folder = cache_path ("folder");

  g_assert_false (table_cache_save (under_a_file, VERSION, data, SIZE));
  g_assert_cmpint (g_mkdir (folder, 0700), ==, 0);
  g_assert_false (table_cache_save (folder, VERSION, data, SIZE));
  g_assert_false (table_cache_load (folder, VERSION, data, SIZE));
}

static gpointer
save_and_load (gpointer path)
{
  g_autofree guint8 *data = g_malloc (LARGE);

  for (int i = 0; i < 30; i++) {
    memset (data, g_random_int_range (0, 256), LARGE);
    table_cache_save (path, VERSION, data, LARGE);
    g_assert_true (table_cache_load (path, VERSION, data, LARGE));
    g_assert_cmpuint (data[0], ==, data[LARGE - 1]);
  }
  return NULL;
}

static void
test_readers_never_see_half_a_file (void)
{
  g_autofree char *path = cache_path ("contended");
  GThread *threads[4];

  save_and_load (path);
  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new ("writer", save_and_load, path);
  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    g_thread_join (threads[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table-cache/round-trip", test_round_trip);
  g_test_add_func ("/table-cache/damage", test_any_damage_is_noticed);
  g_test_add_func ("/table-cache/unwritable", test_unwritable_places);
  g_test_add_func ("/table-cache/contended", test_readers_never_see_half_a_file);
  return g_test_run ();
}
