#include "export/sudoku/steps.h"

#include <glib/gi18n-lib.h>

#include "paint/sudoku/figures.h"
#include "words/sudoku/step.h"

#define MARGIN 32.0
#define TITLE_HEIGHT 24.0
#define GAP 10.0
#define COLUMNS 3
#define SLOTS_PER_PAGE (3 * COLUMNS)
#define HEADING_HEIGHT 14.0
#define PICTURE_SHARE 0.66 /* of a slot's height, at most */
/* Figures and text are laid out at the size that they have on a screen, and reduced. */
#define REDUCTION 0.25

typedef struct {
  SudokuTrace *trace; /* owned */
  guint index;
  guint slot; /* counted through the whole book */
} Entry;

typedef struct {
  GArray *entries;
  guint n_slots;
  gboolean by_eye;
} Steps;

static void
clear_entry (gpointer entry)
{
  sudoku_trace_unref (((Entry *) entry)->trace);
}

static void
steps_free (gpointer data)
{
  g_autofree Steps *steps = data;

  g_array_unref (steps->entries);
}

static gboolean
takes_row (const SudokuStep *step)
{
  return sudoku_step_count_frames (step) > 0;
}

static void
paint_entry (cairo_t *cr, const Palette *palette, const Entry *entry, gboolean by_eye,
             PaintRect place)
{
  const SudokuStep *step = sudoku_trace_step (entry->trace, entry->index);
  const SudokuPosition *position = sudoku_trace_position (entry->trace, entry->index);
  g_autoptr (Figure) figure = sudoku_figure_new_step (position, step, by_eye);
  g_autofree char *title = sudoku_words_step_title (step);
  g_autofree char *heading = g_strdup_printf ("%u. %s", entry->index + 1, title);
  g_autofree char *words = sudoku_words_step_with_links (step, position);
  const double gap = GAP / REDUCTION;
  double width = place.width / REDUCTION, height = (place.height - HEADING_HEIGHT) / REDUCTION;
  double side = takes_row (step) ? MIN (height, width / 2)
                                 : MIN (width, PICTURE_SHARE * place.height / REDUCTION);

  paint_set_colour (cr, palette->ink);
  paint_fitted_text (cr, heading, (PaintPoint){ place.x, place.y + HEADING_HEIGHT / 2 },
                     (PaintTextStyle){ 10, PANGO_WEIGHT_BOLD }, place.width);
  cairo_save (cr);
  cairo_translate (cr, place.x, place.y + HEADING_HEIGHT);
  cairo_scale (cr, REDUCTION, REDUCTION);
  figure_paint (figure, cr, (PaintRect){ 0, 0, side, side }, palette);
  paint_set_colour (cr, palette->ink);
  paint_fitted_paragraph (cr, words,
                          takes_row (step)
                            ? (PaintRect){ side + gap, 0, width - side - gap, height }
                            : (PaintRect){ 0, side + gap / 4, width, height - side - gap / 4 },
                          34, 16);
  cairo_restore (cr);
}

static void
paint_page (cairo_t *cr, double width, double height, const Palette *palette, guint page,
            gconstpointer content)
{
  const Steps *steps = content;
  const double across = (width - 2 * MARGIN + GAP) / COLUMNS;
  const double down = (height - 2 * MARGIN - TITLE_HEIGHT + GAP) * COLUMNS / SLOTS_PER_PAGE;
  g_autofree char *title = g_strdup_printf ("%s · %u", _ ("Sudoku"), page + 1);

  paint_set_colour (cr, palette->ink);
  paint_text (cr, title, (PaintPoint){ MARGIN, MARGIN + GAP / 2 },
              (PaintTextStyle){ 14, PANGO_WEIGHT_BOLD });
  for (guint i = 0; i < steps->entries->len; i++) {
    const Entry *entry = &g_array_index (steps->entries, Entry, i);
    guint row = entry->slot % SLOTS_PER_PAGE / COLUMNS;
    int span = takes_row (sudoku_trace_step (entry->trace, entry->index)) ? COLUMNS : 1;

    if (entry->slot / SLOTS_PER_PAGE == page)
      paint_entry (cr, palette, entry, steps->by_eye,
                   (PaintRect){ MARGIN + entry->slot % COLUMNS * across,
                                MARGIN + TITLE_HEIGHT + row * down, span * across - GAP,
                                down - GAP });
  }
}

ExportBook *
export_sudoku_steps_new (gboolean by_eye)
{
  Steps *steps = g_new (Steps, 1);

  *steps = (Steps){ g_array_new (FALSE, FALSE, sizeof (Entry)), 0, by_eye };
  g_array_set_clear_func (steps->entries, clear_entry);
  return export_book_new_a4 (0, paint_page, steps, steps_free);
}

void
export_sudoku_steps_add (ExportBook *book, SudokuTrace *trace, guint first, guint last)
{
  Steps *steps = book->content;
  gboolean starts_row = TRUE;

  for (guint index = MAX (first, 1) - 1; index < MIN (last, sudoku_trace_length (trace)); index++) {
    const SudokuStep *step = sudoku_trace_step (trace, index);

    if (step->doomed)
      continue;
    if (starts_row || takes_row (step))
      steps->n_slots = (steps->n_slots + COLUMNS - 1) / COLUMNS * COLUMNS;

    Entry entry = { sudoku_trace_ref (trace), index, steps->n_slots };

    g_array_append_val (steps->entries, entry);
    steps->n_slots += takes_row (step) ? COLUMNS : 1;
    starts_row = FALSE;
  }
  book->n_pages = (steps->n_slots + SLOTS_PER_PAGE - 1) / SLOTS_PER_PAGE;
}
