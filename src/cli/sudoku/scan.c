#include "vision/sudoku/scan.h"
#include "cli/sudoku/commands.h"
#include "io/photo/load.h"
#include "io/sudoku/digit-network.h"

#include <glib/gi18n-lib.h>

static void
append_scan (GString *line, const SudokuScan *scan)
{
  char givens[SUDOKU_CELLS + 1], digits[SUDOKU_CELLS + 1];
  const char *gap = "";

  sudoku_grid_to_line (&scan->givens, givens);
  sudoku_grid_to_line (&scan->digits, digits);
  g_string_append_printf (line, "%s\t%s\t", givens, digits);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (scan->doubtful[cell]) {
      g_string_append_printf (line, "%sr%dc%d", gap, sudoku_row_of (cell) + 1,
                              sudoku_column_of (cell) + 1);
      gap = " ";
    }
  g_string_append_c (line, '\n');
}

static CliStatus
scan_picture (const char *name, GString *line)
{
  g_autoptr (GInputStream) stream = cli_open_input (name);
  g_autofree char *shown = g_filename_display_name (name);
  g_autoptr (GError) error = NULL;

  if (stream == NULL)
    return CLI_WRONG_USAGE;

  g_autoptr (Photo) photo = photo_load_stream (stream, shown, NULL, &error);
  if (photo == NULL)
    return error->domain == PHOTO_ERROR ? cli_append_error (line, "format", error->message)
                                        : cli_fail ("%s", error->message);

  g_autoptr (SudokuScan) scan = sudoku_scan_find (sudoku_digit_network (), photo);
  if (scan == NULL) {
    g_autofree char *sentence = g_strdup_printf (
      _ ("No Sudoku was found in “%s”. The whole 9×9 grid must show, with its digits sharp."),
      shown);

    return cli_append_error (line, "no-grid", sentence);
  }
  append_scan (line, scan);
  return CLI_ANSWERED;
}

CliStatus
sudoku_command_scan (CliCall *call)
{
  g_auto (GStrv) names = NULL;
  CliStatus status = CLI_ANSWERED;

  if (!cli_parse (call, NULL, NULL, &names))
    return CLI_WRONG_USAGE;
  for (char **name = names; *name != NULL; name++) {
    g_autoptr (GString) line = g_string_new (NULL);
    const CliStatus scanned = scan_picture (*name, line);

    status = MAX (status, scanned);
    if (!cli_print (line))
      break;
  }
  return status;
}
