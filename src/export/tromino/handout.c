#include <glib/gi18n-lib.h>

#include "export/tromino/paper.h"
#include "export/tromino/sheet.h"
#include "paint/tromino/scene.h"
#include "words/list.h"
#include "words/tromino/names.h"
#include "words/tromino/step.h"

#define COLUMNS 4
#define ROWS 4 /* the figures take the first of page 1 */
#define GAP 12.0
#define PICTURE_SHARE 0.56 /* of a row */

typedef struct {
  TrominoDiagram last; /* owns its trace */
  guint64 first;
  guint n_pages;
} Handout;

static void
handout_free (gpointer data)
{
  tromino_trace_unref (((Handout *) data)->last.trace);
  g_free (data);
}

static void
paint_step (cairo_t *cr, const Palette *palette, const Handout *handout, guint64 position,
            PaintRect room)
{
  TrominoScene scene = { .trace = handout->last.trace,
                         .position = position,
                         .colouring = handout->last.colouring,
                         .numbers = TRUE,
                         .bare = TRUE };
  TrominoMoment moment = tromino_trace_moment (scene.trace, position);
  g_autofree char *number = words_number (position);
  g_autofree char *title = tromino_words_step_title (scene.trace, &moment);
  g_autofree char *heading = g_strjoin ("  ", number, title, NULL);
  g_autofree char *sentence = tromino_words_step (scene.trace, position);
  g_autoptr (PangoLayout) caption =
    paint_layout_new (cr, sentence, (PaintTextStyle){ .size = 7.5, .wrap_width = room.width });
  double side = MIN (room.width, room.height * PICTURE_SHARE);
  double aspect = (double) scene.trace->board.columns / scene.trace->board.rows;
  int caption_height = 0;

  pango_layout_get_pixel_size (caption, NULL, &caption_height);
  tromino_sheet_paint (cr, palette, tromino_paint, &scene,
                       (PaintRect){ room.x, room.y + GAP, aspect > 1 ? room.width : side, side });
  paint_set_colour (cr, palette->ink);
  paint_fitted_text (cr, heading, (PaintPoint){ room.x, room.y + 5 },
                     (PaintTextStyle){ 8.5, PANGO_WEIGHT_BOLD }, room.width);
  paint_layout (cr, caption,
                (PaintPoint){ room.x, room.y + GAP + side + 2 + caption_height / 2.0 });
}

static void
paint_figures (cairo_t *cr, const Palette *palette, const Handout *handout, PaintRect room)
{
  static const Painter painters[] = { tromino_paint_code, tromino_paint_tree, tromino_paint_cost };
  /* A rectangle's tree and cost are the same list. */
  int count = G_N_ELEMENTS (painters) - (handout->last.trace->order < 0);
  double pitch = (room.width + GAP) / count;

  for (int i = 0; i < count; i++)
    tromino_sheet_paint (cr, palette, painters[i], &handout->last,
                         (PaintRect){ room.x + i * pitch, room.y, pitch - GAP, room.height });
}

static void
paint_page (cairo_t *cr, double width, double height, const Palette *palette, guint page,
            gconstpointer content)
{
  const Handout *handout = content;
  TrominoBoard board = handout->last.trace->board;
  g_autofree char *size = tromino_words_size (board.rows, board.columns);
  g_autofree char *hole = tromino_words_place (board.hole);
  g_autofree char *title =
    /* Translators: %1$s is a size such as 8×8; %2$s a row and column. */
    g_strdup_printf (_ ("Tromino tiling: %1$s, with the hole at %2$s"), size, hole);
  PaintRect room = tromino_sheet_begin (cr, width, height, palette, title, page, handout->n_pages);
  double across = (room.width + GAP) / COLUMNS, down = room.height / ROWS;

  if (page == 0)
    paint_figures (cr, palette, handout, (PaintRect){ room.x, room.y, room.width, down - GAP });
  for (int slot = page == 0 ? COLUMNS : 0; slot < COLUMNS * ROWS; slot++) {
    guint64 position = handout->first + (guint64) page * COLUMNS * ROWS + slot - COLUMNS;
    int row = slot / COLUMNS, column = slot % COLUMNS;

    if (position <= handout->last.position)
      paint_step (cr, palette, handout, position,
                  (PaintRect){ room.x + column * across, room.y + row * down, across - GAP, down });
  }
}

ExportBook *
tromino_handout_new (const TrominoDiagram *last, guint64 first)
{
  Handout handout = {
    *last, first, (guint) MIN ((last->position - first + COLUMNS) / COLUMNS / ROWS + 1, G_MAXINT)
  };

  tromino_trace_ref (last->trace);
  return export_book_new_a4 (handout.n_pages, paint_page, g_memdup2 (&handout, sizeof handout),
                             handout_free);
}
