/* Runs the real triptych-cli. */
#pragma once

#include <gio/gio.h>

typedef struct {
  int status;
  char *out;
  char *err;
} TestCliResult;

/* `arguments` are split as a shell would split them. `input` may be NULL. */
TestCliResult test_cli_run (const char *arguments, const char *input);
void test_cli_result_clear (TestCliResult *result);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TestCliResult, test_cli_result_clear)
