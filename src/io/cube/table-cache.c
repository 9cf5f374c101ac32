#include "io/cube/table-cache.h"

#include "solver/cube/search/table.h"

#include <gio/gio.h>
#include <string.h>

enum {
  LANES = 8,
};

/* The numbers are in the machine's byte order, as the tables are, so a file from a machine with
 * the other order fails on its version. */
typedef struct {
  char magic[8];
  guint64 version;
  guint64 size;
  guint64 checksum;
} Header;

static Header
header_for (guint version, gsize size)
{
  return (Header){ { 'T', 'R', 'I', 'T', 'A', 'B', 'L', 'E' }, version, size, 0 };
}

/* For a given word this is one-to-one in the state, and the other way round, so damage to any one
 * word always changes the sum. */
static guint64
mix (guint64 state, guint64 word)
{
  state = (state ^ word) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return state ^ state >> 32;
}

/* GChecksum would take longer over these files than all the rest of a start does. */
guint64
table_cache_checksum (gconstpointer data, gsize size)
{
  const guint8 *bytes = data;
  guint64 lanes[LANES] = { 1, 2, 3, 4, 5, 6, 7, 8 };
  guint64 sum = size;
  gsize at = 0;

  for (; at + sizeof lanes <= size; at += sizeof lanes)
    for (int i = 0; i < LANES; i++) {
      guint64 word;

      memcpy (&word, bytes + at + i * sizeof word, sizeof word);
      lanes[i] = mix (lanes[i], word);
    }
  for (int i = 0; i < LANES; i++)
    sum = mix (sum, lanes[i]);
  for (; at < size; at++)
    sum = mix (sum, bytes[at]);
  return sum;
}

static gboolean
read_whole (GFileInputStream *stream, gpointer data, gsize size)
{
  gsize n_read = 0;

  g_input_stream_read_all (G_INPUT_STREAM (stream), data, size, &n_read, NULL, NULL);
  return n_read == size;
}

/* Read, not mapped: a mapped file that is damaged later would take the solver down with it. */
gboolean
table_cache_load (const char *path, guint version, gpointer data, gsize size)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream =
    g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_file_read (file, NULL, NULL) : NULL;
  Header expected = header_for (version, size);
  Header header;

  return stream != NULL && read_whole (stream, &header, sizeof header) &&
         memcmp (&header, &expected, offsetof (Header, checksum)) == 0 &&
         read_whole (stream, data, size) && header.checksum == table_cache_checksum (data, size);
}

gboolean
table_cache_save (const char *path, guint version, gconstpointer data, gsize size)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  Header header = header_for (version, size);
  GOutputVector parts[] = { { &header, sizeof header }, { data, size } };

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return FALSE;

  g_autoptr (GOutputStream) stream = G_OUTPUT_STREAM (g_file_replace (
    file, NULL, FALSE, G_FILE_CREATE_PRIVATE | G_FILE_CREATE_REPLACE_DESTINATION, NULL, NULL));

  header.checksum = table_cache_checksum (data, size);
  return stream != NULL &&
         g_output_stream_writev_all (stream, parts, G_N_ELEMENTS (parts), NULL, NULL, NULL) &&
         g_output_stream_close (stream, NULL, NULL);
}

char *
table_cache_path (const char *name)
{
  g_autofree char *file = g_strconcat (name, ".table", NULL);

  return g_build_filename (g_get_user_cache_dir (), "triptych", file, NULL);
}

static gboolean
load_by_name (const char *name, guint version, gpointer data, gsize size)
{
  g_autofree char *path = table_cache_path (name);

  return table_cache_load (path, version, data, size);
}

static void
save_by_name (const char *name, guint version, gconstpointer data, gsize size)
{
  g_autofree char *path = table_cache_path (name);

  if (!table_cache_save (path, version, data, size))
    g_debug ("Could not keep %s", path);
}

void
table_cache_install (void)
{
  static const CubeTableStore store = { load_by_name, save_by_name };

  cube_table_set_store (&store);
}
