/* The command line where the system gives it less than it asks for. */
#include <glib.h>
#include <sys/wait.h>

#include "support/scratch.h"

/* Runs a shell script in the scratch folder, with the program as $0. The caller frees what it
 * wrote to standard error. */
static char *
run_failing (const char *script)
{
  g_autofree char *program = g_canonicalize_filename (
    g_test_get_filename (G_TEST_BUILT, "..", "src", "cli", "triptych-cli", NULL), NULL);
  const char *argv[] = { "sh", "-c", script, program, NULL };
  char *complaint = NULL;
  int status = 0;

  g_assert_true (g_spawn_sync (test_scratch_folder (), (char **) argv, NULL,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL,
                               &complaint, &status, NULL));
  g_assert_true (WIFEXITED (status));
  g_assert_cmpint (WEXITSTATUS (status), ==, 2);
  return complaint;
}

static void
test_a_full_disk_is_named (void)
{
  g_autofree char *complaint = run_failing ("\"$0\" tromino tile --order 7 --hole 1,1 >/dev/full");

  g_assert_true (g_str_has_suffix (complaint, "No space left on device.\n"));
}

static void
test_a_size_limit_spares_a_links_target (void)
{
  g_autofree char *path = g_build_filename (test_scratch_folder (), "old.png", NULL);
  g_autofree char *complaint =
    run_failing ("printf old >old.png; ln -s old.png link.png; ulimit -f 4; "
                 "\"$0\" tromino tile --order 4 --hole 1,1 --output link.png");
  g_autofree char *contents = NULL;

  g_assert_true (g_str_has_suffix (complaint, "File too large.\n"));
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, "old");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/output/a-full-disk-is-named", test_a_full_disk_is_named);
  g_test_add_func ("/output/a-size-limit-spares-a-links-target",
                   test_a_size_limit_spares_a_links_target);
  return g_test_run ();
}
