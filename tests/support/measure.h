/* What the benchmarks measure with. */
#pragma once

#include <glib.h>

/* CPU time of this process, all threads together. */
double measure_cpu_seconds (void);
/* The most memory that this process has had resident. */
double measure_peak_megabytes (void);
/* Runs a command line with one more argument, and reads the number that its output begins with. */
double measure_number_printed_by (const char *command, const char *argument);

/* Each prints one row. A missed target is remembered for measure_exit_status(). */
void measure_report (const char *what, double value, const char *unit);
void measure_at_most (const char *what, double value, double target, const char *unit);
void measure_at_least (const char *what, double value, double target, const char *unit);
int measure_exit_status (void);
