#include "io/table-cache.h"

#include "solver/cube/search/table.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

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
read_all (int fd, gpointer data, gsize size)
{
  for (gsize done = 0; done < size;) {
    gssize n = read (fd, (char *) data + done, size - done);

    if (n > 0)
      done += n;
    else if (n == 0 || errno != EINTR)
      return FALSE;
  }
  return TRUE;
}

static gboolean
write_all (int fd, gconstpointer data, gsize size)
{
  for (gsize done = 0; done < size;) {
    gssize n = write (fd, (const char *) data + done, size - done);

    if (n > 0)
      done += n;
    else if (n == 0 || errno != EINTR)
      return FALSE;
  }
  return TRUE;
}

/* Read, not mapped: a mapped file that is damaged later would take the solver down with it. */
gboolean
table_cache_load (const char *path, guint version, gpointer data, gsize size)
{
  int fd = g_open (path, O_RDONLY | O_CLOEXEC | O_NONBLOCK, 0);
  Header expected = header_for (version, size);
  Header header;
  gboolean sound;

  if (fd < 0)
    return FALSE;
  sound = read_all (fd, &header, sizeof header) &&
          memcmp (&header, &expected, offsetof (Header, checksum)) == 0 &&
          read_all (fd, data, size) && header.checksum == table_cache_checksum (data, size);
  g_close (fd, NULL);
  return sound;
}

/* Whoever held the lock before may have renamed the file after we opened it. */
static gboolean
claim (int fd, const char *path)
{
  struct stat opened;
  struct stat named;

  return flock (fd, LOCK_EX | LOCK_NB) == 0 && fstat (fd, &opened) == 0 &&
         stat (path, &named) == 0 && opened.st_ino == named.st_ino;
}

/* The draft has one fixed name, under a lock, so that killed writers cannot pile up large files.
 * It is not synced: if a crash tears it, the checksum says so. */
gboolean
table_cache_save (const char *path, guint version, gconstpointer data, gsize size)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = g_strconcat (path, ".part", NULL);
  Header header = header_for (version, size);
  gboolean saved = FALSE;
  int fd;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return FALSE;
  fd = g_open (draft, O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0600);
  if (fd < 0)
    return FALSE;
  if (claim (fd, draft)) {
    header.checksum = table_cache_checksum (data, size);
    saved = ftruncate (fd, 0) == 0 && write_all (fd, &header, sizeof header) &&
            write_all (fd, data, size) && g_rename (draft, path) == 0;
    if (!saved)
      g_unlink (draft);
  }
  g_close (fd, NULL);
  return saved;
}

static char *
path_for (const char *name)
{
  g_autofree char *file = g_strconcat (name, ".table", NULL);

  return g_build_filename (g_get_user_cache_dir (), "triptych", file, NULL);
}

static gboolean
load_by_name (const char *name, guint version, gpointer data, gsize size)
{
  g_autofree char *path = path_for (name);

  return table_cache_load (path, version, data, size);
}

static void
save_by_name (const char *name, guint version, gconstpointer data, gsize size)
{
  g_autofree char *path = path_for (name);

  if (!table_cache_save (path, version, data, size))
    g_debug ("Could not keep %s", path);
}

void
table_cache_install (void)
{
  static const CubeTableStore store = { load_by_name, save_by_name };

  cube_table_set_store (&store);
}
