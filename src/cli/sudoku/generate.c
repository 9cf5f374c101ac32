#include "solver/sudoku/generate.h"
#include "cli/batch.h"
#include "cli/output.h"
#include "cli/sudoku/commands.h"
#include "cli/sudoku/run.h"
#include "export/picture.h"
#include "export/sudoku/worksheet.h"
#include "paint/sudoku/figures.h"
#include "words/sudoku/techniques.h"

/* Far apart, so that the runs of neighbouring seeds share no puzzle. */
#define SEED_STRIDE G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

typedef struct {
  SudokuLevel level;
  guint64 count;
  guint64 seed;
  guint jobs;
  char *output, *title; /* owned */
  ExportFormat format;
  int per_page;
  gboolean with_answers;
  SudokuWorksheetPuzzle *kept; /* owned; with an output, a place for each puzzle */
} Order;

static void
order_clear (Order *order)
{
  g_free (order->output);
  g_free (order->title);
  g_free (order->kept);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Order, order_clear)

static CliStatus
make_puzzle (gpointer item, GString *lines, gconstpointer options)
{
  const Order *order = options;
  const guint64 *index = item;
  SudokuGrid puzzle;

  sudoku_generate (order->level, order->seed + *index * SEED_STRIDE, NULL, &puzzle);
  sudoku_append_grid (lines, &puzzle);
  if (order->kept != NULL)
    order->kept[*index] = (SudokuWorksheetPuzzle){ puzzle, order->level };
  return CLI_ANSWERED;
}

static gboolean
check_output (const CliCall *call, Order *order)
{
  g_autoptr (GError) error = NULL;

  if (order->per_page == 0)
    order->per_page = order->count <= 2 ? (int) order->count : 4;
  if (!sudoku_worksheet_fits (order->per_page)) {
    cli_wrong_usage (call, _ ("--per-page takes 1, 2, 4 or 6."));
    return FALSE;
  }
  if (order->output == NULL && order->with_answers) {
    cli_wrong_usage (call,
                     _ ("--answers adds pages to a worksheet, so it needs --output FILE.pdf."));
    return FALSE;
  }
  if (order->output == NULL)
    return TRUE;

  if (export_format_for_name (order->output, &order->format, &error)) {
    guint per_page = order->format == EXPORT_PDF ? order->per_page : 1;

    if (export_check_pages (
          sudoku_worksheet_count_pages (order->count, per_page, order->with_answers), order->format,
          &error))
      return TRUE;
  }
  cli_fail ("%s", error->message);
  return FALSE;
}

static gboolean
parse_order (CliCall *call, Order *order)
{
  g_autofree char *level = NULL;
  g_autofree char *count = NULL;
  g_autofree char *seed = NULL;
  const GOptionEntry entries[] = {
    { "level", 0, 0, G_OPTION_ARG_STRING, &level, "easy, medium, hard, expert, extreme",
      N_ ("LEVEL") },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count, N_ ("Make N puzzles (default: 1)"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("The same seed gives the same puzzles"), "S" },
    CLI_OUTPUT_OPTION (&order->output),
    { "per-page", 0, 0, G_OPTION_ARG_INT, &order->per_page,
      N_ ("Puzzles to a page of the PDF: 1, 2, 4 or 6"), "N" },
    { "title", 0, 0, G_OPTION_ARG_STRING, &order->title, N_ ("The heading of every page"),
      N_ ("TEXT") },
    { "answers", 0, 0, G_OPTION_ARG_NONE, &order->with_answers,
      N_ ("Add pages of answers to the PDF"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse (call, entries, &order->jobs, NULL))
    return FALSE;
  if (level == NULL || !sudoku_level_from_id (level, &order->level)) {
    cli_wrong_usage (call, _ ("Choose a --level: easy, medium, hard, expert or extreme."));
    return FALSE;
  }
  return sudoku_parse_number (call, "--count", count, 1, G_MAXUINT32, &order->count) &&
         sudoku_parse_number (call, "--seed", seed, 0, G_MAXUINT64, &order->seed) &&
         check_output (call, order);
}

CliStatus
sudoku_command_generate (CliCall *call)
{
  g_auto (Order) order = { .count = 1, .seed = (guint64) g_random_int () << 32 | g_random_int () };

  if (!parse_order (call, &order))
    return CLI_WRONG_USAGE;
  if (order.output != NULL)
    order.kept = g_new0 (SudokuWorksheetPuzzle, order.count);

  CliBatch *batch = cli_batch_new (order.jobs, sizeof (guint64), make_puzzle, &order);
  guint64 index = 0;

  while (index < order.count && cli_batch_push (batch, &index))
    index++;

  CliStatus status = cli_batch_finish (batch);

  if (order.kept == NULL || index < order.count)
    return status;

  g_autoptr (ExportBook) book =
    order.format == EXPORT_PDF
      ? sudoku_worksheet_new (order.title, order.kept, order.count, order.per_page,
                              order.with_answers)
      : export_picture_new (
          sudoku_figure_new (&order.kept[0].givens, NULL, NULL, sudoku_words_level (order.level)));

  return cli_output_book (order.output, book);
}
