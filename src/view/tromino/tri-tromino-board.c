#include "view/tromino/tri-tromino-board.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "model/tromino/narration.h"
#include "view/notice.h"
#include "view/tri-page.h"
#include "view/tromino/pointer.h"
#include "words/tromino/names.h"

#define DROP_SECONDS 0.28
#define CHEER_SECONDS 1.4
#define PAN_SHARE 0.2 /* of the picture, for one key press */
#define LEAPS_ACROSS 16

struct _TriTrominoBoard {
  TriBoard parent_instance;

  TriTrominoModel *model;
  TrominoCell cursor;
  gboolean pointed, keyed; /* what last put the cursor where it is, if anything still does */
  gboolean cursor_painted;
  gboolean was_won;
};

G_DEFINE_FINAL_TYPE (TriTrominoBoard, tri_tromino_board, TRI_TYPE_BOARD)

static const TrominoState *
state_of (TriTrominoBoard *self)
{
  return tri_tromino_model_get_state (self->model);
}

static gboolean
is_trying (TriTrominoBoard *self)
{
  return state_of (self)->mode == TROMINO_MODE_TRY;
}

/* Between two questions as well, so that an arrow key then does not move the hole. */
static gboolean
has_free_cursor (TriTrominoBoard *self)
{
  const TrominoStatus *status = tri_tromino_model_get_status (self->model);

  return is_trying (self) ||
         (status->trace->grain == TROMINO_GRAIN_QUESTION && !tromino_status_is_at_rest (status));
}

static TrominoViewport
viewport_of (TriTrominoBoard *self)
{
  TrominoView view = state_of (self)->view;

  return (TrominoViewport){ view.zoom, view.row, view.column };
}

static double
text_size_of (TriTrominoBoard *self)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));

  return pango_units_to_double (
    pango_font_description_get_size (pango_context_get_font_description (context)));
}

static TrominoRegion
region_of_cell (TrominoCell cell)
{
  return (TrominoRegion){ cell.row, cell.column, 1, 1 };
}

static TrominoRegion
region_of_tile (TrominoTile tile)
{
  return (TrominoRegion){ tile.origin.row, tile.origin.column, 2, 2 };
}

static void
reveal (TriTrominoBoard *self, TrominoRegion region)
{
  TrominoLayout layout = tri_tromino_board_get_layout (self);

  if (layout.zoom > 1)
    tri_tromino_board_look_at (self, tromino_layout_revealing (&layout, region));
}

static TrominoCell
cursor_of (TriTrominoBoard *self)
{
  TrominoBoard board = state_of (self)->attempt.board;

  return has_free_cursor (self) ? tromino_board_clamp (board, self->cursor) : board.hole;
}

