#include "io/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MAX_LINKS 40
#define CANNOT_RENAME (-1)

/* The last link may point to a file that is not there yet. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *next = g_file_read_link (target, NULL);
    g_autofree char *folder = g_path_get_dirname (target);

    if (next == NULL)
      break;
    g_free (target);
    target = g_build_filename (g_path_is_absolute (next) ? "/" : folder, next, NULL);
  }
  return target;
}

static int
write_range (int descriptor, const char *data, gsize from, gsize to)
{
  while (from < to) {
    gssize written = pwrite (descriptor, data + from, to - from, (off_t) from);

    if (written < 0 && errno != EINTR)
      return errno;
    from += MAX (written, 0);
  }
  return fsync (descriptor) == 0 || errno == EINVAL ? 0 : errno;
}

/* `old` is NULL for a new file. */
static int
rename_over (const char *path, const GStatBuf *old, const char *data, gsize size)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = g_build_filename (folder, ".triptych-XXXXXX", NULL);
  int descriptor = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);
  int failure = CANNOT_RENAME;

  if (descriptor < 0)
    return old != NULL ? CANNOT_RENAME : errno;
  if (old == NULL || (fchown (descriptor, old->st_uid, old->st_gid) == 0 &&
                      fchmod (descriptor, old->st_mode & 0777) == 0))
    failure = write_range (descriptor, data, 0, size);
  close (descriptor);
  if (failure == 0 && g_rename (draft, path) != 0)
    failure = old != NULL ? CANNOT_RENAME : errno;
  if (failure != 0)
    g_unlink (draft);
  return failure;
}

/* The file grows first, so a full disk shows before an old byte is touched. */
static int
overwrite (const char *path, const char *data, gsize size)
{
  g_autofree char *old = NULL;
  gsize old_size = 0;

  if (!g_file_get_contents (path, &old, &old_size, NULL))
    return EACCES;

  int descriptor = g_open (path, O_WRONLY | O_CLOEXEC, 0);
  if (descriptor < 0)
    return errno;

  gsize overlap = MIN (size, old_size);
  int failure = write_range (descriptor, data, overlap, size);

  if (failure == 0 && (failure = write_range (descriptor, data, 0, overlap)) != 0)
    write_range (descriptor, old, 0, overlap);
  if (ftruncate (descriptor, (off_t) (failure == 0 ? size : old_size)) != 0 && failure == 0)
    failure = errno;
  close (descriptor);
  return failure;
}

int
replace_contents (const char *path, const char *data, gsize size)
{
  g_autofree char *target = follow_links (path);
  GStatBuf old;

  if (g_stat (target, &old) != 0)
    return errno == ENOENT ? rename_over (target, NULL, data, size) : errno;
  if (!S_ISREG (old.st_mode))
    return S_ISDIR (old.st_mode) ? EISDIR : ENOTSUP;
  if (g_access (target, W_OK) != 0)
    return errno;

  int failure = old.st_nlink == 1 ? rename_over (target, &old, data, size) : CANNOT_RENAME;
  return failure == CANNOT_RENAME ? overwrite (target, data, size) : failure;
}
