#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "io/files.h"
#include "support/scratch.h"

static GFile *
scratch_file (const char *name)
{
  return g_file_new_build_filename (test_scratch_folder (), name, NULL);
}

static gboolean
write_text (GFile *file, const char *text, GError **error)
{
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));

  return io_write_file (file, contents, error);
}

static void
assert_holds (GFile *file, const char *text)
{
  g_autoptr (GBytes) contents = io_read_file (file, 1000000, NULL, NULL);

  g_assert_nonnull (contents);
  g_assert_cmpmem (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents), text,
                   strlen (text));
}

typedef enum {
  WAY_PLAIN,
  WAY_SYMBOLIC_LINK,
  WAY_HARD_LINK,
  WAY_READ_ONLY_FOLDER,
  N_WAYS,
} Way;

#define NOBODY 65534

/* A limit on file size fails a write halfway, as a full disk does. */
static gboolean
write_within (GFile *file, const char *text, rlim_t limit, GError **error)
{
  struct rlimit usual;

  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ limit, usual.rlim_max });
  gboolean written = write_text (file, text, error);
  setrlimit (RLIMIT_FSIZE, &usual);
  return written;
}

static void
fail_writes (Way way, gsize old_size)
{
  static const rlim_t limits[] = { 0, 1, 4096, 9999, 19999 };
  g_autofree char *folder = g_build_filename (test_scratch_folder (), "way-XXXXXX", NULL);
  g_autoptr (GFile) target = g_file_new_build_filename (g_mkdtemp (folder), "old", NULL);
  g_autoptr (GFile) second = g_file_new_build_filename (folder, "link", NULL);
  GFile *named = way == WAY_SYMBOLIC_LINK || way == WAY_HARD_LINK ? second : target;
  g_autofree char *old = g_strnfill (old_size, 'o');
  g_autofree char *fresh = g_strnfill (20000, 'n');
  GStatBuf status;

  g_assert_true (write_text (target, old, NULL));
  g_chmod (g_file_peek_path (target), 0640);
  if (way == WAY_SYMBOLIC_LINK)
    g_assert_true (g_file_make_symbolic_link (second, "old", NULL, NULL));
  if (way == WAY_HARD_LINK)
    g_assert_no_errno (link (g_file_peek_path (target), g_file_peek_path (second)));
  if (way == WAY_READ_ONLY_FOLDER)
    g_chmod (folder, 0555);

  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (write_within (named, fresh, limits[i], &error));
    g_assert_true (g_str_has_suffix (error->message, "”: File too large."));
    assert_holds (target, old);
  }
  g_assert_true (write_text (named, fresh, NULL));
  assert_holds (target, fresh);
  g_assert_no_errno (g_stat (g_file_peek_path (target), &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0640);

  g_chmod (folder, 0755);
  g_file_delete (second, NULL, NULL);
  g_file_delete (target, NULL, NULL);
  g_assert_no_errno (g_rmdir (folder)); /* so no draft was left behind */
}

static void
test_a_failed_write_leaves_the_old_file (void)
{
  g_autoptr (GFile) fresh = scratch_file ("fresh");

  for (Way way = 0; way < N_WAYS; way++)
    for (gsize old_size = 5; old_size < 100000; old_size *= 10)
      fail_writes (way, old_size);
  g_assert_false (write_within (fresh, "too long", 4, NULL));
  g_assert_false (g_file_query_exists (fresh, NULL));
}

/* The process ends in mid-write, at the limit. */
static void
crash_writing (GFile *file, const char *text, rlim_t limit)
{
  pid_t child = fork ();
  int status = 0;

  if (child == 0) {
    signal (SIGXFSZ, _exit);
    write_within (file, text, limit, NULL);
    _exit (0);
  }
  waitpid (child, &status, 0);
  g_assert_cmpint (WEXITSTATUS (status), ==, SIGXFSZ);
}

static void
assert_has_spare (const char *folder, const char *text)
{
  g_autoptr (GDir) names = g_dir_open (folder, 0, NULL);
  const char *name = g_dir_read_name (names);

  while (name != NULL && !g_str_has_prefix (name, "game.kept-"))
    name = g_dir_read_name (names);
  g_assert_nonnull (name);

  g_autoptr (GFile) spare = g_file_new_build_filename (folder, name, NULL);

  assert_holds (spare, text);
  g_file_delete (spare, NULL, NULL);
}

static void
test_a_crash_in_place_leaves_a_copy (void)
{
  g_autofree char *folder = g_build_filename (test_scratch_folder (), "crash-XXXXXX", NULL);
  g_autofree char *state = g_build_filename (g_get_user_state_dir (), "triptych", NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (g_mkdtemp (folder), "game", NULL);
  g_autoptr (GFile) second = scratch_file ("game");
  g_autofree char *fresh = g_strnfill (20000, 'n');

  g_assert_true (write_text (file, "linked", NULL));
  g_assert_no_errno (link (g_file_peek_path (file), g_file_peek_path (second)));
  crash_writing (file, fresh, 4096);
  assert_has_spare (folder, "linked");

  g_file_delete (second, NULL, NULL);
  g_assert_true (write_text (file, "locked in", NULL));
  g_chmod (folder, 0555);
  crash_writing (file, fresh, 4096);
  g_chmod (folder, 0755);
  assert_has_spare (state, "locked in");
}

static void
test_a_read_only_file_is_refused (void)
{
  g_autoptr (GFile) file = scratch_file ("read-only");
  g_autoptr (GError) error = NULL;

  g_assert_true (write_text (file, "old", NULL));
  g_chmod (g_file_peek_path (file), 0444);
  g_assert_false (write_text (file, "new", &error));
  g_assert_cmpstr (error->message, ==, "Could not write “read-only”: Permission denied.");
  assert_holds (file, "old");
}

static void
test_a_link_stays_a_link (void)
{
  g_autoptr (GFile) target = scratch_file ("target");
  g_autoptr (GFile) link = scratch_file ("link");

  g_assert_true (write_text (target, "one", NULL));
  g_assert_true (g_file_make_symbolic_link (link, "target", NULL, NULL));
  g_assert_true (write_text (link, "two", NULL));
  assert_holds (target, "two");
}

static void
test_reading_names_the_cause (void)
{
  g_autoptr (GFile) file = scratch_file ("a <b> & c");
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GError) error = NULL;

  g_assert_null (io_read_file (file, 3, NULL, &error));
  g_assert_cmpstr (error->message, ==, "Could not open “a <b> & c”: No such file or directory.");
  g_clear_error (&error);

  g_assert_true (write_text (file, "four", NULL));
  g_assert_null (io_read_file (file, 3, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE);
  g_clear_error (&error);

  g_assert_null (io_read_file (folder, 3, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  signal (SIGXFSZ, SIG_IGN);
  /* Nothing is read-only to root. */
  if (getuid () == 0)
    g_assert_no_errno (setuid (NOBODY));
  g_setenv ("XDG_STATE_HOME", test_scratch_folder (), TRUE);
  g_test_add_func ("/files/a-crash-in-place-leaves-a-copy", test_a_crash_in_place_leaves_a_copy);
  g_test_add_func ("/files/a-read-only-file-is-refused", test_a_read_only_file_is_refused);
  g_test_add_func ("/files/a-failed-write-leaves-the-old-file",
                   test_a_failed_write_leaves_the_old_file);
  g_test_add_func ("/files/a-link-stays-a-link", test_a_link_stays_a_link);
  g_test_add_func ("/files/reading-names-the-cause", test_reading_names_the_cause);
  return g_test_run ();
}
