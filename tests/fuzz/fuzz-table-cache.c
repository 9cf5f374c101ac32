/* Whatever the file holds, a table that loads is exactly the bytes after the header. */
#include "fuzz/target.h"
#include "io/cube/table-cache.h"

#include <glib/gstdio.h>
#include <unistd.h>

enum {
  HEADER_SIZE = 32,
  TABLE_SIZE = 77,
};

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *path = NULL;
  g_autofree guint8 *table = g_malloc (TABLE_SIZE);
  int fd = g_file_open_tmp ("triptych-table-XXXXXX", &path, NULL);

  g_assert_cmpint (write (fd, data, size), ==, size);
  g_close (fd, NULL);
  if (table_cache_load (path, 1, table, TABLE_SIZE)) {
    g_assert_cmpuint (size, >=, HEADER_SIZE + TABLE_SIZE);
    g_assert_cmpmem (table, TABLE_SIZE, data + HEADER_SIZE, TABLE_SIZE);
  }
  g_unlink (path);
  return 0;
}
