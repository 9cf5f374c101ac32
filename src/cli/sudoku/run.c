#include "cli/sudoku/run.h"

#include "cli/batch.h"
#include "cli/output.h"
#include "io/sudoku/reader.h"

typedef struct {
  SudokuRecord puzzle;
  guint64 number;
  GError *error;         /* owned; set if the puzzle could not be read */
  const char *file_name; /* when there are several files */
} Item;

void
sudoku_run_clear (SudokuRun *run)
{
  g_clear_pointer (&run->files, g_strfreev);
  g_clear_pointer (&run->output, g_free);
  g_clear_pointer (&run->figures, g_ptr_array_unref);
  g_clear_pointer (&run->handout, export_book_free);
}

static CliStatus
append_read_error (const Item *item, GString *lines)
{
  g_autoptr (GError) error = item->error;

  if (item->file_name != NULL) {
    g_autofree char *name = g_filename_display_name (item->file_name);

    g_prefix_error (&error, "%s: ", name);
  }
  return cli_append_error (
    lines, error->code == SUDOKU_READ_ERROR_DUPLICATE_GIVEN ? "duplicate-given" : "format",
    error->message);
}

static CliStatus
answer_item (gpointer data, GString *lines, gconstpointer options)
{
  const Item *item = data;
  const SudokuRun *run = options;

  if (item->error != NULL)
    return append_read_error (item, lines);
  return run->answer (run, &item->puzzle, item->number, lines);
}

/* Without a batch the item is answered here, since figures must be gathered in order. FALSE once
 * there is no use in going on. */
static gboolean
hand_over (SudokuRun *run, CliBatch *batch, Item *item, CliStatus *status)
{
  if (batch != NULL)
    return cli_batch_push (batch, item);

  g_autoptr (GString) lines = g_string_new (NULL);
  CliStatus answered = answer_item (item, lines, run);

  *status = MAX (*status, answered);
  if (cli_print (lines) && cli_output_accepts (run->output, MAX (run->figures->len, 1)))
    return TRUE;
  *status = CLI_WRONG_USAGE;
  return FALSE;
}

static gboolean
read_file (SudokuRun *run, CliBatch *batch, const char *name, guint64 *number, CliStatus *status)
{
  g_autoptr (GInputStream) stream = cli_open_input (name);

  if (stream == NULL) {
    *status = CLI_WRONG_USAGE;
    return TRUE;
  }

  g_autoptr (SudokuReader) reader = sudoku_reader_new (stream);
  Item item = { .file_name = run->files[1] != NULL ? name : NULL };

  while (sudoku_reader_next (reader, &item.puzzle, NULL, &item.error) || item.error != NULL) {
    if (item.error != NULL && item.error->domain != SUDOKU_READ_ERROR) {
      g_autofree char *shown = g_filename_display_name (name);

      *status = cli_fail ("%s: %s", shown, item.error->message);
      g_error_free (item.error);
      return TRUE;
    }
    if (run->takes_clashes &&
        g_error_matches (item.error, SUDOKU_READ_ERROR, SUDOKU_READ_ERROR_DUPLICATE_GIVEN))
      g_clear_error (&item.error);
    item.number = ++*number;
    if (!hand_over (run, batch, &item, status))
      return FALSE;
    item.error = NULL;
  }
  return TRUE;
}

CliStatus
sudoku_run (SudokuRun *run)
{
  CliStatus status = CLI_ANSWERED;
  CliStatus ending = CLI_ANSWERED;
  CliBatch *batch = NULL;
  gboolean goes_on = TRUE;
  guint64 number = 0;

  if (run->output == NULL)
    batch = cli_batch_new (run->jobs, sizeof (Item), answer_item, run);
  else if (cli_output_accepts (run->output, 1))
    run->figures = g_ptr_array_new_with_free_func ((GDestroyNotify) figure_free);
  else
    return CLI_WRONG_USAGE;

  for (char **name = run->files; *name != NULL && goes_on; name++)
    goes_on = read_file (run, batch, *name, &number, &status);

  if (batch != NULL)
    ending = cli_batch_finish (batch);
  else if (goes_on && run->handout != NULL && run->figures->len > 1)
    ending = cli_output_book (run->output, run->handout);
  else if (goes_on)
    ending = cli_output_figures (run->output, _ ("Sudoku"), run->figures);
  return MAX (status, ending);
}

CliStatus
sudoku_append_not_unique (GString *lines, guint64 number, guint64 count)
{
  g_autofree char *sentence =
    count == 0
      ? g_strdup_printf (_ ("Puzzle %lu has no solution: one of its digits is wrong."),
                         (gulong) number)
      : g_strdup_printf (_ ("Puzzle %lu has more than one solution: a given may be missing."),
                         (gulong) number);

  return cli_append_error (lines, count == 0 ? "no-solution" : "many-solutions", sentence);
}

void
sudoku_append_grid (GString *lines, const SudokuGrid *grid)
{
  char line[SUDOKU_CELLS + 1];

  sudoku_grid_to_line (grid, line);
  line[SUDOKU_CELLS] = '\n';
  g_string_append_len (lines, line, sizeof line);
}

gboolean
sudoku_parse_number (const CliCall *call, const char *option, const char *text, guint64 least,
                     guint64 most, guint64 *number)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, least, most, number, NULL))
    return TRUE;

  g_autofree char *from = g_strdup_printf ("%" G_GUINT64_FORMAT, least);
  g_autofree char *to = g_strdup_printf ("%" G_GUINT64_FORMAT, most);

  /* Translators: %1$s is an option; %2$s its least value; %3$s its greatest. */
  cli_wrong_usage (call, _ ("%1$s takes a whole number from %2$s to %3$s."), option, from, to);
  return FALSE;
}