static void
refresh (TriTrominoBoard *self)
{
  const TrominoState *state = state_of (self);
  TrominoCell cursor = cursor_of (self);
  g_autofree char *size =
    tromino_words_size (state->attempt.board.rows, state->attempt.board.columns);
  g_autofree char *cell = tromino_narrate_cell (tri_tromino_model_get_status (self->model), cursor);
  /* Translators: %1$s is a size such as 8×8; %2$s what is under the cursor. */
  g_autofree char *label = g_strdup_printf (_ ("Tromino board, %1$s: %2$s"), size, cell);
  gboolean is_won = tromino_status_is_won (tri_tromino_model_get_status (self->model));

  if (is_won != self->was_won)
    tri_board_animate (TRI_BOARD (self), is_won ? CHEER_SECONDS : 0);
  self->was_won = is_won;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_moved (TriTrominoBoard *self, guint64 from, TriPlayback *playback)
{
  const TrominoTrace *trace = tri_tromino_model_get_status (self->model)->trace;
  guint64 position = tri_playback_get_position (playback);
  TrominoMoment before = tromino_trace_moment (trace, from);
  TrominoMoment now = tromino_trace_moment (trace, position);
  TrominoLayout layout = tri_tromino_board_get_layout (self);
  gboolean one_step = position == from + 1;

  tri_board_animate (TRI_BOARD (self),
                     one_step && now.placed > before.placed
                       ? MIN (DROP_SECONDS, tri_playback_get_step_seconds (playback) * 0.6)
                       : 0);
  /* A view that had the step in it keeps it there. One that looks elsewhere is left alone. */
  if (before.turn > 0 && now.turn > 0 && trace->grain != TROMINO_GRAIN_LEVEL &&
      (one_step || !now.finished) && tromino_layout_shows (&layout, region_of_tile (before.tile)))
    reveal (self, region_of_tile (now.tile));
}

static gboolean
is_presenting (TriTrominoBoard *self)
{
  GtkWidget *page = gtk_widget_get_ancestor (GTK_WIDGET (self), TRI_TYPE_PAGE);

  return page != NULL && tri_page_get_presenting (TRI_PAGE (page));
}

/* A clicker's keys make the focus visible too, but a slide is better without it. */
static gboolean
shows_cursor (TriTrominoBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (has_free_cursor (self) && (self->keyed || self->pointed || !is_trying (self)))
    return self->keyed && gtk_widget_is_focus (widget);
  return gtk_widget_has_visible_focus (widget) && !is_presenting (self);
}

static void
on_state_changed (TriTrominoBoard *self)
{
  if (self->model != NULL && shows_cursor (self) != self->cursor_painted)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
tri_tromino_board_paint (TriBoard *board, cairo_t *cr, double width, double height,
                         const Palette *palette)
{
  TriTrominoBoard *self = TRI_TROMINO_BOARD (board);
  TrominoScene scene = tri_tromino_board_get_scene (self);

  scene.zoomable = !is_presenting (self);
  scene.text_size = text_size_of (self);
  scene.lift = pow (1 - tri_board_get_phase (board), 3);
  scene.cheer = self->was_won ? tri_board_get_phase (board) : 0;
  scene.cursor = cursor_of (self);
  scene.has_cursor = self->cursor_painted = shows_cursor (self);
  scene.has_ghost =
    is_trying (self) && (self->keyed || self->pointed) &&
    tromino_status_tile_at (tri_tromino_model_get_status (self->model), scene.cursor, &scene.ghost);
  tromino_paint (cr, width, height, palette, &scene);
}

static void
tri_tromino_board_finalize (GObject *object)
{
  g_clear_object (&TRI_TROMINO_BOARD (object)->model);

  G_OBJECT_CLASS (tri_tromino_board_parent_class)->finalize (object);
}

static void
tri_tromino_board_class_init (TriTrominoBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tri_tromino_board_finalize;
  TRI_BOARD_CLASS (klass)->paint = tri_tromino_board_paint;
}

static void
tri_tromino_board_init (TriTrominoBoard *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (on_state_changed), NULL);
}

void
tri_tromino_board_set_model (TriTrominoBoard *self, TriTrominoModel *model)
{
  g_return_if_fail (TRI_IS_TROMINO_BOARD (self) && self->model == NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tri_puzzle_model_get_playback (TRI_PUZZLE_MODEL (model)), "moved",
                           G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  tromino_pointer_attach (self, model);
  refresh (self);
}

TrominoScene
tri_tromino_board_get_scene (TriTrominoBoard *self)
{
  const TrominoStatus *status = tri_tromino_model_get_status (self->model);
  const TrominoState *state = &status->state;
  gboolean is_missed = status->reply == TROMINO_REPLY_WRONG && !is_trying (self);
  const TrominoReading *reading = tromino_status_reading (status);
  gboolean is_checked = reading != NULL && reading->refusal == NULL;

  return (TrominoScene){
    .trace = status->trace,
    .position = state->position,
    .viewport = viewport_of (self),
    .colouring = state->colouring,
    .numbers = state->numbers,
    .as_array = tromino_status_shows_array (status),
    .shows_holes = state->shows_holes && !tromino_state_is_trying_challenge (state),
    .attempt = is_trying (self) ? &state->attempt : NULL,
    .review = is_trying (self) && (state->challenge == 0 || tromino_status_shows_hint (status))
                ? &status->review
                : NULL,
    .shows_hint = tromino_status_shows_hint (status),
    .printout =
      is_checked ? (TrominoPrintout){ reading->tiles, reading->rows } : (TrominoPrintout){ 0 },
    .has_fault = is_checked ? reading->check.finding == TROMINO_FINDING_BAD_TILE : is_missed,
    .fault = is_checked ? reading->check.fault : status->reply_cell,
  };
}

void
tri_tromino_board_look_at (TriTrominoBoard *self, TrominoViewport viewport)
{
  g_return_if_fail (TRI_IS_TROMINO_BOARD (self));

  TrominoState state = *state_of (self);

  state.view = (TrominoView){ viewport.zoom, viewport.row, viewport.column };
  tri_tromino_model_look (self->model, state);
}

TrominoLayout
tri_tromino_board_get_layout (TriTrominoBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return tromino_layout (state_of (self)->attempt.board, viewport_of (self),
                         gtk_widget_get_width (widget), gtk_widget_get_height (widget),
                         1.0 / gtk_widget_get_scale_factor (widget), text_size_of (self));
}

void
tri_tromino_board_point_at (TriTrominoBoard *self, const TrominoCell *cell)
{
  g_return_if_fail (TRI_IS_TROMINO_BOARD (self));

  if (!is_trying (self) ||
      (cell != NULL ? self->pointed && tromino_cell_equal (*cell, self->cursor) : !self->pointed))
    return;
  self->pointed = cell != NULL;
  if (cell != NULL) {
    self->cursor = *cell;
    self->keyed = FALSE;
  }
  refresh (self);
}

void
tri_tromino_board_move (TriTrominoBoard *self, TrominoCell way, gboolean further)
{
  g_return_if_fail (TRI_IS_TROMINO_BOARD (self));

  TrominoLayout layout = tri_tromino_board_get_layout (self);
  TrominoRegion visible = tromino_layout_visible (&layout);
  gboolean moves_hole = !has_free_cursor (self) || further;
  TrominoCell from = moves_hole ? layout.board.hole : cursor_of (self);
  int stride =
    further && !is_trying (self) ? MAX (2, MIN (visible.rows, visible.columns) / LEAPS_ACROSS) : 1;
  TrominoCell to = tromino_board_clamp (
    layout.board, (TrominoCell){ from.row + way.row * stride, from.column + way.column * stride });

  if (moves_hole) {
    tri_tromino_model_edit (self->model, tromino_edit_move_hole (state_of (self), to));
  } else {
    self->cursor = to;
    self->keyed = TRUE;
    refresh (self);
  }
  reveal (self, region_of_cell (to));
}

void
tri_tromino_board_toggle_tile (TriTrominoBoard *self)
{
  g_return_if_fail (TRI_IS_TROMINO_BOARD (self));

  self->keyed = TRUE;
  if (!tri_tromino_model_toggle_tile (self->model, cursor_of (self)))
    tri_notice (GTK_WIDGET (self), _ ("No tile fits there."));
  refresh (self);
}

void
tri_tromino_board_edit_at_cursor (TriTrominoBoard *self,
                                  TrominoState (*edit) (const TrominoState *state,
                                                        TrominoCell cell))
{
  g_return_if_fail (TRI_IS_TROMINO_BOARD (self));

  tri_tromino_model_edit (self->model, edit (state_of (self), cursor_of (self)));
}

void
tri_tromino_board_pan (TriTrominoBoard *self, TrominoCell way)
{
  g_return_if_fail (TRI_IS_TROMINO_BOARD (self));

  TrominoLayout layout = tri_tromino_board_get_layout (self);
  PaintPoint by = { -way.column * layout.room.width * PAN_SHARE,
                    -way.row * layout.room.height * PAN_SHARE };

  tri_tromino_board_look_at (self, tromino_layout_panned (&layout, by));
}

void
tri_tromino_board_zoom (TriTrominoBoard *self, double steps, const PaintPoint *around)
{
  g_return_if_fail (TRI_IS_TROMINO_BOARD (self));

  TrominoLayout layout = tri_tromino_board_get_layout (self);
  TrominoCell cursor = cursor_of (self);
  PaintPoint fixed = { layout.room.x + layout.room.width / 2,
                       layout.room.y + layout.room.height / 2 };
  /* A deep board takes longer strides, so that its cells are never many presses away. */
  double factor = tromino_layout_max_zoom (&layout) > 256 ? 2 : G_SQRT2;

  if (around != NULL) {
    fixed = *around;
  } else if (tromino_layout_shows (&layout, region_of_cell (cursor))) {
    fixed = (PaintPoint){ layout.origin.x + (cursor.column + 0.5) * layout.cell,
                          layout.origin.y + (cursor.row + 0.5) * layout.cell };
  }
  tri_tromino_board_look_at (self, tromino_layout_zoomed (&layout, pow (factor, steps), fixed));
}

void
tri_tromino_board_find_hole (TriTrominoBoard *self)
{
  g_return_if_fail (TRI_IS_TROMINO_BOARD (self));

  TrominoLayout layout = tri_tromino_board_get_layout (self);

  tri_tromino_board_look_at (self,
                             tromino_layout_close_up (&layout, region_of_cell (layout.board.hole)));
}

void
tri_tromino_board_find_tile (TriTrominoBoard *self)
{
  g_return_if_fail (TRI_IS_TROMINO_BOARD (self));

  TrominoLayout layout = tri_tromino_board_get_layout (self);
  TrominoMoment moment = tromino_trace_moment (tri_tromino_model_get_status (self->model)->trace,
                                               MAX (state_of (self)->position, 1));

  tri_tromino_board_look_at (self, tromino_layout_close_up (&layout, region_of_tile (moment.tile)));
}
