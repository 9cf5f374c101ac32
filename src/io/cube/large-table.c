#include "io/cube/large-table.h"

#include "io/cube/table-cache.h"
#include "solver/cube/search/table.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define NAME "optimal-large"

enum {
  SPARE_BYTES = 100 << 20, /* of memory, for the other tables and the threads */
};

static GFile *
table_file (void)
{
  g_autofree char *path = table_cache_path (NAME);

  return g_file_new_for_path (path);
}

/* Linux grants memory that it does not have, and ends the program once that is used. */
static guint64
available_memory (void)
{
  static const char key[] = "MemAvailable:";
  g_autofree char *text = NULL;
  const char *line =
    g_file_get_contents ("/proc/meminfo", &text, NULL, NULL) ? strstr (text, key) : NULL;

  return line != NULL ? 1024 * g_ascii_strtoull (line + strlen (key), NULL, 10) : G_MAXUINT64;
}

static CubePruningTable *
allocate (GError **error)
{
  const gsize size = CUBE_LARGE_TABLE_SIZE + SPARE_BYTES;
  gpointer table = available_memory () >= size ? g_try_malloc0 (size) : NULL;
  g_autofree char *needed = g_format_size (CUBE_LARGE_TABLE_SIZE);

  if (table == NULL) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                 /* Translators: %s is a size, such as "441.4 MB". */
                 _ ("There is too little free memory for the large table, which takes %s."),
                 needed);
    return NULL;
  }
  /* The spare bytes were asked for only to see that they can be had. */
  table = g_realloc (table, CUBE_LARGE_TABLE_SIZE);
  cube_memory_expect_random_reads (table, CUBE_LARGE_TABLE_SIZE);
  return table;
}

static gboolean
has_room_on_disk (GFile *file, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = g_file_get_parse_name (folder);
  g_autofree char *needed = g_format_size (CUBE_LARGE_TABLE_SIZE);
  g_autoptr (GFileInfo) disk = NULL;

  if (g_mkdir_with_parents (g_file_peek_path (folder), 0700) != 0 ||
      g_access (g_file_peek_path (folder), W_OK) != 0) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                 _ ("The large table cannot be kept, because %s cannot be written to."), name);
    return FALSE;
  }
  disk = g_file_query_filesystem_info (folder, G_FILE_ATTRIBUTE_FILESYSTEM_FREE, NULL, NULL);
  if (disk != NULL && g_file_info_has_attribute (disk, G_FILE_ATTRIBUTE_FILESYSTEM_FREE) &&
      g_file_info_get_attribute_uint64 (disk, G_FILE_ATTRIBUTE_FILESYSTEM_FREE) <=
        CUBE_LARGE_TABLE_SIZE) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                 /* Translators: a folder, and a size such as "441.4 MB". */
                 _ ("There is too little room in %1$s for the large table, which takes %2$s."),
                 name, needed);
    return FALSE;
  }
  return TRUE;
}

void
cube_large_table_free (CubePruningTable *table)
{
  g_free (table);
}

gboolean
cube_large_table_exists (void)
{
  g_autofree char *path = table_cache_path (NAME);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

CubePruningTable *
cube_large_table_load (GError **error)
{
  g_autofree char *path = table_cache_path (NAME);
  g_autoptr (CubePruningTable) table = cube_large_table_exists () ? allocate (error) : NULL;

  if (table == NULL || table_cache_load (path, CUBE_PRUNING_VERSION, table, CUBE_LARGE_TABLE_SIZE))
    return g_steal_pointer (&table);
  cube_large_table_remove (NULL);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               _ ("The large table is damaged or out of date, and needs building again."));
  return NULL;
}

gboolean
cube_large_table_build (const SolverWatch *watch, GError **error)
{
  g_autoptr (GFile) file = table_file ();
  g_autoptr (CubePruningTable) table = has_room_on_disk (file, error) ? allocate (error) : NULL;
  g_autofree char *name = g_file_get_parse_name (file);

  if (table == NULL)
    return FALSE;
  if (!cube_pruning_table_build (table, CUBE_PRUNING_LARGE, watch)) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("The large table was not finished."));
    return FALSE;
  }
  if (table_cache_save (g_file_peek_path (file), CUBE_PRUNING_VERSION, table,
                        CUBE_LARGE_TABLE_SIZE))
    return TRUE;
  cube_large_table_remove (NULL);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
               _ ("The large table could not be written to %s. The disk may be full."), name);
  return FALSE;
}

gboolean
cube_large_table_remove (GError **error)
{
  g_autoptr (GFile) file = table_file ();

  return !cube_large_table_exists () || g_file_delete (file, NULL, error);
}
