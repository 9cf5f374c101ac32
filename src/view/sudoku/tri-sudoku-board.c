#include "view/sudoku/tri-sudoku-board.h"

#include <math.h>

#include "model/sudoku/marking.h"
#include "paint/sudoku/notes.h"
#include "paint/sudoku/painter.h"
#include "present/sudoku/picture.h"
#include "view/sudoku/cell-name.h"

#define CELEBRATION_SECONDS 1.4
#define DRAG_REACH 0.48 /* in cells */

struct _TriSudokuBoard {
  TriBoard parent_instance;

  TriSudokuModel *model;
  SudokuScene scene;
  gboolean highlight, mark_mistakes;
  gboolean pointing; /* the last thing done was to bring the focus here, or to move the cursor */
  int like_digit;    /* the last that the cursor stood on, so that it stays lit while one looks */
};

G_DEFINE_FINAL_TYPE (TriSudokuBoard, tri_sudoku_board, TRI_TYPE_BOARD)

enum {
  PROP_HIGHLIGHT = 1,
  PROP_MARK_MISTAKES,
  N_PROPS
};

static SudokuLayout
layout_for (TriSudokuBoard *self, double width, double height)
{
  return sudoku_layout_fit (width, height, TRUE,
                            1.0 / gtk_widget_get_scale_factor (GTK_WIDGET (self)));
}

static void
show_cursor (TriSudokuBoard *self, const SudokuState *state)
{
  SudokuScene *scene = &self->scene;
  const SudokuOptions *options = &state->options;
  gboolean playing = state->mode == SUDOKU_MODE_PLAY;

  /* A proof and a finished grid are seen best with nothing else lit. */
  if (state->mode == SUDOKU_MODE_EXPLAIN || (playing && sudoku_game_is_won (&state->game)) ||
      tri_sudoku_model_get_status (self->model)->hint != NULL) {
    scene->cursor = self->pointing ? state->cursor : -1;
    return;
  }

  if (!playing)
    self->like_digit = 0;
  else if (scene->digits.cells[state->cursor] != 0)
    self->like_digit = scene->digits.cells[state->cursor];
  scene->cursor = state->cursor;
  scene->cursor_notes = playing && (options->notes_mode || options->tool == SUDOKU_TOOL_CORNER);
  scene->selected = options->selection;
  scene->tint_peers = playing && self->highlight && !sudoku_cells_any (options->selection) &&
                      !sudoku_cells_any (scene->lit);
  if (playing && options->lit != 0)
    scene->like_digit = options->lit;
  else if (sudoku_state_stamps (state) && options->tool != SUDOKU_TOOL_COLOUR)
    scene->like_digit = options->picked;
  else
    scene->like_digit = self->highlight ? self->like_digit : 0;
}

static void
refresh (TriSudokuBoard *self)
{
  const SudokuState *state = tri_sudoku_model_get_state (self->model);

  if (!sudoku_grid_equal (&self->scene.givens, &state->game.record.givens))
    self->like_digit = 0;
  self->scene =
    sudoku_picture_of_status (tri_sudoku_model_get_status (self->model), self->mark_mistakes);
  show_cursor (self, state);
  self->scene.veiled = state->options.paused;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    g_autofree char *name = sudoku_name_cell (&self->scene, cell);

    tri_board_set_cell_label (TRI_BOARD (self), cell, name);
  }
  tri_board_set_cursor_cell (TRI_BOARD (self), state->cursor);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_model_changed (TriSudokuBoard *self)
{
  self->pointing = FALSE;
  refresh (self);
}

static void
celebrate (TriSudokuBoard *self)
{
  tri_board_animate (TRI_BOARD (self), CELEBRATION_SECONDS);
}

static void
tri_sudoku_board_activate_cell (TriBoard *board, guint cell)
{
  TriSudokuModel *model = TRI_SUDOKU_BOARD (board)->model;
  const SudokuTrace *trace = sudoku_status_trace (tri_sudoku_model_get_status (model));
  const SudokuState *state = tri_sudoku_model_get_state (model);
  gboolean stamps = sudoku_state_stamps (state);
  SudokuPlace place;

  tri_sudoku_model_set_paused (model, FALSE);
  tri_sudoku_model_set_cursor (model, (int) cell);
  if (stamps)
    tri_sudoku_model_edit (model, sudoku_edit_stamp (state));
  else if (trace != NULL && sudoku_place_of_cell (trace, (int) cell, &place))
    tri_sudoku_model_look (model, sudoku_edit_explain_at (state, place));
}

