#include "view/sudoku/worksheet-job.h"

#include <glib/gi18n-lib.h>

#include "export/sudoku/worksheet.h"
#include "model/sudoku/supply.h"
#include "view/notice.h"
#include "view/publish.h"
#include "words/sudoku/techniques.h"

typedef struct {
  ExportBook *book; /* NULL if no puzzle was fit for it */
  guint n_left_out;
  gboolean print;
} Worksheet;

static void
order_free (gpointer data)
{
  g_autofree SudokuWorksheetOrder *order = data;

  g_free (order->title);
  g_clear_pointer (&order->grids, g_array_unref);
}

static void
worksheet_free (gpointer data)
{
  g_autofree Worksheet *worksheet = data;

  g_clear_pointer (&worksheet->book, export_book_free);
}

static gpointer
make_worksheet (TriJob *job, gpointer input)
{
  const SudokuWorksheetOrder *order = input;
  const SolverWatch *watch = tri_job_get_watch (job);
  g_autoptr (GArray) supply =
    order->grids != NULL
      ? sudoku_supply_known ((const SudokuGrid *) order->grids->data, order->count, watch)
    : order->practises
      ? sudoku_supply_practice (order->technique, order->count, order->seed, watch)
      : sudoku_supply_new (order->easiest, order->hardest, order->count, order->seed, watch);

  if (supply == NULL)
    return NULL;

  g_autofree SudokuWorksheetPuzzle *puzzles = g_new0 (SudokuWorksheetPuzzle, supply->len);
  Worksheet worksheet = { .n_left_out = order->count - supply->len, .print = order->print };

  for (guint i = 0; i < supply->len; i++) {
    puzzles[i].givens = g_array_index (supply, SudokuSupplied, i).givens;
    puzzles[i].level = g_array_index (supply, SudokuSupplied, i).level;
    puzzles[i].topic = order->practises ? sudoku_words_technique (order->technique) : NULL;
  }
  if (supply->len > 0)
    worksheet.book = sudoku_worksheet_new (order->title, puzzles, supply->len, order->per_page,
                                           order->with_answers);
  return g_memdup2 (&worksheet, sizeof worksheet);
}

static void
send_worksheet (gpointer page, gpointer result, gboolean last)
{
  g_autofree Worksheet *worksheet = result;
  g_autofree char *name = g_strconcat (_ ("Sudoku worksheets"), ".pdf", NULL);

  if (worksheet == NULL)
    return;
  if (worksheet->n_left_out > 0) {
    g_autofree char *notice = g_strdup_printf (
      ngettext ("%u puzzle was left out, because it does not have exactly one solution.",
                "%u puzzles were left out, because they do not have exactly one solution.",
                worksheet->n_left_out),
      worksheet->n_left_out);

    tri_notice (page, notice);
  }
  if (worksheet->book != NULL && worksheet->print)
    tri_print_book (page, worksheet->book);
  else if (worksheet->book != NULL)
    tri_export_book (page, worksheet->book, name);
}

void
sudoku_start_worksheet (TriPage *page, const SudokuWorksheetOrder *order)
{
  static const TriJobKind kind = { make_worksheet, send_worksheet, order_free, worksheet_free };

  tri_worker_start (tri_page_get_export_worker (page), &kind, g_memdup2 (order, sizeof *order),
                    page, _ ("Making the worksheets…"));
}
