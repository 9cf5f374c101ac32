#include "view/sudoku/tri-sudoku-review-view.h"

#include <glib/gi18n-lib.h>

#include "paint/photo.h"
#include "paint/sudoku/layout.h"
#include "paint/sudoku/review.h"
#include "view/sudoku/cell-name.h"

struct _TriSudokuReviewView {
  TriBoard parent_instance;

  SudokuReviewScene review; /* owns the picture */
  Photo *straight;
};

G_DEFINE_FINAL_TYPE (TriSudokuReviewView, tri_sudoku_review_view, TRI_TYPE_BOARD)

static guint cell_chosen_signal;

static SudokuLayout
present_layout (GtkWidget *widget, double width, double height)
{
  return sudoku_layout_fit (width, height, FALSE, 1.0 / gtk_widget_get_scale_factor (widget));
}

static void
choose_cell (TriBoard *board, guint cell)
{
  g_signal_emit (board, cell_chosen_signal, 0, (int) cell);
}

static void
on_pressed (GtkWidget *widget, int n_presses, double x, double y)
{
  const SudokuLayout layout =
    present_layout (widget, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  const int cell = sudoku_layout_cell_at (&layout, (PaintPoint){ x, y });

  if (cell >= 0)
    choose_cell (TRI_BOARD (widget), cell);
}

static void
set_scene (TriSudokuReviewView *self, const SudokuReview *review)
{
  SudokuScene *scene = &self->review.scene;

  sudoku_scene_init (scene, &review->record.givens, &review->record.digits);
  memcpy (scene->notes, review->record.notes, sizeof scene->notes);
  scene->wrong = sudoku_review_find_clashes (review);
  scene->cursor = review->cursor;
  scene->lit = review->doubtful;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
tri_sudoku_review_view_paint (TriBoard *board, cairo_t *cr, double width, double height,
                              const Palette *palette)
{
  sudoku_paint_review (cr, width, height, palette, &TRI_SUDOKU_REVIEW_VIEW (board)->review);
}

static PaintRect
tri_sudoku_review_view_locate_cell (TriBoard *board, guint cell, double width, double height)
{
  const SudokuLayout layout = present_layout (GTK_WIDGET (board), width, height);

  return sudoku_layout_cell (&layout, (int) cell);
}

static void
tri_sudoku_review_view_finalize (GObject *object)
{
  TriSudokuReviewView *self = TRI_SUDOKU_REVIEW_VIEW (object);

  g_clear_pointer (&self->straight, photo_unref);
  g_clear_pointer (&self->review.picture, cairo_surface_destroy);

  G_OBJECT_CLASS (tri_sudoku_review_view_parent_class)->finalize (object);
}

static void
tri_sudoku_review_view_class_init (TriSudokuReviewViewClass *klass)
{
  TriBoardClass *board_class = TRI_BOARD_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tri_sudoku_review_view_finalize;
  board_class->paint = tri_sudoku_review_view_paint;
  board_class->locate_cell = tri_sudoku_review_view_locate_cell;
  board_class->activate_cell = choose_cell;

  cell_chosen_signal = g_signal_new ("cell-chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
tri_sudoku_review_view_init (TriSudokuReviewView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

void
tri_sudoku_review_view_show_reading (TriSudokuReviewView *self, const SudokuReview *review)
{
  g_return_if_fail (TRI_IS_SUDOKU_REVIEW_VIEW (self));

  if (gtk_widget_get_first_child (GTK_WIDGET (self)) == NULL)
    tri_board_add_cells (TRI_BOARD (self), SUDOKU_CELLS, SUDOKU_SIZE);
  set_scene (self, review);

  SudokuScene spoken = self->review.scene;
  spoken.lit = SUDOKU_NO_CELLS;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    g_autofree char *name = sudoku_name_cell (&spoken, cell);
    /* Translators: %s is the name of a cell, such as "row 3, column 5, 7". */
    g_autofree char *doubted = g_strdup_printf (_ ("%s, doubtful"), name);

    tri_board_set_cell_label (TRI_BOARD (self), cell,
                              sudoku_cells_has (review->doubtful, cell) ? doubted : name);
  }
  tri_board_set_cursor_cell (TRI_BOARD (self), review->cursor);
}

void
tri_sudoku_review_view_show_picture (TriSudokuReviewView *self, const SudokuReview *review,
                                     Photo *straight)
{
  g_return_if_fail (TRI_IS_SUDOKU_REVIEW_VIEW (self));

  if (straight != self->straight) {
    g_clear_pointer (&self->straight, photo_unref);
    g_clear_pointer (&self->review.picture, cairo_surface_destroy);
    self->straight = photo_ref (straight);
    self->review.picture = photo_image_new (straight);
  }
  set_scene (self, review);
}
