/* What every command of triptych-cli shares: options, input, error lines and exit statuses. */
#pragma once

#include <gio/gio.h>

/* In rising order of gravity, so that MAX() combines them. */
typedef enum {
  CLI_ANSWERED = 0,
  CLI_SOME_ERROR = 1,
  CLI_WRONG_USAGE = 2, /* also: a file that cannot be opened or written */
} CliStatus;

typedef struct CliCall CliCall;

/* A puzzle's commands are an array that ends with a NULL name. */
typedef struct {
  const char *name;
  const char *summary; /* marked with N_() */
  const char *example; /* a whole shell line */
  CliStatus (*run) (CliCall *call);
} CliCommand;

struct CliCall {
  const CliCommand *command;
  const char *name; /* such as "triptych-cli cube solve" */
  GStrv arguments;  /* from the command's name on */
};

const CliCommand *tromino_commands (void);
const CliCommand *sudoku_commands (void);
const CliCommand *cube_commands (void);
const CliCommand *lesson_commands (void);

/* Parses the options (descriptions marked with N_()) and answers --help. `jobs`, if not NULL, adds
 * --jobs and receives it. `files`, if not NULL, receives the other arguments, or "-" alone when
 * there are none; the caller frees them. On wrong usage it says why and returns FALSE. */
gboolean cli_parse (CliCall *call, const GOptionEntry *entries, guint *jobs, GStrv *files);

/* Each says its sentence on standard error. */
void cli_note (const char *format, ...) G_GNUC_PRINTF (1, 2);
CliStatus cli_fail (const char *format, ...) G_GNUC_PRINTF (1, 2);
CliStatus cli_wrong_usage (const CliCall *call, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Opens a file, or standard input for "-". If it cannot, it says why and returns NULL. */
GInputStream *cli_open_input (const char *name);

/* Appends the line "error", code, sentence. Returns CLI_SOME_ERROR. */
CliStatus cli_append_error (GString *lines, const char *code, const char *sentence);
/* Writes to standard output. FALSE once that has failed: stop, and main() says why. */
gboolean cli_print (const GString *lines);
gboolean cli_print_text (const char *text, gsize length);
/* 0, or the errno with which output first failed. */
int cli_flush (void);
