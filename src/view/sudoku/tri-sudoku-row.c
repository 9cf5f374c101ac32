/* A list view makes some two hundred rows at once, and shows a dozen. Built from labels and an
 * expander they stall the window, so a row is one widget that lays its text out when it is drawn.
 */
#include "view/sudoku/tri-sudoku-row.h"

#include "view/tri-board.h"

/* In ems. */
#define INDENT 1.1
#define GAP 0.6

/* A text that is too long shrinks this far before it is cut. */
#define SMALLEST_SCALE 0.75

struct _TriSudokuRow {
  GtkWidget parent_instance;

  TriSudokuItem *item;
  GtkTreeListRow *tree_row; /* NULL in a list without folds */
};

G_DEFINE_FINAL_TYPE (TriSudokuRow, tri_sudoku_row, GTK_TYPE_WIDGET)

static guint seen_signal;

static gboolean
is_fold (TriSudokuRow *self)
{
  return self->tree_row != NULL && tri_sudoku_item_get_children (self->item) != NULL;
}

static double
measure_em (TriSudokuRow *self)
{
  const PangoFontDescription *font =
    pango_context_get_font_description (gtk_widget_get_pango_context (GTK_WIDGET (self)));

  return (double) pango_font_description_get_size (font) / PANGO_SCALE *
         (pango_font_description_get_size_is_absolute (font) ? 1 : 96.0 / 72);
}

/* The room before the title, whose last part holds a fold's arrow. */
static double
measure_indent (TriSudokuRow *self)
{
  if (self->tree_row == NULL)
    return 0;
  return (gtk_tree_list_row_get_depth (self->tree_row) + 1) * INDENT * measure_em (self);
}

/* From a distance after the row's start to one from its left edge, and back. */
static double
mirror (TriSudokuRow *self, double start, double width)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL
           ? gtk_widget_get_width (widget) - start - width
           : start;
}

/* Draws at the start or the end of the room, and returns the width that it took. */
static double
draw_text (TriSudokuRow *self, GtkSnapshot *snapshot, const char *text, PaintColour colour,
           PaintRect room, gboolean at_end)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  PangoRectangle size;

  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_get_pixel_extents (layout, NULL, &size);
  if (size.width > room.width) {
    g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

    /* With a little to spare, since hinted widths do not scale evenly. */
    pango_attr_list_insert (
      attributes, pango_attr_scale_new (MAX (0.95 * room.width / size.width, SMALLEST_SCALE)));
    pango_layout_set_attributes (layout, attributes);
  }
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout, (int) (MAX (room.width, 0) * PANGO_SCALE));
  pango_layout_get_pixel_extents (layout, NULL, &size);

  int x = (int) mirror (self, room.x + (at_end ? room.width - size.width : 0), size.width);
  int y = (int) (room.height - size.height) / 2;
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x - size.x, y));
  gtk_snapshot_append_layout (snapshot, layout,
                              &(GdkRGBA){ colour.red, colour.green, colour.blue, 1 });
  gtk_snapshot_restore (snapshot);
  return size.width;
}

static void
draw_arrow (TriSudokuRow *self, GtkSnapshot *snapshot, PaintColour colour, PaintRect room)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double angle = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? G_PI : 0;
  cairo_t *cr = gtk_snapshot_append_cairo (
    snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), room.height));

  cairo_translate (cr, mirror (self, room.x + 0.4 * room.width, 0), room.height / 2);
  cairo_rotate (cr, gtk_tree_list_row_get_expanded (self->tree_row) ? G_PI_2 : angle);
  cairo_scale (cr, room.width, room.width);
  cairo_move_to (cr, -0.13, -0.26);
  cairo_line_to (cr, 0.17, 0);
  cairo_line_to (cr, -0.13, 0.26);
  paint_set_colour (cr, colour);
  cairo_fill (cr);
  cairo_destroy (cr);
}

