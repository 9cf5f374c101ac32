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
sync_file (int descriptor)
{
  return fsync (descriptor) == 0 || errno == EINVAL ? 0 : errno;
}

static int
write_all (int descriptor, const char *data, gsize size)
{
  for (gsize done = 0; done < size;) {
    gssize written = write (descriptor, data + done, size - done);

    if (written < 0 && errno != EINTR)
      return errno;
    done += MAX (written, 0);
  }
  return sync_file (descriptor);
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
    failure = write_all (descriptor, data, size);
  close (descriptor);
  if (failure == 0 && g_rename (draft, path) != 0)
    failure = old != NULL ? CANNOT_RENAME : errno;
  if (failure != 0)
    g_unlink (draft);
  return failure;
}

/* Copies the old contents to the first folder that takes them, and names the copy in `spare`. */
static int
keep_spare (const char *path, const char *old, gsize size, char **spare)
{
  g_autofree char *beside = g_path_get_dirname (path);
  g_autofree char *state = g_build_filename (g_get_user_state_dir (), "triptych", NULL);
  g_autofree char *name = g_path_get_basename (path);
  const char *const folders[] = { beside, state, g_get_tmp_dir () };
  int failure = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++) {
    g_autofree char *copy = g_strdup_printf ("%s/%.200s.kept-XXXXXX", folders[i], name);

    g_mkdir_with_parents (folders[i], 0700);

    int descriptor = g_mkstemp_full (copy, O_WRONLY | O_CLOEXEC, 0600);

    failure = descriptor < 0 ? errno : write_all (descriptor, old, size);
    if (descriptor < 0)
      continue;
    close (descriptor);
    if (failure == 0) {
      *spare = g_steal_pointer (&copy);
      break;
    }
    g_unlink (copy);
  }
  return failure;
}

static int
write_in_place (const char *path, const char *data, gsize size)
{
  int descriptor = g_open (path, O_WRONLY | O_CLOEXEC, 0);

  if (descriptor < 0)
    return errno;

  /* Cut last, so that the old bytes still have their room if they must go back. */
  int failure = write_all (descriptor, data, size);

  if (failure == 0 && (ftruncate (descriptor, (off_t) size) != 0 || sync_file (descriptor) != 0))
    failure = errno;
  close (descriptor);
  return failure;
}

/* The spare copy is for a crash, and stays too if the old bytes cannot be put back. */
static int
overwrite (const char *path, const char *data, gsize size)
{
  g_autofree char *old = NULL;
  gsize old_size = 0;

  if (!g_file_get_contents (path, &old, &old_size, NULL))
    return EACCES;

  g_autofree char *spare = NULL;
  int failure = old_size > 0 ? keep_spare (path, old, old_size, &spare) : 0;

  if (failure != 0)
    return failure;

  failure = write_in_place (path, data, size);
  if ((failure == 0 || write_in_place (path, old, old_size) == 0) && spare != NULL)
    g_unlink (spare);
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
