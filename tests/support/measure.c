#include "support/measure.h"

#include <sys/resource.h>
#include <time.h>

static gboolean missed_a_target;

static void
print_row (const char *what, double value, const char *unit, const char *remark)
{
  g_print ("%-64s %12.*f %-9s %s\n", what, value < 1000 ? 3 : 0, value, unit, remark);
}

static void
print_against_target (const char *what, double value, const char *unit, const char *bound,
                      double target, gboolean met)
{
  g_autofree char *remark = g_strdup_printf ("%s %g: %s", bound, target, met ? "met" : "MISSED");

  print_row (what, value, unit, remark);
  missed_a_target |= !met;
}

double
measure_cpu_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

double
measure_peak_megabytes (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss / 1024;
}

double
measure_number_printed_by (const char *command, const char *argument)
{
  g_autofree char *quoted = g_shell_quote (argument);
  g_autofree char *line = g_strjoin (" ", command, quoted, NULL);
  g_autofree char *output = NULL;
  g_autoptr (GError) error = NULL;
  int status = 0;

  if (!g_spawn_command_line_sync (line, &output, NULL, &status, &error) ||
      !g_spawn_check_wait_status (status, &error))
    g_error ("%s: %s", line, error->message);
  return g_ascii_strtod (output, NULL);
}

void
measure_report (const char *what, double value, const char *unit)
{
  print_row (what, value, unit, "");
}

void
measure_at_most (const char *what, double value, double target, const char *unit)
{
  print_against_target (what, value, unit, "at most", target, value <= target);
}

void
measure_at_least (const char *what, double value, double target, const char *unit)
{
  print_against_target (what, value, unit, "at least", target, value >= target);
}

int
measure_exit_status (void)
{
  return missed_a_target ? 1 : 0;
}