static void
tri_sudoku_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TriSudokuRow *self = TRI_SUDOKU_ROW (widget);

  if (self->item == NULL)
    return;

  const Palette *palette = tri_board_get_palette ();
  const char *detail = tri_sudoku_item_get_detail (self->item);
  double em = measure_em (self), indent = measure_indent (self);
  PaintRect room = { indent, 0, gtk_widget_get_width (widget) - indent,
                     gtk_widget_get_height (widget) };
  PaintRect title_room = room;

  if (is_fold (self))
    draw_arrow (self, snapshot, palette->ink,
                (PaintRect){ indent - INDENT * em, 0, INDENT * em, room.height });

  /* The title comes first, but leaves the detail something. */
  title_room.width *= detail != NULL ? 0.6 : 1;
  double taken = GAP * em + draw_text (self, snapshot, tri_sudoku_item_get_title (self->item),
                                       palette->ink, title_room, FALSE);
  if (detail != NULL)
    draw_text (self, snapshot, detail, paint_colour_mix (palette->muted, palette->ink, 0.5),
               (PaintRect){ room.x + taken, 0, room.width - taken, room.height }, TRUE);
}

static void
refresh (TriSudokuRow *self)
{
  /* The focus lies on the list's own item, so that is what a screen reader names. */
  GtkWidget *list_item = gtk_widget_get_parent (GTK_WIDGET (self));
  g_autofree char *name = g_strjoin (", ", tri_sudoku_item_get_title (self->item),
                                     tri_sudoku_item_get_detail (self->item), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (list_item), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  if (is_fold (self))
    gtk_accessible_update_state (GTK_ACCESSIBLE (list_item), GTK_ACCESSIBLE_STATE_EXPANDED,
                                 gtk_tree_list_row_get_expanded (self->tree_row), -1);
  else
    gtk_accessible_reset_state (GTK_ACCESSIBLE (list_item), GTK_ACCESSIBLE_STATE_EXPANDED);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_pressed (TriSudokuRow *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  if (!is_fold (self) || mirror (self, x, 0) > measure_indent (self))
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_tree_list_row_set_expanded (self->tree_row, !gtk_tree_list_row_get_expanded (self->tree_row));
}

static void
announce (TriSudokuRow *self, gboolean on_screen)
{
  if (self->item != NULL)
    g_signal_emit (self, seen_signal, 0, self->item, on_screen);
}

static void
let_go (TriSudokuRow *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    announce (self, FALSE);
  if (self->item != NULL)
    g_signal_handlers_disconnect_by_data (self->item, self);
  if (self->tree_row != NULL)
    g_signal_handlers_disconnect_by_data (self->tree_row, self);
  g_clear_object (&self->item);
  g_clear_object (&self->tree_row);
}

static void
tri_sudoku_row_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (tri_sudoku_row_parent_class)->map (widget);

  announce (TRI_SUDOKU_ROW (widget), TRUE);
}

static void
tri_sudoku_row_unmap (GtkWidget *widget)
{
  announce (TRI_SUDOKU_ROW (widget), FALSE);

  GTK_WIDGET_CLASS (tri_sudoku_row_parent_class)->unmap (widget);
}

static void
tri_sudoku_row_dispose (GObject *object)
{
  let_go (TRI_SUDOKU_ROW (object));

  G_OBJECT_CLASS (tri_sudoku_row_parent_class)->dispose (object);
}

static void
tri_sudoku_row_class_init (TriSudokuRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_sudoku_row_dispose;
  widget_class->snapshot = tri_sudoku_row_snapshot;
  widget_class->map = tri_sudoku_row_map;
  widget_class->unmap = tri_sudoku_row_unmap;

  seen_signal = g_signal_new ("seen", TRI_TYPE_SUDOKU_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, TRI_TYPE_SUDOKU_ITEM, G_TYPE_BOOLEAN);

  gtk_widget_class_set_css_name (widget_class, "sudokurow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
tri_sudoku_row_init (TriSudokuRow *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

void
tri_sudoku_row_show (TriSudokuRow *self, GObject *object)
{
  g_return_if_fail (TRI_IS_SUDOKU_ROW (self));

  let_go (self);
  if (object == NULL)
    return;

  if (GTK_IS_TREE_LIST_ROW (object)) {
    self->tree_row = g_object_ref (GTK_TREE_LIST_ROW (object));
    self->item = gtk_tree_list_row_get_item (self->tree_row);
    g_signal_connect_swapped (object, "notify::expanded", G_CALLBACK (refresh), self);
  } else {
    self->item = g_object_ref (TRI_SUDOKU_ITEM (object));
  }
  g_signal_connect_swapped (self->item, "notify::detail", G_CALLBACK (refresh), self);
  refresh (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    announce (self, TRUE);
}