static SudokuLayout
present_layout (TriSudokuBoard *self)
{
  return layout_for (self, gtk_widget_get_width (GTK_WIDGET (self)),
                     gtk_widget_get_height (GTK_WIDGET (self)));
}

static gboolean
can_select (TriSudokuBoard *self)
{
  return tri_sudoku_model_get_state (self->model)->mode != SUDOKU_MODE_EXPLAIN &&
         !self->scene.veiled;
}

static SudokuCells
cells_between (int corner, int opposite)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if ((sudoku_row_of (cell) - sudoku_row_of (corner)) *
            (sudoku_row_of (cell) - sudoku_row_of (opposite)) <=
          0 &&
        (sudoku_column_of (cell) - sudoku_column_of (corner)) *
            (sudoku_column_of (cell) - sudoku_column_of (opposite)) <=
          0)
      sudoku_cells_add (&cells, cell);
  return cells;
}

/* Shift adds the rectangle up to the cell; Ctrl adds the cell, or takes it out. */
static void
select_by_click (TriSudokuBoard *self, int cell, gboolean as_range)
{
  const SudokuState *state = tri_sudoku_model_get_state (self->model);
  SudokuCells cells = sudoku_state_get_selection (state);

  if (!as_range && sudoku_cells_has (cells, cell))
    cells = sudoku_cells_minus (cells, sudoku_cells_only (cell));
  else
    cells = sudoku_cells_or (cells, cells_between (as_range ? state->cursor : cell, cell));
  tri_sudoku_model_look (self->model, sudoku_edit_select (state, cells, cell));
}

static void
on_pressed (TriSudokuBoard *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  GdkModifierType held =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  gboolean is_secondary = gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY;
  SudokuLayout layout = present_layout (self);
  int cell = sudoku_layout_cell_at (&layout, (PaintPoint){ x, y });
  const SudokuState *state = tri_sudoku_model_get_state (self->model);
  gboolean may_mark = state->mode == SUDOKU_MODE_PLAY && !self->scene.veiled;

  if (cell < 0)
    return;
  if ((held & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0 && can_select (self)) {
    select_by_click (self, cell, (held & GDK_SHIFT_MASK) != 0);
    return;
  }

  int digit = sudoku_scene_note_at (&self->scene, &layout, (PaintPoint){ x, y });

  if (!(may_mark && is_secondary))
    tri_sudoku_board_activate_cell (TRI_BOARD (self), cell);
  if (!may_mark)
    return;
  tri_sudoku_board_point_at (self, cell);
  if (digit != 0 && (is_secondary || state->options.tool == SUDOKU_TOOL_NOTE_COLOUR))
    tri_sudoku_model_edit (self->model, sudoku_edit_press (state, digit, TRUE));
  else if (n_presses == 2 && state->options.tool == SUDOKU_TOOL_DIGIT &&
           !sudoku_state_stamps (state) &&
           sudoku_digits_has (state->game.record.notes[cell], digit))
    tri_sudoku_model_edit (self->model, sudoku_edit_type (state, digit, FALSE));
}

static void
on_dragged (TriSudokuBoard *self, double right, double down, GtkGestureDrag *gesture)
{
  const SudokuState *state = tri_sudoku_model_get_state (self->model);
  SudokuLayout layout = present_layout (self);
  PaintPoint start;

  gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y);

  PaintPoint point = { start.x + right, start.y + down };
  int cell = sudoku_layout_cell_at (&layout, point);

  if (cell < 0 || cell == state->cursor || sudoku_layout_cell_at (&layout, start) < 0 ||
      !can_select (self) || sudoku_state_stamps (state))
    return;

  PaintPoint centre = sudoku_layout_centre (&layout, cell);

  /* A slanting drag grazes the corners of cells that it does not mean. */
  if (hypot (point.x - centre.x, point.y - centre.y) < DRAG_REACH * layout.cell)
    tri_sudoku_board_select_to (self, cell);
}

