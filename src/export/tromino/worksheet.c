#include <glib/gi18n-lib.h>

#include "export/tromino/paper.h"
#include "export/tromino/sheet.h"
#include "paint/tromino/scene.h"

#define COLUMNS 2
#define ROWS 3
#define INTRODUCTION_HEIGHT 52.0
#define GAP 18.0

typedef struct {
  char *title;
  GArray *boards;              /* TrominoBoard */
  guint n_task_pages, n_pages; /* any after the tasks repeat them with answers */
} Worksheet;

static void
worksheet_free (gpointer data)
{
  Worksheet *worksheet = data;

  g_free (worksheet->title);
  g_array_unref (worksheet->boards);
  g_free (worksheet);
}

static void
paint_board (cairo_t *cr, const Palette *palette, const Worksheet *worksheet, guint index,
             gboolean is_answer, PaintRect room)
{
  g_autoptr (TrominoTrace) trace = tromino_trace_new (
    g_array_index (worksheet->boards, TrominoBoard, index), TROMINO_BY_CALL, TROMINO_GRAIN_TILE);
  TrominoScene scene = { trace, is_answer ? trace->length : 0, .numbers = TRUE, .bare = TRUE };
  PaintRect frame = paint_rect_fit (room, (double) trace->board.columns / trace->board.rows);
  g_autofree char *label = g_strdup_printf ("%u", index + 1);

  tromino_sheet_paint (cr, palette, tromino_paint, &scene, frame);
  paint_set_colour (cr, palette->ink);
  paint_text (cr, label, (PaintPoint){ frame.x - 4, frame.y + 7 },
              (PaintTextStyle){ 11, PANGO_WEIGHT_BOLD, PANGO_ALIGN_RIGHT });
}

static void
paint_page (cairo_t *cr, double width, double height, const Palette *palette, guint page,
            gconstpointer content)
{
  const Worksheet *worksheet = content;
  gboolean is_answer = page >= worksheet->n_task_pages;
  guint first = page % worksheet->n_task_pages * TROMINO_WORKSHEET_PER_PAGE;
  PaintRect room =
    tromino_sheet_begin (cr, width, height, palette, worksheet->title, page, worksheet->n_pages);
  double across = room.width / COLUMNS, down = (room.height - INTRODUCTION_HEIGHT) / ROWS;

  paint_set_colour (cr, palette->ink);
  paint_text (cr, is_answer ? _ ("Answers") : _ ("Name: ______________________________"),
              (PaintPoint){ room.x, room.y + 12 }, (PaintTextStyle){ 11 });
  paint_text (cr,
              is_answer
                ? _ ("Other tilings may be right as well.")
                : _ ("Cover every cell but the black one with L-shaped tiles of three cells."),
              (PaintPoint){ room.x, room.y + 34 }, (PaintTextStyle){ 11 });
  for (guint i = 0; i < TROMINO_WORKSHEET_PER_PAGE && first + i < worksheet->boards->len; i++) {
    guint row = i / COLUMNS, column = i % COLUMNS;

    paint_board (cr, palette, worksheet, first + i, is_answer,
                 (PaintRect){ room.x + column * across + GAP,
                              room.y + INTRODUCTION_HEIGHT + row * down, across - 2 * GAP,
                              down - GAP });
  }
}

/* Every board of the size that has a tiling, shuffled. */
static GArray *
deal_boards (const TrominoWorksheet *sheet)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (sheet->seed);
  GArray *boards = g_array_new (FALSE, FALSE, sizeof (TrominoBoard));

  for (int i = 0; i < sheet->rows * sheet->columns; i++) {
    TrominoBoard board = { sheet->rows,
                           sheet->columns,
                           { i / sheet->columns, i % sheet->columns } };

    if (tromino_board_tile_count (board) > 0 &&
        tromino_rectangle_obstacle (board) == TROMINO_OBSTACLE_NONE)
      g_array_insert_val (boards, g_rand_int_range (random, 0, (gint32) boards->len + 1), board);
  }
  return boards;
}

ExportBook *
tromino_worksheet_new (const TrominoWorksheet *sheet, GError **error)
{
  g_return_val_if_fail (sheet->n_boards > 0 && sheet->n_boards <= TROMINO_WORKSHEET_MOST_BOARDS,
                        NULL);

  gboolean fits = tromino_area_fits ((TrominoBoard){ sheet->rows, sheet->columns });
  g_autoptr (GArray) boards = fits ? deal_boards (sheet) : NULL;

  if (!fits || boards->len == 0) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                         fits ? _ ("No board of this size can be tiled, wherever its hole is.")
                              : _ ("A worksheet takes boards of up to 32×32."));
    return NULL;
  }
  for (guint i = 0; boards->len < (guint) sheet->n_boards; i++) {
    TrominoBoard again = g_array_index (boards, TrominoBoard, i);

    g_array_append_val (boards, again);
  }

  guint n_task_pages = (sheet->n_boards - 1) / TROMINO_WORKSHEET_PER_PAGE + 1;
  Worksheet worksheet = {
    g_utf8_make_valid (
      sheet->title != NULL && *sheet->title != '\0' ? sheet->title : _ ("Tromino tiling"), -1),
    g_array_ref (g_array_set_size (boards, sheet->n_boards)),
    n_task_pages,
    n_task_pages * (sheet->with_answers ? 2 : 1),
  };

  return export_book_new_a4 (worksheet.n_pages, paint_page,
                             g_memdup2 (&worksheet, sizeof worksheet), worksheet_free);
}
