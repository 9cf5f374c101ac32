#include "view/tromino/pointer.h"

#include <math.h>

#define DRAG_THRESHOLD 6.0
#define HOLE_REACH 12.0 /* a hole that is smaller than this can be taken from this far away */
#define TOUCHPAD_PIXELS_PER_STEP 30.0

typedef enum {
  DRAG_NONE,
  DRAG_UNDECIDED, /* still a click */
  DRAG_HOLE,
  DRAG_VIEW,
} DragKind;

typedef struct {
  TriTrominoBoard *board;
  TriTrominoModel *model;
  PaintPoint at, start;
  DragKind drag;
  TrominoLayout layout; /* when the drag or the pinch began */
} Pointer;

static gboolean
is_trying (const Pointer *pointer)
{
  return tri_tromino_model_get_state (pointer->model)->mode == TROMINO_MODE_TRY;
}

static gboolean
click_moves_hole (const Pointer *pointer)
{
  return tromino_status_is_at_rest (tri_tromino_model_get_status (pointer->model));
}

static gboolean
is_on_hole (const TrominoLayout *layout, PaintPoint point)
{
  PaintRect hole =
    tromino_layout_rect (layout, tromino_layout_unit_around (layout, layout->board.hole));

  return paint_rect_contains (paint_rect_inset (hole, MIN (0, hole.width / 2 - HOLE_REACH)), point);
}

static void
click (Pointer *pointer, PaintPoint point)
{
  const TrominoStatus *status = tri_tromino_model_get_status (pointer->model);
  TrominoLayout layout = tri_tromino_board_get_layout (pointer->board);
  TrominoCell cell;

  if (!tromino_layout_cell_at (&layout, point, &cell))
    return;
  if (is_trying (pointer) || tromino_status_is_asking (status)) {
    tri_tromino_board_point_at (pointer->board, &cell);
    if (!tri_tromino_model_toggle_tile (pointer->model, cell))
      gtk_widget_error_bell (GTK_WIDGET (pointer->board));
  } else if (click_moves_hole (pointer)) {
    tri_tromino_model_edit (
      pointer->model, tromino_edit_move_hole (tri_tromino_model_get_state (pointer->model), cell));
  } else {
    guint64 turn = tromino_layout_turn_at (&layout, status->trace, cell);

    /* An empty cell keeps its secret. */
    if (turn > 0 && turn <= tromino_status_moment (status).placed)
      tri_tromino_model_go_to_turn (pointer->model, turn);
  }
}

static void
on_drag_begin (Pointer *pointer, double x, double y)
{
  pointer->start = (PaintPoint){ x, y };
  pointer->layout = tri_tromino_board_get_layout (pointer->board);
  pointer->drag = DRAG_UNDECIDED;
}

static void
decide_drag (Pointer *pointer)
{
  const TrominoLayout *layout = &pointer->layout;

  if (is_on_hole (layout, pointer->start) ||
      (layout->zoom <= 1 && click_moves_hole (pointer) &&
       paint_rect_contains (layout->frame, pointer->start))) {
    pointer->drag = DRAG_HOLE;
    tri_puzzle_model_begin_edit (TRI_PUZZLE_MODEL (pointer->model));
  } else if (layout->zoom > 1) {
    pointer->drag = DRAG_VIEW;
  }
}

static void
on_drag_update (Pointer *pointer, double dx, double dy)
{
  TrominoLayout layout = tri_tromino_board_get_layout (pointer->board);
  TrominoCell cell;

  if (pointer->drag == DRAG_UNDECIDED && hypot (dx, dy) > DRAG_THRESHOLD)
    decide_drag (pointer);
  if (pointer->drag == DRAG_VIEW) {
    tri_tromino_board_look_at (pointer->board,
                               tromino_layout_panned (&pointer->layout, (PaintPoint){ dx, dy }));
  } else if (pointer->drag == DRAG_HOLE) {
    tromino_layout_cell_at (&layout, (PaintPoint){ pointer->start.x + dx, pointer->start.y + dy },
                            &cell);
    /* The hole goes round tiles that were placed by hand, rather than knock them off. */
    if (!is_trying (pointer) ||
        tromino_attempt_find (&tri_tromino_model_get_state (pointer->model)->attempt, cell) < 0)
      tri_tromino_model_edit (
        pointer->model,
        tromino_edit_move_hole (tri_tromino_model_get_state (pointer->model), cell));
  }
}