static gboolean
tri_sudoku_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  TriSudokuBoard *self = TRI_SUDOKU_BOARD (widget);

  self->pointing = GTK_WIDGET_CLASS (tri_sudoku_board_parent_class)->focus (widget, direction);
  refresh (self);
  return self->pointing;
}

static void
tri_sudoku_board_paint (TriBoard *board, cairo_t *cr, double width, double height,
                        const Palette *palette)
{
  TriSudokuBoard *self = TRI_SUDOKU_BOARD (board);

  self->scene.celebration = tri_board_get_phase (board);
  sudoku_paint (cr, width, height, palette, &self->scene);
}

static PaintRect
tri_sudoku_board_locate_cell (TriBoard *board, guint cell, double width, double height)
{
  SudokuLayout layout = layout_for (TRI_SUDOKU_BOARD (board), width, height);

  return sudoku_layout_cell (&layout, (int) cell);
}

static gboolean *
flag_of (GObject *object, guint prop_id)
{
  TriSudokuBoard *self = TRI_SUDOKU_BOARD (object);

  return prop_id == PROP_HIGHLIGHT ? &self->highlight : &self->mark_mistakes;
}

static void
tri_sudoku_board_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, *flag_of (object, prop_id));
}

static void
tri_sudoku_board_set_property (GObject *object, guint prop_id, const GValue *value,
                               GParamSpec *pspec)
{
  *flag_of (object, prop_id) = g_value_get_boolean (value);
  if (TRI_SUDOKU_BOARD (object)->model != NULL)
    refresh (TRI_SUDOKU_BOARD (object));
}

static void
tri_sudoku_board_finalize (GObject *object)
{
  g_clear_object (&TRI_SUDOKU_BOARD (object)->model);

  G_OBJECT_CLASS (tri_sudoku_board_parent_class)->finalize (object);
}

static void
tri_sudoku_board_class_init (TriSudokuBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  TriBoardClass *board_class = TRI_BOARD_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = tri_sudoku_board_get_property;
  object_class->set_property = tri_sudoku_board_set_property;
  object_class->finalize = tri_sudoku_board_finalize;
  GTK_WIDGET_CLASS (klass)->focus = tri_sudoku_board_focus;
  board_class->paint = tri_sudoku_board_paint;
  board_class->locate_cell = tri_sudoku_board_locate_cell;
  board_class->activate_cell = tri_sudoku_board_activate_cell;

  g_object_class_install_property (object_class, PROP_HIGHLIGHT,
                                   g_param_spec_boolean ("highlight", NULL, NULL, FALSE, flags));
  g_object_class_install_property (
    object_class, PROP_MARK_MISTAKES,
    g_param_spec_boolean ("mark-mistakes", NULL, NULL, FALSE, flags));
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GRID);
}

static void
tri_sudoku_board_init (TriSudokuBoard *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  tri_board_add_cells (TRI_BOARD (self), SUDOKU_CELLS, SUDOKU_SIZE);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}

void
tri_sudoku_board_set_model (TriSudokuBoard *self, TriSudokuModel *model)
{
  g_return_if_fail (TRI_IS_SUDOKU_BOARD (self) && self->model == NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "changed", G_CALLBACK (on_model_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "won", G_CALLBACK (celebrate), self, G_CONNECT_SWAPPED);
  refresh (self);
}

void
tri_sudoku_board_point_at (TriSudokuBoard *self, int cell)
{
  g_return_if_fail (TRI_IS_SUDOKU_BOARD (self));

  tri_sudoku_model_set_cursor (self->model, cell);
  self->pointing = TRUE;
  refresh (self);
}

void
tri_sudoku_board_select_to (TriSudokuBoard *self, int cell)
{
  g_return_if_fail (TRI_IS_SUDOKU_BOARD (self));

  const SudokuState *state = tri_sudoku_model_get_state (self->model);
  SudokuCells cells =
    sudoku_cells_or (sudoku_state_get_selection (state), sudoku_cells_only (cell));

  if (can_select (self))
    tri_sudoku_model_look (self->model, sudoku_edit_select (state, cells, cell));
}
