#include <signal.h>
#include <sys/resource.h>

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
  g_autoptr (GBytes) contents = io_read_file (file, 100, NULL, NULL);

  g_assert_nonnull (contents);
  g_assert_cmpmem (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents), text,
                   strlen (text));
}

static void
test_a_failed_write_leaves_the_old_file (void)
{
  g_autoptr (GFile) old = scratch_file ("old");
  g_autoptr (GFile) fresh = scratch_file ("fresh");
  g_autofree char *too_long = g_strnfill (100000, 'x');
  g_autoptr (GError) error = NULL;
  struct rlimit usual, tight;

  g_assert_true (write_text (old, "whole", NULL));

  /* A limit on file size fails a write halfway, as a full disk does. */
  getrlimit (RLIMIT_FSIZE, &usual);
  tight = (struct rlimit){ 1000, usual.rlim_max };
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &tight);
  gboolean replaced = write_text (old, too_long, &error);
  gboolean created = write_text (fresh, too_long, NULL);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_false (replaced || created);
  g_assert_cmpstr (error->message, ==, "Could not write “old”: File too large.");
  assert_holds (old, "whole");
  g_assert_false (g_file_query_exists (fresh, NULL));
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
  g_test_add_func ("/files/a-failed-write-leaves-the-old-file",
                   test_a_failed_write_leaves_the_old_file);
  g_test_add_func ("/files/a-link-stays-a-link", test_a_link_stays_a_link);
  g_test_add_func ("/files/reading-names-the-cause", test_reading_names_the_cause);
  return g_test_run ();
}