static void
stop_dragging (Pointer *pointer)
{
  DragKind drag = pointer->drag;

  pointer->drag = DRAG_NONE;
  if (drag == DRAG_HOLE)
    tri_puzzle_model_end_edit (TRI_PUZZLE_MODEL (pointer->model));
}

static void
on_drag_end (Pointer *pointer, double dx, double dy)
{
  if (pointer->drag == DRAG_UNDECIDED)
    click (pointer, (PaintPoint){ pointer->start.x + dx, pointer->start.y + dy });
  stop_dragging (pointer);
}

static void
on_secondary_click (Pointer *pointer, int n_presses, double x, double y)
{
  TrominoLayout layout = tri_tromino_board_get_layout (pointer->board);
  TrominoCell cell;

  if (tromino_layout_cell_at (&layout, (PaintPoint){ x, y }, &cell))
    tri_tromino_model_edit (pointer->model,
                            tromino_edit_turn (tri_tromino_model_get_state (pointer->model), cell));
}

static void
on_motion (Pointer *pointer, double x, double y)
{
  TrominoLayout layout = tri_tromino_board_get_layout (pointer->board);
  TrominoCell cell;

  /* GTK repeats the last motion after a layout, which must not take the cursor from the keys. */
  if (x == pointer->at.x && y == pointer->at.y)
    return;
  pointer->at = (PaintPoint){ x, y };

  gboolean on_board = tromino_layout_cell_at (&layout, pointer->at, &cell);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (pointer->board),
                                   on_board && is_on_hole (&layout, pointer->at) ? "grab" : NULL);
  tri_tromino_board_point_at (pointer->board, on_board ? &cell : NULL);
}

static void
on_leave (Pointer *pointer)
{
  tri_tromino_board_point_at (pointer->board, NULL);
}

/* A wheel zooms. Two fingers on a touchpad pan, where there is somewhere to pan to. */
static gboolean
on_scroll (Pointer *pointer, double dx, double dy, GtkEventControllerScroll *scroll)
{
  TrominoLayout layout = tri_tromino_board_get_layout (pointer->board);
  GdkModifierType state =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));

  if (gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL)
    tri_tromino_board_zoom (pointer->board, -dy, &pointer->at);
  else if (state & GDK_CONTROL_MASK)
    tri_tromino_board_zoom (pointer->board, -dy / TOUCHPAD_PIXELS_PER_STEP, &pointer->at);
  else
    tri_tromino_board_look_at (pointer->board,
                               tromino_layout_panned (&layout, (PaintPoint){ -dx, -dy }));
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (Pointer *pointer, GdkEventSequence *sequence, GtkGesture *pinch)
{
  stop_dragging (pointer);
  pointer->layout = tri_tromino_board_get_layout (pointer->board);
  gtk_gesture_get_bounding_box_center (pinch, &pointer->start.x, &pointer->start.y);
}

static void
on_pinch (Pointer *pointer, double scale)
{
  tri_tromino_board_look_at (pointer->board,
                             tromino_layout_zoomed (&pointer->layout, scale, pointer->start));
}

void
tromino_pointer_attach (TriTrominoBoard *board, TriTrominoModel *model)
{
  Pointer *pointer = g_new (Pointer, 1);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *secondary = gtk_gesture_click_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  const gpointer controllers[] = { drag, secondary, pinch, motion, scroll };

  *pointer = (Pointer){ .board = board, .model = model };
  g_object_set_data_full (G_OBJECT (board), "tromino-pointer", pointer, g_free);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (secondary), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), pointer);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), pointer);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), pointer);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (stop_dragging), pointer);
  g_signal_connect_swapped (secondary, "pressed", G_CALLBACK (on_secondary_click), pointer);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), pointer);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), pointer);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), pointer);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), pointer);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), pointer);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), pointer);
  for (gsize i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (GTK_WIDGET (board), controllers[i]);
}
