#include "model/sudoku/outline.h"

#include <glib/gi18n-lib.h>

#include "words/sudoku/step.h"
#include "words/sudoku/techniques.h"

static void
append (GListStore *list, const char *title, const char *detail, guint first, guint length,
        GListStore *children)
{
  g_autoptr (TriSudokuItem) item =
    tri_sudoku_item_new (title, detail, first, length, G_LIST_MODEL (children));

  g_list_store_append (list, item);
}

static void
append_step (GListStore *list, const SudokuStep *step, guint index)
{
  g_autofree char *title = sudoku_words_step_title (step);
  g_autofree char *result = sudoku_words_step_result (step);

  append (list, title, result, index, 1, NULL);
}

/* Within a fold, its first step stands for itself, and singles do not fold again. */
static GListStore *
outline_range (const SudokuTrace *trace, guint first, guint end, SudokuFold within)
{
  GListStore *list = g_list_store_new (TRI_TYPE_SUDOKU_ITEM);
  guint length;

  for (guint n = first; n < end; n += length) {
    SudokuFold fold = sudoku_trace_fold (trace, n, &length);

    length = MIN (length, end - n);
    if (fold == SUDOKU_FOLD_NONE || within == SUDOKU_FOLD_SINGLES ||
        (within != SUDOKU_FOLD_NONE && n == first)) {
      length = 1;
      append_step (list, sudoku_trace_step (trace, n), n);
    } else {
      g_autofree char *title = sudoku_words_fold (fold, length);
      g_autoptr (GListStore) children = outline_range (trace, n, n + length, fold);

      append (list, title, NULL, n, length, children);
    }
  }
  return list;
}

GListModel *
sudoku_outline_trace (const SudokuTrace *trace)
{
  guint length = sudoku_trace_length (trace);
  GListStore *list = outline_range (trace, 0, length, SUDOKU_FOLD_NONE);

  append (list,
          sudoku_trace_end (trace) == SUDOKU_TRACE_SOLVED ? C_ ("end of the steps", "Solved")
                                                          : _ ("No further with these techniques"),
          NULL, length, 1, NULL);
  return G_LIST_MODEL (list);
}

GListModel *
sudoku_outline_open_steps (GPtrArray *steps)
{
  GListStore *list = g_list_store_new (TRI_TYPE_SUDOKU_ITEM);
  const SudokuStep *const *all = (const SudokuStep *const *) steps->pdata;

  for (guint first = 0, end = 0; first < steps->len; first = end) {
    while (end < steps->len && all[end]->technique == all[first]->technique)
      end++;
    if (end - first == 1) {
      append_step (list, all[first], first);
      continue;
    }

    g_autoptr (GListStore) children = g_list_store_new (TRI_TYPE_SUDOKU_ITEM);
    g_autofree char *count =
      g_strdup_printf (ngettext ("%u step", "%u steps", end - first), end - first);

    for (guint n = first; n < end; n++) {
      g_autofree char *result = sudoku_words_step_result (all[n]);
      g_autofree char *rating = sudoku_words_rating (all[n]->rating);

      append (children, result, rating, n, 1, NULL);
    }
    append (list, sudoku_words_technique (all[first]->technique), count, first, end - first,
            children);
  }
  return G_LIST_MODEL (list);
}
