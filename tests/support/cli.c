#include "support/cli.h"

TestCliResult
test_cli_run (const char *arguments, const char *input)
{
  g_autofree char *program =
    g_shell_quote (g_test_get_filename (G_TEST_BUILT, "..", "src", "cli", "triptych-cli", NULL));
  g_autofree char *line = g_strjoin (" ", program, arguments, NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  TestCliResult result = { 0 };

  g_shell_parse_argv (line, NULL, &argv, &error);
  g_assert_no_error (error);
  g_autoptr (GSubprocess) process =
    g_subprocess_newv ((const char *const *) argv,
                       (input != NULL ? G_SUBPROCESS_FLAGS_STDIN_PIPE : 0) |
                         G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE,
                       &error);
  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, input, NULL, &result.out, &result.err, &error);
  g_assert_no_error (error);

  /* Anything beyond the three documented statuses is a crash or a sanitizer's report. */
  if (!g_subprocess_get_if_exited (process) || g_subprocess_get_exit_status (process) > 2)
    g_error ("triptych-cli %s ended badly:\n%s", arguments, result.err);
  result.status = g_subprocess_get_exit_status (process);
  return result;
}

void
test_cli_result_clear (TestCliResult *result)
{
  g_clear_pointer (&result->out, g_free);
  g_clear_pointer (&result->err, g_free);
}
