#include <glib/gi18n-lib.h>
#include <locale.h>
#include <stdio.h>

#include "cli/command.h"
#include "config.h"
#include "io/installation.h"

typedef struct {
  const char *name;
  const CliCommand *(*list_commands) (void);
} Puzzle;

static const Puzzle puzzles[] = {
  { "tromino", tromino_commands },
  { "sudoku", sudoku_commands },
  { "cube", cube_commands },
  { "lesson", lesson_commands },
};

/* Output is UTF-8 in every locale, where GLib would convert it. */
static void
print_out (const char *text)
{
  cli_print_text (text, strlen (text));
}

static void
print_error (const char *text)
{
  fputs (text, stderr);
}

static gboolean
asks_for_help (const char *argument)
{
  return g_strcmp0 (argument, "--help") == 0 || g_strcmp0 (argument, "-h") == 0;
}

/* For one puzzle, or with NULL for all. */
static void
print_overview (const Puzzle *only)
{
  const char *example = NULL;

  g_print ("%s\n", _ ("Usage: triptych-cli PUZZLE COMMAND [OPTION…] [FILE…]"));
  for (const Puzzle *puzzle = puzzles; puzzle < puzzles + G_N_ELEMENTS (puzzles); puzzle++) {
    if (only != NULL && puzzle != only)
      continue;
    g_print ("\n");
    for (const CliCommand *command = puzzle->list_commands (); command->name != NULL; command++) {
      g_autofree char *name = g_strjoin (" ", puzzle->name, command->name, NULL);

      g_print ("  %-18s %s\n", name, _ (command->summary));
      if (example == NULL)
        example = command->example;
    }
  }
  g_print ("\n%s\n  %s\n\n%s\n", _ ("Example:"), example, _ ("Each command has its own --help."));
}

static CliStatus
refuse_word (const char *argument, const char *if_missing)
{
  const CliCall call = { .name = "triptych-cli" };

  if (argument == NULL)
    return cli_wrong_usage (&call, "%s", if_missing);

  g_autofree char *word = g_utf8_make_valid (argument, -1);
  return cli_wrong_usage (&call, _ ("Unknown command “%s”."), word);
}

static CliStatus
run_command (const Puzzle *puzzle, char **arguments)
{
  if (asks_for_help (arguments[0])) {
    print_overview (puzzle);
    return CLI_ANSWERED;
  }

  for (const CliCommand *command = puzzle->list_commands (); command->name != NULL; command++) {
    if (g_strcmp0 (arguments[0], command->name) == 0) {
      g_autofree char *name = g_strjoin (" ", "triptych-cli", puzzle->name, command->name, NULL);
      CliCall call = { command, name, g_strdupv (arguments) };
      CliStatus status = command->run (&call);

      g_strfreev (call.arguments);
      return status;
    }
  }
  return refuse_word (arguments[0], _ ("A command must follow the puzzle’s name."));
}

static CliStatus
run (char **arguments)
{
  if (asks_for_help (arguments[0])) {
    print_overview (NULL);
    return CLI_ANSWERED;
  }
  if (g_strcmp0 (arguments[0], "--version") == 0) {
    g_print ("triptych-cli %s\n", APP_VERSION);
    return CLI_ANSWERED;
  }

  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++) {
    if (g_strcmp0 (arguments[0], puzzles[i].name) == 0)
      return run_command (&puzzles[i], arguments + 1);
  }
  return refuse_word (arguments[0], _ ("Name a puzzle: tromino, sudoku or cube."));
}

int
main (int argc, char **argv)
{
  installation_set_up ();
  /* Scripts read and write the same numbers everywhere. */
  setlocale (LC_NUMERIC, "C");
  g_set_print_handler (print_out);
  g_set_printerr_handler (print_error);

  CliStatus status = run (argv + MIN (argc, 1));
  int failure = cli_flush ();

  if (failure != 0)
    status = cli_fail (_ ("Could not write the results: %s."), g_strerror (failure));
  return (int) status;
}
